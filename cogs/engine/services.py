"""What the program hands to the cogs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, Self, TypeVar, TypeVarTuple

import discord

from cogs.engine.live.hearing import Connection
from cogs.engine.readers import ServerLanguages
from cogs.engine.scheduler import Scheduler
from cogs.engine.sending.channel_sender import ChannelSender
from cogs.engine.sending.pace import Meters, Pacer
from core.languages.language import Language
from data.bundled import languages
from data.storage import games
from data.storage.database import Database
from data.storage.games import Deletion, GameInfo, Place, Token

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Asker(NamedTuple):
    """Whose time a worker's job uses. A DM has guild 0, and a server's own job has member 0."""

    guild_id: int
    member_id: int = 0

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        return cls(interaction.guild_id or 0, interaction.user.id)


class RunJob(Protocol):
    """Runs a top-level function in another process. Its module must not import discord.py."""

    async def __call__(
        self, asker: Asker, job: Callable[[*Arguments], T], /, *arguments: *Arguments
    ) -> T: ...


def place_of(interaction: discord.Interaction) -> Place:
    return Place(interaction.guild_id or 0, interaction.channel_id or 0)


@dataclass(frozen=True, slots=True)
class Services:
    """What every cog may use. The program makes one, and owns what is in it."""

    client: discord.AutoShardedClient
    database: Database
    scheduler: Scheduler
    pacer: Pacer
    meters: Meters
    # Three queues, so that no puzzle delays a round and no long search delays a picture.
    dealer: RunJob
    printer: RunJob
    searcher: RunJob
    # Each shard's link to the gateway.
    connection_of: Callable[[int], Connection]
    server_languages: ServerLanguages = field(default_factory=ServerLanguages)
    _deletions: list[Deletion] = field(default_factory=list)

    @property
    def own_id(self) -> int:
        return self.client.user.id if self.client.user else 0

    def sender(self, place: Place, token: Token | None = None) -> ChannelSender:
        return ChannelSender(self.client, self.pacer, place, token)

    def server_language(self, guild_id: int) -> Language:
        return self.server_languages.of(guild_id)

    def reader_of(self, info: GameInfo) -> Language:
        """The language of what a game says unasked."""
        if info.personal or not info.place.in_server:
            return languages.load(info.reader)
        return self.server_language(info.place.guild_id)

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self.client.shard_count or 1)

    def serves(self, guild_id: int) -> bool:
        """Whether the server is this process's, where several share the database."""
        return self.client.shard_ids is None or self.shard_of(guild_id) in self.client.shard_ids

    def hears_chat(self, place: Place) -> bool:
        return self.client.intents.message_content or not place.in_server

    async def read_deletions(self) -> list[Deletion]:
        self._deletions[:] = await self.database.read(games.deletions)
        return self._deletions

    def was_deleted(self, player: int, typed_at: float) -> bool:
        """Whether the player has deleted their data since they typed this."""
        return any(deletion.covers(player, typed_at) for deletion in self._deletions)
