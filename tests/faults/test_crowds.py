"""People act at the same moment, or far too fast."""

import asyncio
import time

from core.boggle.board import Board
from tests.club import BOARD, common_words
from tests.standin import until

WORDS = common_words(Board.parse(BOARD))


async def test_two_starts_make_one_game(race, discord):
    starts = [discord.slash(user, race.channel, "boggle start") for user in (race.ann, race.bob)]
    await until(lambda: all(start.message for start in starts))
    assert [start.message.public for start in starts] == [True, False]
    assert race.sql("SELECT count(*) FROM games") == [(1,)]


async def test_two_stops_score_it_once(race):
    await race.start()
    race.say(race.ann, "plate")
    await asyncio.gather(race.ask(race.ann, "boggle stop"), race.ask(race.mod, "boggle stop"))
    assert len(await race.until_over()) == 1
    assert race.sql("SELECT points FROM results") == [(2,)]


async def test_one_word_claimed_by_many_goes_to_the_first(race, discord):
    await race.start()
    players = [discord.add_user(f"P{number}") for number in range(10)]
    answers = await asyncio.gather(
        *(race.ask(player, "guess", words="plate") for player in players)
    )
    assert "scored" in answers[0]
    assert all("already taken by P0" in answer for answer in answers[1:])
    assert race.stored == [("PLATE", "P0")]


async def test_two_presses_give_one_daily_try(race):
    answers = await asyncio.gather(race.ask(race.ann, "daily"), race.ask(race.ann, "daily"))
    assert answers[0] == answers[1]
    assert race.sql("SELECT count(*) FROM games") == [(1,)]


async def test_a_messages_own_time_decides_and_not_its_arrival(race):
    await race.start(seconds=30)
    race.say(race.bob, "plate", at=time.time() + 31)
    race.say(race.ann, "pea")
    await race.until_shown("PEA")
    assert race.stored == [("PEA", "Ann")]


async def test_a_pasted_solution_and_a_flood_meet_the_limits_and_one_notice(race):
    await race.start()
    race.say(race.bob, " ".join(WORDS[:150]))
    for word in WORDS[:150]:
        race.say(race.bob, word)
    assert "scored" in await race.ask(race.ann, "guess", words=WORDS[149])
    assert 60 <= len([name for _, name in race.stored if name == "Bob"]) < 100

    def notices():
        return [m for m in race.channel.from_bot if "100 words a message and 60 a minute" in m.text]

    assert len(await until(notices)) == 1
    assert "up to 100 words" in await race.ask(race.bob, "guess", words=" ".join(WORDS[:101]))
    assert race.statuses(429) == []
