"""Every use of discord.py's private names. tests/faults/test_discord_internals.py pins them."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import discord

from cogs.engine import clock
from cogs.engine.live.events import GatewayEvents

# Discord closes a connection that sends more than 120 commands in a minute.
PING_GAP_SECONDS = 0.75
SILENT_SECONDS = 3


def intercept_events(client: discord.Client, events: GatewayEvents) -> None:
    """See events in their order and before they are parsed, which is most of what one costs."""
    parsers = client._connection.parsers
    parse = dict(parsers)

    def new_interaction(event: Any) -> None:
        if events.admits_interaction(event):
            parse["INTERACTION_CREATE"](event)

    def new_session(event: Any) -> None:
        # A server that removed the bot while it was disconnected is only missing from this list.
        listed = {int(guild["id"]) for guild in event["guilds"]}
        for guild in client.guilds:
            if guild.shard_id == event["shard"][0] and guild.id not in listed:
                parse["GUILD_DELETE"]({"id": guild.id})
        parse["READY"](event)
        events.start_session(event["shard"][0])

    parsers["MESSAGE_CREATE"] = events.hear_message
    parsers["MESSAGE_DELETE"] = parsers["MESSAGE_DELETE_BULK"] = events.note_deleted
    parsers["INTERACTION_CREATE"] = new_interaction
    parsers["READY"] = new_session
    # Edits never count, and each of the bot's own would come back as one.
    parsers["MESSAGE_UPDATE"] = lambda event: None


async def ping(client: discord.AutoShardedClient, shard_id: int) -> float | None:
    """Send a heartbeat, whose answer queues behind every earlier event. Gives the time at which
    it was sent, or None if the connection is closed or silent. A silent one is dropped."""
    shard = client.get_shard(shard_id)
    if shard is None or shard.is_closed():
        return None
    socket = shard._parent.ws
    if not (beats := getattr(socket, "_keep_alive", None)):
        # Only a simulated connection is open without heartbeats, and it cannot go silent.
        return clock.now()
    await asyncio.sleep(beats._last_send + PING_GAP_SECONDS - time.perf_counter())
    sent_at, began = clock.now(), time.perf_counter()
    with suppress(OSError, discord.ConnectionClosed):
        await socket.send_heartbeat(beats.beat())
        # While other events keep coming, the answer is only late.
        while time.perf_counter() < max(began, beats._last_recv) + SILENT_SECONDS:
            if beats._last_ack > began:
                return sent_at
            await asyncio.sleep(0.01)
        # discord.py would wait a minute. Any code but 1000 keeps the session, to be resumed.
        await asyncio.wait_for(socket.close(code=4000), 0.5)
    return None
