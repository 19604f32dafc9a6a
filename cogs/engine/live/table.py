"""A live game's moves: judge, commit, and only then apply and show."""

import asyncio
import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from cogs.engine import clock
from cogs.engine.live.chat import Chat
from cogs.engine.live.game import Entry, Game, Turn
from cogs.engine.live.stage import Stage
from cogs.engine.sending.channel_sender import ChannelSender, RefusedError, UnavailableError
from cogs.engine.services import Services
from core.errors import RefusalError
from core.moves import NOBODY, Move, MoveKind
from data.storage import games
from data.storage.database import StorageError

log = logging.getLogger(__name__)

Ruling = Callable[[Sequence[Move]], Turn]

HELD = "I can't save words just now. I'm holding on to them, and they'll count as soon as I can."
HELD_RETRY_SECONDS = 6
HISTORY_RETRY_SECONDS = 6
# Reading a message twice changes nothing, so the history is read from a little too early.
HISTORY_OVERLAP_SECONDS = 5
_CUSTOM_EMOJI = r"<a?:\w+:\d+>"


class WordsHeldError(RefusalError):
    def __init__(self) -> None:
        super().__init__(HELD)


@dataclass(slots=True)
class _Play:
    at: float
    name: str
    rule: Ruling
    result: Turn | Exception | None = None


class Table:
    def __init__(
        self,
        services: Services,
        game: Game,
        outlet: ChannelSender,
        message_id: int | None,
        on_change: Callable[["Table"], None],
    ) -> None:
        self.services = services
        self.stage = Stage(services, game, outlet, message_id)
        # Held while the game changes. Whoever gets it settles all that waits, in one commit.
        self.lock = asyncio.Lock()
        self._waiting: list[_Play] = []
        self._on_change = on_change
        self.armed_for = 0.0
        # Chat may have been missed, and must be read before anything newer is judged.
        self.behind = False
        # From when chat is still unread, after a try that failed.
        self.unread_since: float | None = None

    @property
    def game(self) -> Game:
        return self.stage.game

    async def play(self, at: float, name: str, rule: Ruling) -> Turn:
        """The ruling, once its moves are stored. `name` is stored only if there are any."""
        play = _Play(at, name, rule)
        self._waiting.append(play)
        async with self.lock:
            if play.result is None:
                try:
                    await self.settle()
                except StorageError as error:
                    log.error("Could not store game %d's words: %s", self.game.id, error)
        if isinstance(play.result, Turn):
            return play.result
        raise play.result or StorageError("A query that shared this one's commit failed")

    async def hear(self, chat: Chat) -> None:
        entry = self._entry(chat)
        try:
            turn = await self.play(
                entry.at, chat.author_name, lambda staged: self.game.hear(entry, staged)
            )
        except WordsHeldError:
            await self.stage.notice(HELD)
            return
        if any(move.kind is MoveKind.WORD for move in turn.moves):
            await self.stage.confirm(chat)
        if turn.notice:
            await self.stage.notice(turn.notice)

    async def settle(self) -> None:
        """Rule on all that waits, in the order it was typed. Call it holding the lock."""
        if self.behind:
            await self._read_history()
        plays, self._waiting = sorted(self._waiting, key=lambda play: play.at), []
        staged: list[Move] = []
        names: dict[int, str] = {}
        turns: list[tuple[_Play, Turn]] = []
        for play in plays:
            try:
                turn = play.rule(staged)
            except Exception as error:
                play.result = error
                continue
            turns.append((play, turn))
            staged += turn.moves
            for move in turn.moves:
                if move.player != NOBODY and self.game.names.get(move.player) != play.name:
                    names[move.player] = play.name
        if staged:
            try:
                await self.services.database.write(
                    games.add_moves, self.game.id, self.game.info.guild_id, staged, names
                )
            except StorageError as error:
                self._hold(turns, error)
                raise
            self.game.names.update(names)
            self.game.apply(staged)
            self._on_change(self)
        for play, turn in turns:
            play.result = turn

    def _hold(self, turns: list[tuple[_Play, Turn]], error: StorageError) -> None:
        held = []
        for play, turn in turns:
            if any(move.kind is MoveKind.WORD for move in turn.moves):
                play.result = WordsHeldError()
                held.append(play)
            elif turn.moves or turn.verdicts:
                # A verdict may rest on a staged word, which is not stored.
                play.result = error
            else:
                play.result = turn
        # Ahead of what came during the failed commit, which may bear the same millisecond.
        self._waiting[:0] = held
        self.services.scheduler.at(
            ("held words", self.game.id), clock.now() + HELD_RETRY_SECONDS, self.catch_up
        )

    async def catch_up(self) -> None:
        async with self.lock:
            await self.settle()

    async def _read_history(self) -> None:
        self.behind = False
        if not self.game.takes_chat or self.game.ended_at is not None:
            return
        last = max((move.at for move in self.game.moves), default=0)
        since = self.unread_since or max(self.game.info.starts_at, last - HISTORY_OVERLAP_SECONDS)
        self.unread_since = None
        try:
            await self._queue_history(since)
        except (RefusedError, UnavailableError) as error:
            log.warning("Could not read game %d's channel: %s", self.game.id, error)
            if isinstance(error, UnavailableError):
                self.unread_since = since
                due = clock.now() + HISTORY_RETRY_SECONDS
                self.services.scheduler.at(("history", self.game.id), due, self._read_again)

    async def _read_again(self) -> None:
        self.behind = True
        await self.catch_up()

    async def _queue_history(self, since: float) -> None:
        async for message in self.stage.outlet.history(since):
            chat = Chat.from_message(message)
            entry = self._entry(chat)
            if entry.at > self.game.latest_deadline:
                break
            if chat.by_member and message.edited_at is None:
                rule = partial(self.game.hear, entry)
                self._waiting.append(_Play(entry.at, chat.author_name, rule))

    def _entry(self, chat: Chat) -> Entry:
        text = chat.text
        if "<" in text:
            # Without the message content intent, a mention of the bot is what lets text through.
            own_id = self.services.client.user.id if self.services.client.user else 0
            text = re.sub(f"{_CUSTOM_EMOJI}|<@!?{own_id}>", " ", text)
        return Entry(chat.author_id, text, chat.sent_at)
