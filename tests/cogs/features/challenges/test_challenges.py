import asyncio
import json
import re

import discord
import pytest

from data.storage import retention
from data.storage.database import Database
from tests.club import board_in, common_words, labels, text_of

DAY = 86_400


async def challenge(club, challenger, member=None):
    await club.run(challenger, "challenge", **({"member": member} if member else {}))
    return club.with_button("Play")


async def have_try(club, member, card, places):
    known = common_words(board_in(text_of(await club.press(member, "Play", card))))
    if places:
        await club.run(member, "guess", words=" ".join(known[place] for place in places))
    await club.wait(190)
    return known


def results(club):
    return [
        text_of(each).replace("\u00a0", " ")
        for each in club.messages()
        if "Rematch" in labels(each)
    ]


async def test_two_members_play_hours_apart_and_the_channel_gets_the_results(club):
    card = await challenge(club, club.ann, club.bob)
    assert [user.id for user in card.mentions] == [club.bob.id]
    known = await have_try(club, club.ann, card, [0, -1])
    assert "2 words" in text_of(await club.press(club.ann, "Play", card))
    await club.outage(10 * 3600)
    assert await have_try(club, club.bob, card, [-1, -2]) == known
    await club.restart()
    (shown,) = results(club)
    assert "Ann wins the challenge" in shown
    assert "Ann **1 – 0** Bob" in shown
    assert f"{known[0]:8} | {known[-2]}\n```\nBoth: {known[-1]}" in shown
    assert "▲" in shown.partition("Head to head")[0]
    assert labels(club.messages()[0]) == []
    assert "🥇 Ann" in text_of(await club.run(club.cat, "leaderboard"))
    assert known[-2] in text_of(await club.press(club.bob, "My words"))
    assert f"**{known[0]}**" in text_of(await club.press(club.cat, "All words"))

    assert "same two" in text_of(await club.press(club.cat, "Rematch"))
    await club.press(club.bob, "Rematch")
    card = club.with_button("Play")
    assert [user.id for user in card.mentions] == [club.ann.id]
    assert await have_try(club, club.bob, card, [0]) != known
    await have_try(club, club.ann, card, [])
    assert "Bob **1 – 1** Ann" in results(club)[1]
    assert "Ann · **0 pts** · 0 words · " in results(club)[1]


async def test_nothing_leaks_while_it_is_open_and_the_channel_stays_free(club):
    card = await challenge(club, club.ann, club.bob)
    board = board_in(text_of(await club.press(club.ann, "Play", card)))
    word = common_words(board)[0]
    await club.run(club.ann, "guess", words=word)
    await club.wait(190)
    assert [each.content for each in club.messages()] == [card.content]
    seen = [
        await club.press(club.cat, "Play", card),
        await club.run(club.bob, "stats", member=club.ann),
        await club.run(club.bob, "records"),
        await club.run(club.bob, "leaderboard"),
        await club.run(club.bob, "boggle trace", word=word),
    ]
    assert not any(part in text_of(each) for each in seen for part in (word, "```", " pt"))
    assert "in play" in text_of(await club.start(club.bob, board=str(board.turned(1))))
    await club.start(club.bob)
    assert club.board != board
    await club.press(club.bob, "Play", card)
    await club.press(club.bob, "Done")
    await club.press(club.bob, "End my try")
    await club.wait(1)
    assert "Ann wins the challenge" in results(club)[0]


async def test_one_for_anyone_runs_its_day_and_waits_for_a_late_try(club):
    card = await challenge(club, club.ann)
    assert (card.mentions, labels(card)) == ([], ["Play"])
    await have_try(club, club.ann, card, [-1])
    await have_try(club, club.bob, card, [-1, -2])
    await club.wait(DAY - 450)
    known = common_words(board_in(text_of(await club.press(club.cat, "Play", card))))
    await club.wait(120)
    assert "is over" in text_of(await club.press(club.mod, "Play", card))
    await club.restart()
    await club.run(club.cat, "guess", words=known[0])
    assert results(club) == []
    await club.wait(70)
    (shown,) = results(club)
    assert "Cat wins" in shown
    assert "🥉 Ann" in shown
    assert len(club.sql("SELECT 1 FROM seats")) == 3


async def test_time_runs_out_during_an_outage(club):
    await have_try(club, club.ann, await challenge(club, club.ann, club.bob), [0])
    await challenge(club, club.cat, club.bob)
    await club.outage(2 * DAY)
    await club.wait(1)
    (shown,) = results(club)
    assert "closed with one player" in shown
    assert club.sql("SELECT ladder, won_at FROM results") == [("solo", None)]
    assert "Nobody played" in club.messages()[1].content


async def test_only_the_member_named_can_decline_and_is_then_left_in_peace(club):
    card = await challenge(club, club.ann, club.bob)
    assert "Only the member" in text_of(await club.press(club.ann, "Decline", card))
    await club.press(club.bob, "Decline", card)
    await club.wait(1)
    assert [each.content for each in club.messages()] == ["-# ⚔️ Bob declined this challenge."]
    assert "declined" in text_of(await club.run(club.ann, "challenge", member=club.bob))
    await club.wait(DAY)
    card = await challenge(club, club.ann, club.bob)
    await have_try(club, club.bob, card, [])
    assert "too late to decline" in text_of(await club.press(club.bob, "Decline", card))


