"""The live games: who sits where, when each is next due, and how it ends."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial

import discord

from cogs.engine import clock
from cogs.engine.live.announcer import announce
from cogs.engine.live.game import Game
from cogs.engine.live.table import Table
from cogs.engine.services import Services
from core.errors import RefusalError
from core.phrases import Markup
from data.storage import games
from data.storage.games import GameInfo, NewGame, StoredGame, Token

ENDING_RETRY_SECONDS = 6
# How long an ending waits for missed chat, once Discord can be heard again.
HISTORY_PATIENCE_SECONDS = 120
GONE = "I no longer have that game. Start a new one with `/boggle start` or `/wordsearch`."


class ChannelBusyError(RefusalError):
    pass


def _seat(info: GameInfo) -> Hashable:
    return (info.guild_id, info.starter_id) if info.personal else info.channel_id


class Host:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.kinds: dict[str, Callable[[StoredGame], Game]] = {}
        # Since when each shard has heard chat. A game on any other reads history before it ends.
        self.connected_shards: dict[int, float] = {}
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

    async def open(self, new: NewGame, token: Token | None) -> Table:
        return self._seat(await self.services.database.write(games.create, new, token))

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
            await self._reload(table)
        self._changed(table)

    async def _reload(self, table: Table) -> None:
        stored = await self.services.database.read(games.load, table.game.id)
        if table.game.ended_at is not None:
            return
        if stored:
            table.stage.game = self.kinds[stored.info.kind](stored)
        else:
            table.game.end(clock.now(), stopped=True)
            self._unseat(table)

    @contextmanager
    def reserving(self, guild_id: int, channel_id: int) -> Iterator[None]:
        table = self.in_channel(channel_id)
        if table or channel_id in self._reserved:
            message = f"/{table.stage.message_id}" if table and table.stage.message_id else ""
            link = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}{message}"
            raise ChannelBusyError(
                "A game is already running here: [join it]({link}), or bring it back into view "
                "with `/boggle board`.",
                link=Markup(link),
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
                    if self._awaits_history(table):
                        self._try_ending_later(table)
                    else:
                        # With words missing, a round must not count.
                        await self._end(table, stopped=table.unread_since is not None)
                    return
        if not table.game.info.personal:
            if moment in {table.game.warning_at, table.game.info.starts_at}:
                table.stage.resurface()
            table.stage.refresh()
        self._arm(table)

    async def _hear_everything(self, table: Table) -> None:
        if self._connected_since(table) is None:
            table.behind = True
        await table.settle()

    def _connected_since(self, table: Table) -> float | None:
        return self.connected_shards.get(self.services.shard_of(table.game.info.guild_id))

    def _awaits_history(self, table: Table) -> bool:
        since = max(self._connected_since(table) or clock.now(), table.game.closes_at)
        patient = clock.now() < since + HISTORY_PATIENCE_SECONDS
        return table.unread_since is not None and table.game.ended_at is None and patient

    def _try_ending_later(self, table: Table) -> None:
        due = clock.now() + ENDING_RETRY_SECONDS
        self.services.scheduler.at(("game", table.game.id), due, partial(self._tick, table, 0))

    async def _end(self, table: Table, *, stopped: bool) -> None:
        if self.services.shares_database:
            # A player may have deleted their data through another process.
            await self._reload(table)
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
                self._try_ending_later(table)
            raise
        self._unseat(table)
        announce(table, self._seat(sequel) if sequel else None)
