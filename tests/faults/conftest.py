"""The real client over real sockets, against the stand-in. These tests run in real time."""

import asyncio
from contextlib import suppress

import pytest

from bot.client import create_bot
from bot.settings import Settings
from tests.faults.race import Race
from tests.standin import TOKEN, StandIn, until
from tests.standin.pointed import point_at


@pytest.fixture
async def discord(monkeypatch):
    async with StandIn(latency=0.005) as standin:
        point_at(standin.origin, monkeypatch.setattr)
        yield standin


@pytest.fixture
async def race(discord, tmp_path, thread_workers, monkeypatch):
    """A bot in this process, and a channel that is ready for `await race.start()`."""
    monkeypatch.setattr("cogs.engine.live.live_message.DRAW_SECONDS", 0.1)
    monkeypatch.setattr("cogs.engine.sending.channel_sender.CALL_SECONDS", 1.5)
    monkeypatch.setattr("data.storage.database.LOCK_WAIT_SECONDS", 0.05)
    monkeypatch.setattr("discord.backoff.ExponentialBackoff.delay", lambda _: 0.01)
    race = Race(discord, tmp_path)
    race.bot = create_bot(Settings(_env_file=None, database_path=race.database_path))
    running = asyncio.create_task(race.bot.start(TOKEN))
    await until(lambda: race.bot.get_channel(race.channel.id))
    yield race
    await race.bot.close()
    running.cancel()
    with suppress(asyncio.CancelledError):
        await running
