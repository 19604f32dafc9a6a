"""Every live game of this process: starting one, finding one, and what follows its end."""

import logging
from collections.abc import Awaitable, Callable, Collection, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import discord

from cogs.engine import clock, permissions
from cogs.engine.live.game import Game, GameKind
from cogs.engine.live.live_game import LiveGame
from cogs.engine.screens.replies import expect_public
from cogs.engine.sending.channel_sender import RefusedError, token_of
from cogs.engine.sending.pace import Priority
from cogs.engine.services import Services, place_of
from core.errors import RefusalError
from core.moves import NOBODY, Action, Entry
from core.phrases import phrase, reader_code, speak
from data.storage import games, servers
from data.storage.database import StorageError
from data.storage.games import Deletion, GameInfo, NewGame, Place, StoredGame, Token
from data.storage.servers import ServerSettings

log = logging.getLogger(__name__)

GONE = phrase("I no longer have that game. `/help` shows how to start one.")
SLOWMODE = phrase(
    "Slowmode holds back chat here. **Guess** and several words a message get round it."
)
# Long enough for another process to have finished a deletion.
DELETION_SECONDS = 6

Prepare = Callable[[ServerSettings], Awaitable[NewGame]]


class ChannelBusyError(RefusalError):
    pass


def _key(info: GameInfo) -> Hashable:
    """A channel holds one shared game, and a member one personal game in each server."""
    return (info.place.guild_id, info.starter_id) if info.personal else info.place.channel_id


def _keys_at(interaction: discord.Interaction) -> tuple[Hashable, Hashable]:
    place = place_of(interaction)
    return (place.guild_id, interaction.user.id), place.channel_id


