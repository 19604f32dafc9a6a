"""A game while it runs: inbox → judge → commit → apply → draw."""

import asyncio
import logging
import math
from bisect import insort, insort_left
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cogs.engine import clock
from cogs.engine.live.game import Game, GameKind
from cogs.engine.live.hearing import Connection, chat_entry
from cogs.engine.live.live_message import LiveMessage
from cogs.engine.sending.channel_sender import DeliveryError, RefusedError, UnavailableError
from cogs.engine.services import Services
from core.errors import RefusalError
from core.moves import NOBODY, Action, Entry, MoveKind, Turn
from core.phrases import phrase, phrase_count
from data.storage import games
from data.storage.database import StorageError
from data.storage.games import StoredGame
from data.storage.standings.ratings import rating_of

log = logging.getLogger(__name__)

RETRY_SECONDS = 6
# How long a game tries to read missed chat, or to get past an error of the bot's own.
GIVE_UP_SECONDS = 120
# The same, while players' words wait behind the missed chat.
HOLD_UP_SECONDS = 30
# How long an ending waits for a silent gateway, which may hold forms, before it reads history.
RECONNECT_SECONDS = 10
# The clock can be a second ahead of Discord's, so history is read from a little before the mark.
CLOCK_MARGIN_SECONDS = 2
# Discord can deliver a message after a later one, so the mark stays this far behind.
LATE_CHAT_SECONDS = 5

WORDS_HELD = phrase(
    "I can't save words just now. I'm holding on to them, and they'll count as soon as I can. "
    "Send again any that don't show up."
)
CATCHING_UP = phrase("I'm catching up on chat that I missed. Your words will count in a moment.")
END_HELD = phrase(
    "I can't save just now, so the game will end as soon as I can. If not, ask again."
)
_ENDINGS = (Action.STOP, Action.FINISH)

_Answer = asyncio.Future[Turn] | None


