"""Tells the host what happens in Discord."""

import discord
from discord.ext import commands

from cogs.engine import clock
from cogs.engine.live.chat import Chat
from cogs.engine.live.host import Host
from cogs.engine.live.table import Table


class HostEvents(commands.Cog):
    def __init__(self, host: Host) -> None:
        self._host = host

    @commands.Cog.listener()
    async def on_chat(self, table: Table, chat: Chat) -> None:
        """The client's own event, for anyone else's message in a game's channel."""
        table.stage.note_message()
        if chat.by_member and chat.text:
            await table.hear(chat)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        """A new session. Unlike a resumed one, it is not sent what it missed."""
        services = self._host.services
        for table in self._host.tables:
            if services.shard_of(table.game.info.guild_id) == shard_id:
                table.behind = True
                services.scheduler.spawn(self._host.catch_up(table))
        self._host.connected_shards[shard_id] = clock.now()

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard_id: int) -> None:
        self._host.connected_shards[shard_id] = clock.now()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._host.connected_shards.pop(shard_id, None)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._note_deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._note_deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        _abandon(self._host.in_channel(channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        _abandon(self._host.in_channel(event.thread_id))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table in self._host.tables:
            if table.game.info.guild_id == guild.id:
                _abandon(table)

    def _note_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        table = self._host.in_channel(channel_id)
        if table and table.stage.message_id in message_ids:
            table.stage.lose_message()


def _abandon(table: Table | None) -> None:
    """The game still ends at its deadline and is stored, but there is nowhere to draw it."""
    if table:
        table.stage.silence()
        table.stage.message_id = None
