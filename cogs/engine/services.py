"""What the program hands to the cogs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar, TypeVarTuple

import discord

from cogs.engine.scheduler import Scheduler
from cogs.engine.sending.budget import Budget
from cogs.engine.sending.channel_sender import ChannelSender
from cogs.engine.sending.meters import Meters
from data.storage.database import Database
from data.storage.games import Token

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class RunJob(Protocol):
    """Runs a top-level function in another process. Its module must not import discord.py."""

    async def __call__(self, job: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T: ...


@dataclass(frozen=True, slots=True)
class Services:
    client: discord.AutoShardedClient
    database: Database
    scheduler: Scheduler
    budget: Budget
    meters: Meters
    # Three queues, so that no puzzle delays a round and no long search delays a picture.
    dealer: RunJob
    printer: RunJob
    searcher: RunJob

    def outlet(self, channel_id: int, token: Token | None = None) -> ChannelSender:
        return ChannelSender(self.client, self.budget, channel_id, token)

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self.client.shard_count or 1)

    def serves(self, guild_id: int) -> bool:
        """Whether the server is this process's, where several share the database."""
        return self.client.shard_ids is None or self.shard_of(guild_id) in self.client.shard_ids

    @property
    def shares_database(self) -> bool:
        return 0 < len(self.client.shard_ids or ()) < (self.client.shard_count or 1)

    def hears_chat(self, guild_id: int) -> bool:
        return self.client.intents.message_content or not guild_id
