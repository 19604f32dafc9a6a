"""The database is locked or its disk is full."""

import sqlite3
import sys
from contextlib import closing, contextmanager

import psutil
import pytest

from tests.faults.race import Race
from tests.standin import launch, until


@contextmanager
def locked(race):
    with closing(sqlite3.connect(race.database_path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def told(race):
    return [message for message in race.channel.from_bot if "can't save" in message.text]


async def test_while_it_is_locked_words_are_held_unconfirmed_and_then_count(race, monkeypatch):
    monkeypatch.setattr("cogs.engine.live.live_game.RETRY_SECONDS", 0.2)
    started = await race.start()
    with locked(race):
        typed = race.say(race.bob, "plate")
        assert "can't save" in await race.ask(race.ann, "guess", words="plate pea")
        await until(lambda: told(race))
        assert not typed.reactions
        assert "PLATE" not in started.message.text
    await race.until_shown("PEA")
    assert race.stored == [("PLATE", "Bob"), ("PEA", "Ann")]
    assert len(told(race)) == 1


async def test_a_start_is_refused_while_it_is_locked_and_works_afterwards(race):
    with locked(race):
        assert "was not saved" in await race.ask(race.ann, "boggle start")
    assert "Race" in await race.ask(race.ann, "boggle start")


async def test_an_ending_that_cannot_be_stored_is_tried_again(race, monkeypatch):
    monkeypatch.setattr("cogs.engine.live.live_game.RETRY_SECONDS", 0.2)
    await race.start()
    race.say(race.ann, "plate")
    await race.until_shown("PLATE")
    with locked(race):
        assert "will end as soon as I can" in await race.ask(race.mod, "boggle stop")
        assert race.with_button("All words") == []
    (results,) = await race.until_over()
    assert "Stopped early" in results


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
async def test_a_full_disk_and_a_dead_worker_lose_nothing(discord, tmp_path):
    race = Race(discord, tmp_path)
    async with launch(discord, tmp_path, "run") as bot:
        await discord.until_connected()
        process, *workers = bot.family
        for worker in workers:
            worker.kill()
        await race.start()
        room = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (20_000, room[1]))
        typed = race.say(race.bob, "plate")
        await until(lambda: told(race))
        assert not typed.reactions
        process.rlimit(psutil.RLIMIT_FSIZE, room)
        race.say(race.ann, "plate pea")
        await race.until_shown("PEA")
        assert race.stored == [("PLATE", "Bob"), ("PEA", "Ann")]
        assert "A worker died" in bot.output