class LiveGames:
    """Owns the list of live games. A game is on it from being stored until its ending is, and its
    results are then posted once, whatever fails or restarts on the way."""

    def __init__(self, services: Services, kinds: Iterable[GameKind[Any]]) -> None:
        self.services = services
        self._kinds = {kind.name: kind for kind in kinds}
        self._live: dict[Hashable, LiveGame] = {}
        self._starting: set[int] = set()

    def all(self) -> list[LiveGame]:
        return list(self._live.values())

    def in_channel(self, channel_id: int | None) -> LiveGame | None:
        return self._live.get(channel_id)

    def of_member(self, interaction: discord.Interaction) -> LiveGame | None:
        return self.of_player(place_of(interaction).guild_id, interaction.user.id)

    def of_player(self, guild_id: int, user_id: int) -> LiveGame | None:
        return self._live.get((guild_id, user_id))

    def named(self, interaction: discord.Interaction, game_id: int) -> LiveGame | None:
        """The live game that a button names, if it is here and this member's to play."""
        here = self.of_member(interaction), self.in_channel(interaction.channel_id)
        return next((live for live in here if live and live.game.id == game_id), None)

    async def live_or_ended(self, interaction: discord.Interaction, game_id: int) -> Game:
        """The game that a button names, if it belongs here."""
        if live := self.named(interaction, game_id):
            return live.game
        try:
            stored = await self.services.database.read(games.load, game_id)
            if stored and _key(stored.info) in _keys_at(interaction):
                game: Game = self.kind_of(stored.info).load(stored, True)
                return game
        except StorageError:
            raise
        except Exception as error:
            log.warning("Game %d cannot be read: %r", game_id, error)
        raise RefusalError(GONE)

    async def last_ended(self, interaction: discord.Interaction, *kinds: str) -> Game | None:
        """The newest game of those kinds that was played in this channel."""
        last = await self.services.database.read(games.last_ended, place_of(interaction), *kinds)
        return await self.live_or_ended(interaction, last) if last else None

    def kind_of(self, info: GameInfo) -> GameKind[Any]:
        return self._kinds[info.kind]

    async def start(
        self, interaction: discord.Interaction, prepare: Prepare, *, files: bool = False
    ) -> None:
        """Start a game in the interaction's channel, and answer with its live message."""
        place, live = place_of(interaction), None
        if place.in_server:
            permissions.require_for_bot(
                interaction.app_permissions, interaction.channel, files=files
            )
        try:
            with self._reserving(place):
                expect_public(interaction)
                settings = await self.services.database.read(servers.settings, place.guild_id)
                permissions.require_game_channel(settings, interaction.channel)
                await self._require_membership(place, interaction.channel)
                live = await self.open(await prepare(settings), token_of(interaction))
            await self.show_again(interaction, live)
        finally:
            # The game is stored, so if the answer failed it needs a message some other way.
            if live and live.game.play.ended_at is None:
                self._begin(live, interaction.channel)

    async def start_unattended(self, place: Place, prepare: Prepare) -> None:
        with self._reserving(place):
            settings = await self.services.database.read(servers.settings, place.guild_id)
            live = await self.open(await prepare(settings), None)
        self._begin(live, self.services.client.get_channel(place.channel_id))

    async def open(self, new: NewGame, token: Token | None) -> LiveGame:
        """A personal game, or one in a DM, goes on speaking the language of the caller."""
        new = new.read_in(reader_code())
        return self._add(await self.services.database.write(games.create, new, token, clock.now()))

    async def show_again(self, interaction: discord.Interaction, live: LiveGame) -> None:
        await live.message.answer(interaction)
        if live.game.play.ended_at is None:
            live.message.resume()
        else:
            await live.message.close()

    async def recover(self) -> None:
        """Bring back this process's games, and post the results that a crash held up."""
        database = self.services.database
        await self.services.read_deletions()
        if self.services.client.shard_ids:
            await self._follow_other_processes(clock.now())
        for game_id, guild_id in await database.read(games.unfinished):
            try:
                if self.services.serves(guild_id):
                    self._bring_back(await database.read(games.load, game_id))
            except StorageError:
                raise
            except Exception:
                log.exception("Game %d cannot be read, and is set aside.", game_id)
                await database.write(games.set_aside, game_id, clock.now())

    async def drop_deleted(self, deletions: Collection[Deletion]) -> None:
        """Reload each game that those members were in, once their stored data is deleted."""
        for live in self.all() if deletions else ():
            players = (*live.game.names, live.game.info.starter_id)
            if any(each.covers(player, 0) for each in deletions for player in players):
                # A game that has to wait still reloads, when its turn comes.
                with suppress(RefusalError):
                    await live.submit(Entry(Action.DELETE_DATA, NOBODY, clock.now()))

    async def _follow_other_processes(self, since: float) -> None:
        """Members can delete their data through any process that shares the database."""
        until = clock.now() - DELETION_SECONDS
        deletions = await self.services.read_deletions()
        await self.drop_deleted([each for each in deletions if since < each.at <= until])
        again = partial(self._follow_other_processes, until)
        self.services.scheduler.at("deletions", clock.now() + DELETION_SECONDS, again)

    def _begin(self, live: LiveGame, channel: object) -> None:
        live.message.resume()
        if live.game.play.hears_chat and getattr(channel, "slowmode_delay", None):
            live.message.notice(SLOWMODE)

    def _bring_back(self, stored: StoredGame | None) -> None:
        if stored is None:
            raise LookupError("It has no setup")
        if stored.ended_at is None:
            self._add(stored).message.resume()
        else:
            self.announce(stored, maybe_posted=True)

    def announce(self, stored: StoredGame, *, maybe_posted: bool = False) -> None:
        """Post the results of a game that is stored as ended."""
        ended = LiveGame(self.services, self.kind_of(stored.info), stored, self._on_end)
        self._post_results(ended, None, maybe_posted=maybe_posted)

    def _add(self, stored: StoredGame) -> LiveGame:
        live = LiveGame(self.services, self.kind_of(stored.info), stored, self._on_end)
        self._live[_key(stored.info)] = live
        live.wake()
        return live

    def _on_end(self, live: LiveGame, following: StoredGame | None) -> LiveGame | None:
        del self._live[_key(live.game.info)]
        if live.game.info.personal:
            self.services.client.dispatch("personal_game_end", live.game)
        sequel = self._add(following) if following else None
        # A game that was deleted or set aside has no results.
        if live.game.play.ended_at is not None:
            self._post_results(live, sequel)
        return sequel

    def _post_results(
        self, ended: LiveGame, sequel: LiveGame | None, *, maybe_posted: bool = False
    ) -> None:
        game, sender, posted = ended.game, ended.message.sender, False

        async def job() -> None:
            nonlocal maybe_posted, posted
            speak(ended.message.reader)
            try:
                if not posted:
                    screen = await ended.kind.results(self.services, game)
                    since, maybe_posted = game.play.ended_at if maybe_posted else None, True
                    if game.info.personal:
                        await sender.send_private(screen)
                    else:
                        await sender.post_once(screen, Priority.RESULTS, sent_since=since)
            except RefusedError as error:
                log.warning("Game %d is stored, but its results were refused: %s", game.id, error)
            finally:
                if sequel and sequel.game.play.ended_at is None:
                    sequel.message.resume()
            posted = True
            await ended.message.close()
            await self.services.database.write(games.mark_posted, game.id)

        self.services.scheduler.at(("results", game.id), 0, job)

    @contextmanager
    def _reserving(self, place: Place) -> Iterator[None]:
        live = self.in_channel(place.channel_id)
        if live or place.channel_id in self._starting:
            link = place.link(live.message.id if live else None)
            raise ChannelBusyError(
                phrase("A game is already running here: [join it]({link}).", link=link)
            )
        self._starting.add(place.channel_id)
        try:
            yield
        finally:
            self._starting.discard(place.channel_id)

    async def _require_membership(self, place: Place, channel: object) -> None:
        """A private thread sends commands even to a bot that it has not let in, but no chat."""
        if isinstance(channel, discord.Thread) and channel.is_private():
            try:
                await self.services.sender(place).newest_message()
            except RefusedError:
                raise RefusalError(
                    "I can't see this private thread. @mention me in it, then start again."
                ) from None