async def test_a_member_has_three_open_at_most_and_one_with_each_rival(club):
    await challenge(club, club.ann, club.bob)
    assert "already have" in text_of(await club.run(club.bob, "challenge", member=club.ann))
    for _ in range(4):
        await club.run(club.ann, "challenge")
    assert len(club.messages()) == 3
    assert "the limit" in text_of(await club.run(club.ann, "challenge", member=club.cat))
    assert not (await club.run(club.cat, "challenge", member=club.ann)).ephemeral


@pytest.mark.parametrize(
    ("who", "denied", "cause"),
    [("ann", "send_messages", "can't post"), ("bob", "view_channel", "can't see")],
)
async def test_both_must_be_let_into_the_channel(club, who, denied, cause):
    closed = {getattr(club, who): discord.PermissionOverwrite(**{denied: False})}
    club.channel = club.guild.create_text_channel("closed", overwrites=closed)
    assert cause in text_of(await club.run(club.ann, "challenge", member=club.bob))
    assert "another person" in text_of(await club.run(club.ann, "challenge", member=club.ann))
    assert club.messages() == []


async def test_a_running_try_is_finished_before_another_starts(club):
    card = await challenge(club, club.ann, club.bob)
    daily = board_in(text_of(await club.run(club.ann, "daily")))
    shown = text_of(await club.press(club.ann, "Play", card))
    assert "Finish this try first" in shown
    assert board_in(shown) == daily
    await club.wait(190)
    assert board_in(text_of(await club.press(club.ann, "Play", card))) != daily


async def test_it_is_exported_and_deleting_buys_no_second_try(club):
    card = await challenge(club, club.ann)
    await have_try(club, club.ann, card, [0])
    await have_try(club, club.bob, card, [-1])
    await club.run(club.ann, "mydata")
    held = json.loads(await (await club.press(club.ann, "Export")).response.attachments[0].read())
    assert [each["role"] for each in held["challenges"]] == ["challenger"]
    await club.delete_data(club.ann)
    assert "had your try" in text_of(await club.press(club.ann, "Play", card))
    assert str(club.ann.id) not in club.stored()
    await club.wait(DAY)
    assert "Ann" not in results(club)[0]
    assert club.sql("SELECT 1 FROM challenge_tries") == []
    await club.outage(31 * DAY)
    await club.wait(1)
    assert club.sql("SELECT 1 FROM challenges") == []


async def test_a_card_that_discord_refuses_leaves_no_challenge(club, caplog):
    club.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    await club.run(club.ann, "challenge", member=club.bob)
    assert club.messages() == []
    assert labels(await challenge(club, club.ann, club.bob)) == ["Play", "Decline"]
    caplog.clear()


async def test_a_void_leaves_the_head_to_head_and_a_deletion_leaves_the_buttons_working(club):
    for loser, winner in (club.bob, club.ann), (club.ann, club.bob):
        card = await challenge(club, club.ann, club.bob)
        await have_try(club, loser, card, [-1])
        known = await have_try(club, winner, card, [0])
        if winner is club.ann:
            number = int(re.search(r"Round #(\d+)", results(club)[0])[1])
            await club.run(club.mod, "standings void-round", round=number)
            await club.press(club.mod, f"Void round {number}")
    assert "Bob **1 – 0** Ann" in results(club)[1]
    await club.delete_data(club.bob)
    assert str(club.bob.id) not in club.stored()
    assert known[-1] in text_of(await club.press(club.ann, "My words"))
    assert "same two" in text_of(await club.press(club.ann, "Rematch"))


async def test_a_departed_server_keeps_no_challenge(club):
    await have_try(club, club.ann, await challenge(club, club.ann, club.bob), [0])
    database, removed_at = club.env.bot.services.database, club.env.now().timestamp()
    await database.write(retention.note_removed, [club.guild.id], removed_at)
    await database.write_in_steps(retention.purge_some_of_server, club.guild.id, removed_at)
    assert not any(str(each.id) in club.stored() for each in (club.guild, club.ann, club.bob))


async def test_a_card_that_is_slow_to_come_is_still_a_new_message_that_pings(club, monkeypatch):
    write = Database.write

    async def slowly(*arguments):
        await asyncio.sleep(6)
        return await write(*arguments)

    monkeypatch.setattr(Database, "write", slowly)
    monkeypatch.setattr("cogs.engine.screens.replies.DEFER_SECONDS", 0)
    assert (await club.run(club.ann, "challenge", member=club.bob)).deferred
    await club.wait(30)
    (card,) = club.messages()
    assert (card.edited_at, [user.id for user in card.mentions]) == (None, [club.bob.id])
    monkeypatch.setattr(Database, "write", write)
    await club.wait(DAY)
    assert "Nobody played" in club.messages()[0].content


async def test_the_results_of_a_crowd_count_everyone_and_can_be_traced(club):
    card = await challenge(club, club.ann)
    for member, places in (club.ann, [0, 1]), (club.bob, [2, 3]), (club.cat, [-1]), (club.mod, []):
        known = await have_try(club, member, card, places)
    await club.wait(DAY)
    assert "Words, between the top two" in results(club)[0]
    assert "place 3 of 4" in text_of(await club.press(club.cat, "My words"))
    assert "1:" in text_of(await club.run(club.cat, "boggle trace", word=known[4]))
