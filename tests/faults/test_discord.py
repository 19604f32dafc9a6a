"""Discord misbehaves, or someone takes the game's channel away."""

import asyncio
import time

import pytest

from core.moves import Action, Entry
from tests.club import BOARD, board_in
from tests.standin import until


@pytest.mark.parametrize("resumable", [True, False])
async def test_words_typed_during_a_gateway_drop_count_in_order(race, discord, resumable):
    await race.start()
    discord.gateway.accepting = False
    discord.gateway.drop(resumable=resumable)
    race.say(race.bob, "plate")
    race.say(race.ann, "plate pea")
    race.say(discord.add_user("Robot", bot=True), "sin")
    if not resumable:
        race.say(race.ann, "rating").edited_at = time.time()
    discord.gateway.accepting = True
    await discord.until_connected()
    race.say(race.bob, "pea line")
    await race.until_shown("LINE")
    assert race.stored == [("PLATE", "Bob"), ("PEA", "Ann"), ("LINE", "Bob")]
    assert ("history" in race.statuses(200)) != resumable


async def test_repeated_events_change_nothing(race, discord):
    started = discord.slash(race.ann, race.channel, "boggle start", board="PERS/LATG/SINE/TERS")
    discord.gateway.repeat_last()
    await until(lambda: started.message)
    typed = race.say(race.bob, "plate")
    discord.gateway.repeat_last()
    await race.until_shown("PLATE")
    assert len(await race.stop()) == 1
    assert race.stored == [("PLATE", "Bob")]
    assert len(typed.reactions) == 1
    assert race.statuses(400, 404) == []


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_failed_draw_is_made_up_for(race, discord, status):
    await race.start()
    discord.fail("webhook_edit", status)
    discord.fail("react", status)
    race.say(race.bob, "plate")
    await race.until_shown("PLATE")
    assert "webhook_edit" in race.statuses(status)


@pytest.mark.parametrize("done_anyway", [False, True])
@pytest.mark.parametrize("status", [500, 503])
async def test_results_are_posted_once_though_the_call_fails(race, discord, status, done_anyway):
    await race.start()
    discord.fail("send", status, done_anyway=done_anyway)
    assert len(await race.stop()) == 1
    assert race.statuses(status) == ["send"]


async def test_a_hung_call_delays_a_picture_and_no_score(race, discord):
    await race.start()
    discord.hang("webhook_edit")
    race.say(race.bob, "plate")
    await until(lambda: race.stored)
    assert "already taken by Bob" in await race.ask(race.ann, "guess", words="plate")
    await race.until_shown("PLATE")


async def test_hung_results_are_posted_once(race, discord):
    await race.start()
    discord.hang("send", done_anyway=True)
    assert len(await race.stop()) == 1


async def test_an_expired_token_is_tried_once(race, discord):
    await race.start()
    discord.token_seconds = 0
    for word in ("PLATE", "PEA"):
        race.say(race.bob, word)
        await race.until_shown(word)
    assert race.statuses(401, 404) == ["webhook_edit"]


async def test_a_deleted_board_is_posted_again(race, discord):
    discord.delete_message((await race.start()).message)
    (board,) = await until(lambda: race.with_button("Guess"))
    assert str(board_in(board.text)) == BOARD


async def test_a_game_goes_on_in_an_archived_thread(race, discord):
    race.channel = discord.add_thread(race.channel)
    await race.start()
    discord.archive(race.channel)
    live = race.bot.games.in_channel(race.channel.id)
    live.message.show(live.game)
    await until(lambda: not race.channel.archived)
    race.say(race.bob, "plate")
    await race.until_shown("PLATE")


@pytest.mark.parametrize("blow", ["channel", "thread", "locked", "permissions", "kick"])
async def test_a_round_that_loses_its_channel_is_stored_and_stops_calling(race, discord, blow):
    if blow in {"thread", "locked"}:
        race.channel = discord.add_thread(race.channel)
    await race.start()
    race.say(race.bob, "plate")
    await race.until_shown("PLATE")
    discord.token_seconds = 0
    {
        "channel": lambda: discord.delete_channel(race.channel),
        "thread": lambda: discord.delete_channel(race.channel),
        "locked": lambda: discord.archive(race.channel, locked=True),
        "permissions": lambda: discord.deny(race.channel, "view_channel", "send_messages"),
        "kick": lambda: discord.kick(race.channel.server),
    }[blow]()
    live = race.bot.games.in_channel(race.channel.id)
    for _ in range(8):
        await asyncio.sleep(0.11)
        live.message.show(live.game)
    await live.submit(Entry(Action.FINISH, race.mod.id, time.time()))
    assert await race.until_over() == []
    assert race.sql("SELECT points FROM results") == [(2,)]
    assert len(race.statuses(400, 401, 403, 404)) <= 5


async def test_reactions_stop_at_the_first_refusal_and_the_board_confirms(race, discord):
    await race.start()
    discord.deny(race.channel, "add_reactions")
    for word in ("PLATE", "PEA", "SIN"):
        race.say(race.bob, word)
        await race.until_shown(word)
    assert race.statuses(403) == ["react"]


async def test_one_member_who_blocks_the_bot_costs_no_other_their_ticks(race, discord):
    await race.start()
    discord.fail("react", 403, code=90001)
    race.say(race.bob, "plate")
    await race.until_shown("PLATE")
    typed = race.say(race.ann, "pea")
    assert await until(lambda: typed.reactions)


async def test_a_global_429_that_outlasts_the_timeout_does_not_end_all_calls(race, discord):
    await race.start()
    discord.fail("react", 429, wait=2, scope="global")
    race.say(race.bob, "plate")
    await until(lambda: race.statuses(429))
    assert len(await race.stop()) == 1


async def test_a_kick_during_a_gateway_drop_is_noticed(race, discord):
    discord.gateway.accepting = False
    discord.gateway.drop(resumable=False)
    discord.kick(race.channel.server)
    discord.gateway.accepting = True
    await until(lambda: race.sql("SELECT 1 FROM servers WHERE removed_at"))
    assert not race.bot.guilds
