import asyncio

import discord
import pytest

from bot.workers import Worker
from data.storage.database import Database
from tests.club import BOARD, common_words, labels, text_of


def boards(club):
    return [message for message in club.messages() if "Guess" in labels(message)]


async def test_a_buried_board_comes_back_to_the_bottom(club):
    await club.start(board=BOARD)
    for _ in range(2):
        for _ in range(6):
            await club.say(club.bob, "so much to say today")
        assert [board.id for board in boards(club)] == [club.channel.last_message.id]
    assert len(club.messages()) == 2
    await club.say(club.bob, "plate")
    assert "Bob" in club.live.content


async def test_the_board_command_reposts_it(club):
    await club.start(board=BOARD)
    reposted = await club.run(club.bob, "boggle board")
    await club.say(club.bob, "plate")
    assert [board.id for board in boards(club)] == [reposted.response.id]
    assert "Bob" in club.live.content


async def test_a_deleted_board_comes_back(club):
    await club.start(board=BOARD)
    await club.mod.delete(club.live)
    assert str(club.board) == BOARD


async def test_a_restart_keeps_the_words_and_the_buttons(club):
    await club.start(board=BOARD, seconds=60)
    await club.say(club.ann, "plate")
    await club.restart()
    assert "already taken by Ann" in text_of(await club.enter(club.bob, "plate pea"))
    await club.wait(70)
    await club.restart()
    assert "🥇 Ann · **2 pts** · 1 word\n🥈 Bob · **1 pt**" in text_of(club.results)
    assert sum("All words" in labels(message) for message in club.messages()) == 1


async def test_two_hundred_players_with_awkward_names_fit_the_limits(club):
    await club.start(board=BOARD, seconds=600, mode="party")
    words = common_words(club.board)
    for place in range(200):
        member = club.member("_*" * 14 + str(place))
        await club.run(member, "guess", words=" ".join(words[place : 2 * place + 1 : 7]))
    assert "more" in club.live.content
    await club.wait(610)
    assert "and 1" in club.results.embeds[0].description
    assert "Page 1 of" in text_of(await club.press(club.ann, "All scores"))


async def test_an_unexpected_error_is_short_private_and_logged(club, monkeypatch, caplog):
    await club.start(board=BOARD)
    monkeypatch.setattr("cogs.features.boggle.private.board_under", lambda *_: 1 / 0)
    for answer in (
        await club.press(club.ann, "Rotate"),
        await club.run(club.ann, "guess", words="x"),
    ):
        assert answer.ephemeral
        assert text_of(answer).startswith("Something went wrong")
    assert caplog.text.count("ZeroDivisionError") == 2
    caplog.clear()


async def test_a_game_whose_deferral_fails_still_gets_a_board(club, monkeypatch, caplog):
    run = Worker.__call__

    async def slowly(*arguments):
        await asyncio.sleep(20)
        return await run(*arguments)

    monkeypatch.setattr(Worker, "__call__", slowly)
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await club.start(board=BOARD)
    await club.wait(30)
    assert str(club.board) == BOARD
    caplog.clear()


async def test_a_private_thread_that_the_bot_cannot_read_is_refused(club):
    await club.env.bot.get_channel(club.channel.id).create_thread(name="secret")
    (thread,) = club.channel.threads
    powers = discord.Permissions(manage_threads=True)
    insider = club.member("Insider", roles=[club.guild.create_role("Threads", permissions=powers)])
    club.env.inject_error("GET", "/channels/*/messages", status=403, code=50001)
    assert "@mention me" in text_of(await club.start(insider, channel=thread))
    assert not (await club.start(insider, channel=thread)).ephemeral


@pytest.mark.parametrize(("failures", "footer"), [(5, "Solo table"), (None, "unranked")])
async def test_an_ending_waits_for_missed_chat_or_else_does_not_count(club, failures, footer):
    await club.start(seconds=30)
    word = common_words(club.board)[0]
    await club.env.restart_bot(discord.Client(intents=discord.Intents.default()))
    await club.say(club.bob, word)
    await club.wait(40)
    club.env.inject_error("GET", "/channels/*/messages", status=503, times=failures)
    await club.restart()
    await club.wait(150)
    assert footer in text_of(club.results)
    assert ("Bob" in text_of(club.results)) == bool(failures)


@pytest.mark.parametrize(
    "what", ["My words", "All words", "Rematch", "settings show", "gamenight list"]
)
async def test_an_answer_behind_a_slow_read_is_deferred(club, monkeypatch, what):
    await club.play_round({club.mod: [0]})
    read = Database.read

    async def slowly(*arguments, **options):
        await asyncio.sleep(6)
        return await read(*arguments, **options)

    monkeypatch.setattr(Database, "read", slowly)
    monkeypatch.setattr("cogs.engine.screens.replies.DEFER_SECONDS", 0)
    answer = await (club.run if what.islower() else club.press)(club.mod, what)
    assert answer.deferred
    await club.wait(30)
    assert text_of(answer)
