"""The live games: who sits where, how a game starts, and how it ends."""

import logging
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial

import discord

from cogs import clock, permissions
from cogs.delivery.outlet import token_of
from cogs.host.announcer import announce
from cogs.host.game import Game
from cogs.host.table import Table
from cogs.services import Services
from cogs.ui.errors import RefusalError
from cogs.ui.replies import patience, reply
from data import games, servers
from data.games import GameInfo, NewGame, StoredGame, Token
from data.servers import ServerSettings

log = logging.getLogger(__name__)

Prepare = Callable[[ServerSettings], Awaitable[NewGame]]

ENDING_RETRY_SECONDS = 6
GONE = "I no longer have that game. Start a new one with `/boggle start` or `/wordsearch`."


class ChannelBusyError(RefusalError):
    pass


def _seat(info: GameInfo) -> Hashable:
    return (info.guild_id, info.starter_id) if info.personal else info.channel_id


class Host:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.kinds: dict[str, Callable[[StoredGame], Game]] = {}
        # Shards whose chat is arriving. A game on any other reads the history before it ends.
        self.connected_shards: set[int] = set()
        self._tables: dict[Hashable, Table] = {}
        self._reserved: set[int] = set()

    @property
    def live_games(self) -> int:
        return len(self._tables)

    @property
    def tables(self) -> list[Table]:
        return list(self._tables.values())

    def in_channel(self, channel_id: int | None) -> Table | None:
        return self._tables.get(channel_id)

    def of_member(self, guild_id: int | None, user_id: int) -> Table | None:
        return self._tables.get((guild_id or 0, user_id))

    def table_of(self, interaction: discord.Interaction, game_id: int) -> Table | None:
        """The live game that a button names, if it is here and this member's to play."""
        for table in (
            self.in_channel(interaction.channel_id),
            self.of_member(interaction.guild_id, interaction.user.id),
        ):
            if table and table.game.id == game_id:
                return table
        return None

    async def game_of(self, interaction: discord.Interaction, game_id: int) -> Game:
        """The game that a button names, live or ended."""
        if table := self.table_of(interaction, game_id):
            return table.game
        stored = await self.services.database.read(games.load, game_id)
        here = (interaction.channel_id, (interaction.guild_id or 0, interaction.user.id))
        if stored is None or _seat(stored.info) not in here:
            raise RefusalError(GONE)
        return self.kinds[stored.info.kind](stored)

    async def start(
        self, interaction: discord.Interaction, prepare: Prepare, *, files: bool = False
    ) -> None:
        """Start a game in the interaction's channel, and answer with its live message."""
        if interaction.guild_id:
            permissions.require_for_bot(
                interaction.app_permissions, interaction.channel, files=files
            )
        with self._reserving(interaction.guild_id or 0, interaction.channel_id or 0):
            async with patience(interaction, private=False):
                settings = await self.services.database.read(
                    servers.settings, interaction.guild_id or 0
                )
                permissions.require_game_channel(settings, interaction.channel)
                table = await self.open(await prepare(settings), token_of(interaction))
                # Until the response is out, a draw would post a second board.
                table.stage.silence()
        try:
            await self.show_board(table, interaction)
        finally:
            if table.stage.message_id is None:
                table.stage.wake()
                table.stage.refresh()

    async def start_unattended(self, guild_id: int, channel_id: int, prepare: Prepare) -> None:
        with self._reserving(guild_id, channel_id):
            settings = await self.services.database.read(servers.settings, guild_id)
            table = await self.open(await prepare(settings), None)
        table.stage.refresh()

    async def open(self, new: NewGame, token: Token | None) -> Table:
        return self._seat(await self.services.database.write(games.create, new, token))

    async def show_board(self, table: Table, interaction: discord.Interaction) -> None:
        """Answer with the live screen, which becomes the game's live message."""
        async with patience(interaction, private=False):
            await table.game.prepare_live()
        moves = len(table.game.moves)
        message_id = await reply(interaction, table.stage.screen(), private=False)
        outlet = self.services.outlet(table.game.info.channel_id, token_of(interaction))
        await table.stage.adopt(outlet, message_id)
        if table.game.ended_at is not None:
            await table.stage.close()
            return
        table.stage.wake()
        if len(table.game.moves) != moves:
            table.stage.refresh()

    async def finish(self, table: Table, *, stopped: bool = False) -> None:
        """End the game now. It is stored when this returns, and its results follow."""
        async with table.lock:
            await self._hear_everything(table)
            await self._end(table, stopped=stopped)

    async def recover(self) -> None:
        """Bring back this process's games, and post the results that a crash held up."""
        database = self.services.database
        for game_id, guild_id in await database.read(games.unfinished):
            if not self.services.serves(guild_id):
                continue
            stored = await database.read(games.load, game_id)
            if stored and stored.ended_at is None:
                self._seat(stored)
            elif stored:
                announce(self._table(stored), None, retrying=True)

    async def catch_up(self, table: Table) -> None:
        """Count what was typed while the bot could not hear, and draw what it could not show."""
        await table.catch_up()
        self._changed(table)

    async def reload(self, table: Table) -> None:
        """Take up a change that was made to the stored game."""
        async with table.lock:
            stored = await self.services.database.read(games.load, table.game.id)
            if table.game.ended_at is not None:
                return
            if stored:
                table.stage.game = self.kinds[stored.info.kind](stored)
                self._changed(table)
            else:
                table.game.end(clock.now(), stopped=True)
                self._unseat(table)

    @contextmanager
    def _reserving(self, guild_id: int, channel_id: int) -> Iterator[None]:
        table = self.in_channel(channel_id)
        if table or channel_id in self._reserved:
            message = f"/{table.stage.message_id}" if table and table.stage.message_id else ""
            link = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}{message}"
            raise ChannelBusyError(
                f"A game is already running here: [join it]({link}), or bring it back into view "
                "with `/boggle board`."
            )
        self._reserved.add(channel_id)
        try:
            yield
        finally:
            self._reserved.discard(channel_id)

    def _table(self, stored: StoredGame) -> Table:
        game = self.kinds[stored.info.kind](stored)
        outlet = self.services.outlet(stored.info.channel_id, stored.token)
        return Table(self.services, game, outlet, stored.message_id, self._changed)

    def _seat(self, stored: StoredGame) -> Table:
        table = self._tables[_seat(stored.info)] = self._table(stored)
        self._arm(table)
        return table

    def _unseat(self, table: Table) -> None:
        del self._tables[_seat(table.game.info)]
        self.services.scheduler.cancel(("game", table.game.id))
        table.stage.silence()

    def _changed(self, table: Table) -> None:
        if table.game.ended_at is None:
            if not table.game.info.personal:
                table.stage.refresh()
            self._arm(table)

    def _arm(self, table: Table) -> None:
        moment = table.game.next_change(clock.now())
        if moment != table.armed_for:
            table.armed_for = moment
            job = partial(self._tick, table, moment)
            self.services.scheduler.at(("game", table.game.id), moment, job)

    async def _tick(self, table: Table, moment: float) -> None:
        if clock.now() >= table.game.closes_at or table.game.ended_at is not None:
            async with table.lock:
                await self._hear_everything(table)
                # Words that came to light may have given an untimed game more time.
                if clock.now() >= table.game.closes_at or table.game.ended_at:
                    await self._end(table, stopped=False)
                    return
        if not table.game.info.personal:
            if moment in {table.game.warning_at, table.game.info.starts_at}:
                table.stage.resurface()
            table.stage.refresh()
        self._arm(table)

    async def _hear_everything(self, table: Table) -> None:
        if self.services.shard_of(table.game.info.guild_id) not in self.connected_shards:
            table.behind = True
        await table.settle()

    async def _end(self, table: Table, *, stopped: bool) -> None:
        game = table.game
        if self._tables.get(_seat(game.info)) is not table:
            return
        if game.ended_at is None:
            game.end(min(clock.now(), game.deadline), stopped=stopped)
        try:
            sequel = await self.services.database.write(
                games.finish,
                game.id,
                game.ended_at or 0,
                game.stopped,
                game.report(),
                await game.sequel(),
                table.stage.outlet.token,
            )
        except Exception:
            # A stop has no deadline of its own to try again from.
            if stopped or clock.now() < game.closes_at:
                retry = partial(self._tick, table, 0)
                self.services.scheduler.at(
                    ("game", game.id), clock.now() + ENDING_RETRY_SECONDS, retry
                )
            raise
        self._unseat(table)
        announce(table, self._seat(sequel) if sequel else None)
