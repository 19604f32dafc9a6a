"""The private names that the bot uses are still there, on a real connection."""

import pytest

from bot import discord_internals
from tests.standin import until


async def test_events_are_seen_before_they_are_parsed(race):
    assert race.bot.services.connection_of(0).open
    await race.start()
    race.say(race.bob, "plate")
    assert await until(lambda: race.stored)


@pytest.mark.parametrize("silent", [False, True])
async def test_a_ping_tells_a_silent_connection_from_a_sound_one(race, monkeypatch, silent):
    monkeypatch.setattr(discord_internals, "SILENT_SECONDS", 0.3)
    if silent:
        race.discord.gateway.flowing.clear()
    assert (await discord_internals.ping(race.bot, 0) is None) == silent
    race.discord.gateway.flowing.set()
