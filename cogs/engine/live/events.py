"""Tells the live games what happens in Discord."""

from collections import OrderedDict
from typing import Any

import discord
from discord.ext import commands

from cogs.engine import clock
from cogs.engine.live.hearing import chat_entry
from cogs.engine.live.live_games import LiveGames
from cogs.engine.sending.pace import ANSWER_SECONDS

REMEMBERED_INTERACTIONS = 5000


class GatewayEvents(commands.Cog):
    """The plain methods are given an event's JSON, in order, before discord.py parses it."""

    def __init__(self, games: LiveGames) -> None:
        self._games = games
        self._services = games.services
        self._seen: OrderedDict[str, None] = OrderedDict()

    def hear_message(self, event: Any) -> None:
        live = self._games.in_channel(int(event["channel_id"]))
        if live and int(event["author"]["id"]) != (own_id := self._services.own_id):
            live.message.note_message()
            if (entry := chat_entry(event, own_id)) and entry.text:
                live.hear(entry)
        own = self._games.of_player(int(event.get("guild_id", 0)), int(event["author"]["id"]))
        if own and own.message.player_channel == int(event["channel_id"]):
            entry = chat_entry(event, self._services.own_id)
            # Beside a game that is played in chat, the words may be meant for that one.
            if entry and entry.text and not (live and live.game.play.hears_chat):
                own.hear(entry)

    def note_deleted(self, event: Any) -> None:
        """For one message, or for many at once."""
        live = self._games.in_channel(int(event["channel_id"]))
        if live and str(live.message.id) in (event.get("ids") or [event["id"]]):
            live.message.note_deleted()

    def admits_interaction(self, event: Any) -> bool:
        """Not one that is sent again, nor one that a resume replays too late to be answered.

        A late form or /guess is let in all the same, because words count by when they were sent.
        """
        if event["id"] in self._seen:
            return False
        self._seen[event["id"]] = None
        if len(self._seen) > REMEMBERED_INTERACTIONS:
            self._seen.popitem(last=False)
        clock.observe(sent_at := clock.of_id(int(event["id"])))
        data = event.get("data", {})
        has_words = data.get("name") == "guess" or data.get("custom_id", "").startswith("enter:")
        return has_words or clock.now() - sent_at < ANSWER_SECONDS

    def start_session(self, shard_id: int) -> None:
        self._services.connection_of(shard_id).start_session()
        self._wake(shard_id)

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        self._services.connection_of(shard_id).open = True
        self._wake(shard_id)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._services.connection_of(shard_id).open = False

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._note_gone(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._note_gone(event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for live in self._games.all():
            if live.game.info.place.guild_id == guild.id:
                live.message.note_deleted(with_channel=True)

    def _wake(self, shard_id: int) -> None:
        for live in self._games.all():
            if self._services.shard_of(live.game.info.place.guild_id) == shard_id:
                live.wake()

    def _note_gone(self, channel_id: int) -> None:
        """The game still ends at its deadline and is stored, but there is nowhere to draw it."""
        if live := self._games.in_channel(channel_id):
            live.message.note_deleted(with_channel=True)