class LiveGame:
    """Owns a running game: its state, its inbox, how far chat has been heard, and its ending.

    One task at a time works through the inbox in the order of typing. It guarantees that:
    - a move is on disk before anyone sees it, and an entry that cannot be stored waits its turn;
    - nothing is judged, and the game does not end, until all earlier chat has been heard;
    - if some chat can never be heard, that is stored, and the game is unranked.
    """

    def __init__(
        self,
        services: Services,
        kind: GameKind[Any],
        stored: StoredGame,
        on_end: Callable[["LiveGame", StoredGame | None], "LiveGame | None"],
    ) -> None:
        """`on_end` is called once the ending is stored, and starts the game that follows it."""
        self._services = services
        self._on_end = on_end
        self._inbox: list[tuple[Entry, _Answer]] = []
        self._heard_until = stored.heard_until
        self._working = self._ended = False
        self._failing_since: float | None = None
        self._timer_at = self._history_retry_at = 0.0
        self._sequel: LiveGame | None = None
        self.kind = kind
        self.game = self._load(stored)
        self.message = LiveMessage(services, kind, self.game, stored)

    @property
    def _connection(self) -> Connection:
        # Looked up each time, since the number of shards is not known until the bot connects.
        return self._services.connection_of(self._services.shard_of(self.game.info.place.guild_id))

    def hear(self, entry: Entry) -> None:
        self._put(entry, None)
        self.wake()

    async def submit(self, entry: Entry) -> Turn:
        """The ruling, once it is stored. An entry that has to wait gets a refusal that says so."""
        answer: asyncio.Future[Turn] = asyncio.get_running_loop().create_future()
        self._put(entry, answer)
        self.wake()
        return await answer

    def wake(self) -> None:
        """Do whatever is due, and set the timer for what is due next."""
        if self._ended:
            self._answer_leftovers()
        elif not self._working:
            self._working = True
            self._services.scheduler.spawn(self._work())

    def _put(self, entry: Entry, answer: _Answer) -> None:
        insort(self._inbox, (entry, answer), key=_typed_at)

    async def _work(self) -> None:
        try:
            while not self._ended and await self._step():
                self._failing_since = None
            due = self.game.play.next_change(clock.now())
        except Exception as error:
            await self._hold(error)
            due = clock.now() + RETRY_SECONDS
        self._working = False
        if self._ended:
            self._services.scheduler.cancel(("game", self.game.id))
            self._answer_leftovers()
        # A timer that is already due has to fire, or its change would never be drawn.
        elif due != self._timer_at and not 0 < self._timer_at <= clock.now():
            self._timer_at = due
            self._services.scheduler.at(("game", self.game.id), due, self._on_timer)

    async def _on_timer(self) -> None:
        play, due, self._timer_at = self.game.play, self._timer_at, 0
        if due < play.closes_at:
            self.message.show(self.game, resurface=due in (play.starts_at, play.warning_at))
        if self.game.info.personal and due == play.warning_at and not play.is_over(clock.now()):
            left = round(play.deadline - clock.now())
            self.message.tell_player(
                phrase_count(
                    "⏰ **{count} second left.** Send your words.",
                    "⏰ **{count} seconds left.** Send your words.",
                    left,
                )
            )
        self.wake()

    @property
    def _has_gap(self) -> bool:
        """Whether chat may have been typed while the gateway had no session to send it to."""
        play = self.game.play
        return play.played_in_chat and self._heard_until < min(
            self._connection.session_start, play.closes_at
        )

    async def _step(self) -> bool:
        """Do the one thing that comes next. False when nothing does."""
        play = self.game.play
        closed = clock.now() >= play.closes_at
        if self._inbox and (not self._has_gap or self._inbox[0][0].at <= self._heard_until):
            await self._take_next()
        elif self._has_gap and (self._inbox or closed or self._connection.open):
            await self._catch_up()
        elif not closed:
            return False
        elif self._heard_until >= play.closes_at:
            await self._end(play.deadline, stopped=False)
        elif not await self._confirm_heard(play.closes_at):
            # The gateway is down or silent. Chat can be had without it, but forms cannot.
            if not play.hears_chat or clock.now() < play.closes_at + RECONNECT_SECONDS:
                raise UnavailableError("The gateway has not delivered the game's last seconds")
            await self._catch_up()
        return True

    async def _confirm_heard(self, until: float) -> bool:
        """Move the mark to then, if the gateway proves that it has delivered all before it."""
        delivered = await self._connection.has_delivered(until)
        if delivered and not self._has_gap:
            self._heard_until = max(self._heard_until, until)
        return delivered

    async def _take_next(self) -> None:
        entry, answer = self._inbox.pop(0)
        try:
            turn = await self._take(entry)
        except Exception as error:
            if isinstance(error, StorageError) or entry.action in _ENDINGS:
                insort_left(self._inbox, (entry, answer), key=_typed_at)
                raise
            if answer is None and not isinstance(error, RefusalError):
                log.exception("Game %d could not judge a message", self.game.id)
            _reply(answer, error)
        else:
            _reply(answer, turn)

    async def _take(self, entry: Entry) -> Turn:
        game, database = self.game, self._services.database
        if entry.action in _ENDINGS:
            # From its deadline on, a game has been played to its end, whoever presses what.
            early = entry.at < game.play.deadline
            await self._end(
                min(entry.at, game.play.deadline), stopped=early and entry.action is Action.STOP
            )
            if entry.action is Action.STOP and self._sequel:
                self._sequel.hear(entry)
        elif entry.action is Action.DELETE_DATA:
            # Without a new mark, history would give the freed words to whoever typed them second.
            if await self._confirm_heard(entry.at) and not self._inbox:
                await database.write(games.mark_heard, game.id, self._heard_until)
            if stored := await self._reload():
                self.game = self._load(stored)
                self.message.show(self.game)
        elif not (game.in_break(entry.at) or self._services.was_deleted(entry.player, entry.at)):
            return await self._play(entry)
        return Turn()

    async def _play(self, entry: Entry) -> Turn:
        game, heard_until = self.game, min(entry.at, clock.now()) - LATE_CHAT_SECONDS
        if game.wants_rating(entry.player):
            guild_id, read = game.info.place.guild_id, self._services.database.read
            entry.rating = await read(rating_of, guild_id, entry.player)
        turn = game.rule_on(entry)
        if turn.moves:
            named = turn.moves[0].player != NOBODY and game.names.get(entry.player) != entry.name
            name = entry.name if named else None
            await self._services.database.write(
                games.add_moves, game.id, turn.moves, name, heard_until
            )
            if named:
                game.names[entry.player] = entry.name
            game.play.apply(turn.moves)
            if any(move.kind is not MoveKind.MISS for move in turn.moves):
                self.message.show(game)
        self._heard_until = max(self._heard_until, heard_until)
        self.message.respond_to(entry, turn)
        return turn

    async def _catch_up(self) -> None:
        """Put the channel's history in the inbox, from the mark to the game's close."""
        services, game, connection = self._services, self.game, self._connection
        stopping = any(entry.action is Action.STOP for entry, _ in self._inbox)
        if clock.now() < self._history_retry_at and not stopping:
            raise UnavailableError("History failed a moment ago")
        # Never before the session's start, or a clock that was set back would leave a gap.
        heard_until = max(clock.now(), connection.session_start if connection.open else 0)
        entries = []
        try:
            async for message in self.message.sender.history(
                self._heard_until - CLOCK_MARGIN_SECONDS
            ):
                if (typed_at := clock.of_id(int(message["id"]))) > game.play.closes_at:
                    heard_until = typed_at
                    break
                if entry := chat_entry(message, services.own_id):
                    # History has no nicknames, and is too old to react to.
                    name = game.names.get(entry.player, entry.name)
                    entries.append(replace(entry, name=name, message_id=None))
        except DeliveryError as error:
            tried_enough = self._has_failed_for(HOLD_UP_SECONDS if self._inbox else GIVE_UP_SECONDS)
            if not (isinstance(error, RefusedError) or stopping or tried_enough):
                self._history_retry_at = clock.now() + RETRY_SECONDS
                raise
            log.warning("Game %d goes on without its missed chat: %s", game.id, error)
            if game.play.hears_chat:
                await services.database.write(games.mark_chat_missed, game.id)
                game.missed_chat = True
        await services.read_deletions()
        for entry in entries:
            self._put(entry, None)
        self._heard_until = heard_until

    async def _end(self, at: float, *, stopped: bool) -> None:
        """The only way to end. Nothing here changes until the ending is stored."""
        # Loaded afresh, since a player may have deleted their data through another process.
        if not (stored := await self._reload()):
            return
        game = self._load(replace(stored, ended_at=at, stopped=stopped))
        # Thousands of games can wait at once for the write below, each with this copy of its moves.
        del stored
        sequel = await self.kind.sequel(self._services, game) if self.kind.sequel else None
        if sequel:
            sequel = sequel.read_in(game.info.reader)
        report, closing = game.report(), game.closing_moves()
        following = await self._services.database.write(
            games.finish, game.id, at, stopped, report, sequel, clock.now(), closing
        )
        self.game = game
        self._leave(following)

    async def _reload(self) -> StoredGame | None:
        stored = await self._services.database.read(games.load, self.game.id)
        if stored is None:
            self._leave(None)
        return stored

    def _load(self, stored: StoredGame) -> Game:
        game: Game = self.kind.load(stored, self._services.hears_chat(stored.info.place))
        return game

    def _leave(self, following: StoredGame | None) -> None:
        self._ended = True
        self.message.pause()
        self.message.show(self.game)
        self._sequel = self._on_end(self, following)

    def _has_failed_for(self, seconds: float) -> bool:
        return clock.now() >= (self._failing_since or math.inf) + seconds

    async def _hold(self, error: Exception) -> None:
        """Tell whoever is waiting that their turn will come, and keep their entries."""
        temporary = isinstance(error, StorageError | DeliveryError)
        if self._failing_since is None:
            level = logging.WARNING if isinstance(error, DeliveryError) else logging.ERROR
            log.log(level, "Game %d has to wait: %s", self.game.id, error, exc_info=not temporary)
        if self._failing_since is None or not self._connection.open:
            self._failing_since = clock.now()
        if self._has_failed_for(GIVE_UP_SECONDS) and not temporary:
            with suppress(StorageError):
                await self._services.database.write(games.set_aside, self.game.id, clock.now())
                log.error("Game %d cannot end, and is set aside.", self.game.id)
                self._leave(None)
        waiting, self._inbox = self._inbox, []
        words_held = CATCHING_UP if isinstance(error, DeliveryError) else WORDS_HELD
        for entry, answer in waiting:
            if entry.action in (Action.ASK_HINT, Action.OPEN_FORM):
                _reply(answer, StorageError(str(error)))
                continue
            self._inbox.append((entry, None))
            _reply(answer, RefusalError(END_HELD if entry.action in _ENDINGS else words_held))
            if entry.message_id:
                self.message.notice(words_held)

    def _answer_leftovers(self) -> None:
        """Answer what arrived too late. The ended game judges words as late, and stores nothing."""
        while self._inbox:
            entry, answer = self._inbox.pop(0)
            if entry.action is Action.STOP and self._sequel:
                self._sequel.hear(entry)
            try:
                _reply(answer, self.game.rule_on(entry) if entry.text else Turn())
            except RefusalError as refusal:
                _reply(answer, refusal)


def _typed_at(waiting: tuple[Entry, _Answer]) -> float:
    return waiting[0].at


def _reply(answer: _Answer, outcome: Turn | Exception) -> None:
    if answer and not answer.done():
        if isinstance(outcome, Turn):
            answer.set_result(outcome)
        else:
            answer.set_exception(outcome)
