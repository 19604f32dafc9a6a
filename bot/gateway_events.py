"""Sees gateway events before discord.py parses them, which is most of what one costs."""

from collections import OrderedDict
from typing import Any

import discord

from cogs.engine.live.chat import Chat
from cogs.engine.live.host import Host

REMEMBERED_INTERACTIONS = 5000


def intercept(client: discord.Client, host: Host) -> None:
    state = client._connection
    parsers, parse = state.parsers, dict(state.parsers)
    seen: OrderedDict[str, None] = OrderedDict()

    def message_in_a_game(event: Any) -> None:
        table = host.in_channel(int(event["channel_id"]))
        if table and int(event["author"]["id"]) != state.self_id:
            client.dispatch("chat", table, Chat.from_event(event))

    def new_interaction(event: Any) -> None:
        # Discord may send an event twice.
        if event["id"] not in seen:
            seen[event["id"]] = None
            if len(seen) > REMEMBERED_INTERACTIONS:
                seen.popitem(last=False)
            parse["INTERACTION_CREATE"](event)

    def new_session(event: Any) -> None:
        # A server that removed the bot while it was disconnected is only missing from this list.
        listed = {int(guild["id"]) for guild in event["guilds"]}
        for guild in client.guilds:
            if guild.shard_id == event["shard"][0] and guild.id not in listed:
                parse["GUILD_DELETE"]({"id": guild.id})
        parse["READY"](event)

    parsers["MESSAGE_CREATE"] = message_in_a_game
    parsers["INTERACTION_CREATE"] = new_interaction
    parsers["READY"] = new_session
    # Edits never count, and each of the bot's own would come back as one.
    parsers["MESSAGE_UPDATE"] = lambda event: None
