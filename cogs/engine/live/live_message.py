"""What a channel sees of a running game."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from cogs.engine import clock
from cogs.engine.live.feedback import Feedback
from cogs.engine.live.game import Game, GameKind
from cogs.engine.screens import text
from cogs.engine.screens.replies import expect_public, reply
from cogs.engine.screens.screen import Screen
from cogs.engine.sending.channel_sender import (
    ChannelSender,
    ContentRefusedError,
    DeliveryError,
    MessageGoneError,
    RefusedError,
    UnavailableError,
    token_of,
)
from cogs.engine.sending.pace import Priority
from cogs.engine.services import Services, place_of
from core.languages.language import Language
from core.moves import Entry, Outcome, Turn
from core.phrases import Phrase, speak, speaking, tr
from data.storage import games
from data.storage.database import StorageError
from data.storage.games import StoredGame

log = logging.getLogger(__name__)

DRAW_SECONDS = 1.0
LONGEST_RETRY_SECONDS = 30
# About as many messages as push the board off a phone, and the least time between reposts.
BURIED_MESSAGES = 6
REPOST_SECONDS = 4
# A private notice that has waited this long would no longer be true.
STALE_NOTICE_SECONDS = 5
# The same with its keyboard up. That is worth the calls only while they are plentiful.
CROWDED_MESSAGES, QUICK_REPOST_SECONDS = 2, 2
JUDGING_SECONDS = 0.15


class LiveMessage:
    """Owns a game's message, and whatever else the game says.

    It draws the newest state at most once a second, so a slow call delays a picture and builds no
    queue. It only reads the game, and nothing waits for it. It starts paused.
    """

    _told_player: frozenset[str] = frozenset()

    def __init__(
        self, services: Services, kind: GameKind[Any], game: Game, stored: StoredGame
    ) -> None:
        self._services = services
        self._kind = kind
        self._game = game
        self.sender = services.sender(stored.info.place, stored.token)
        self.id = stored.message_id
        # Where the game's player was last seen, if it is personal.
        self.player_channel = stored.info.place.channel_id
        # Messages to blank and not delete. Follow-ups quote an interaction's first response, and
        # a form may fail once the message that opened it is gone.
        self._must_stay = {self.id}
        # The controls and files that the message is known to show.
        self._shown: Screen | None = None
        self._moves_shown = len(game.play.moves)
        self._has_shown = self.id is not None
        self._stale = False
        self._paused = True
        self._messages_below = 0
        self._posted_at = clock.now()
        self._next_draw_at = 0.0
        self._failures = 0
        self._unconfirmed: list[float] = []
        self._may_repost = True
        self._feedback = Feedback(services)
        self._timer: asyncio.TimerHandle | None = None
        self._drawing: asyncio.Task[None] | None = None

    @property
    def reader(self) -> Language:
        return self._services.reader_of(self._game.info)

    def show(self, game: Game, *, resurface: bool = False) -> None:
        """Draw this state soon. To resurface is to come back below any later message."""
        self._game = game
        if resurface and self._messages_below:
            self._messages_below, self._posted_at = BURIED_MESSAGES, 0
        self._draw_soon()

    def pause(self) -> None:
        self._paused = True
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def resume(self) -> None:
        """A personal game is drawn only in its player's private answers, so it stays paused."""
        self._paused = self._game.info.personal
        if self._stale or self.id is None:
            self._draw_soon()

    def note_message(self) -> None:
        self._messages_below += 1
        if self._buried:
            # The message may hold a word, which can then share the call.
            self._draw_soon(not_before=JUDGING_SECONDS)

    def note_form_opened(self, message_id: int) -> None:
        self._must_stay.add(message_id)

    def note_deleted(self, *, with_channel: bool = False) -> None:
        self.id = None
        if with_channel:
            self.pause()
        self._draw_soon()

    def respond_to(self, entry: Entry, turn: Turn) -> None:
        """Words that get no reaction are confirmed by the next draw, which lists them."""
        if turn.notice and self._game.info.personal:
            self.tell_player(turn.notice)
        if entry.message_id is None or self._paused:
            return
        if turn.notice:
            self.notice(turn.notice)
        reacting = turn.fared and self._feedback.react(self.sender, entry, turn.fared)
        if turn.fared is Outcome.SCORED and not reacting:
            self._unconfirmed.append(entry.at)

    def notice(self, said: Phrase) -> None:
        if not self._paused:
            with speaking(self.reader):
                self._feedback.notice(self.sender, said)

    def follow(self, interaction: discord.Interaction) -> None:
        """Reach a personal game's player through this interaction, which has been answered."""
        if self._game.info.personal:
            self.sender = self._services.sender(place_of(interaction), token_of(interaction))
            self.player_channel = place_of(interaction).channel_id

    def private_screen(self, line: str) -> Screen:
        """A personal game as its player sees it, under a line."""
        screen = self._kind.receipt(self._game, self._game.info.starter_id, (), clock.now())
        return replace(screen, text=f"{line}\n{screen.text}".strip())

    def tell_player(self, said: Phrase) -> None:
        """Say it privately and once, over the game, which a new message would push out of view."""
        with speaking(self.reader):
            if (line := text.worded(said)) not in self._told_player:
                self._told_player |= {line}
                self._services.scheduler.spawn(self._send_private(line))

    async def answer(self, interaction: discord.Interaction) -> None:
        """Answer with the live screen, which becomes the game's message."""
        expect_public(interaction)
        await self._prepare()
        message_id = await reply(interaction, self._screen(), private=False)
        sender = self._services.sender(self._game.info.place, token_of(interaction))
        await self._replace_message(sender, message_id, None)
        self._may_repost = True

    async def close(self) -> None:
        """Take the message down for good."""
        self.pause()
        if self._drawing:
            await self._drawing
        message_id, self.id = self.id, None
        if message_id:
            await self._retire(self.sender, message_id)

    @property
    def _buried(self) -> bool:
        """Whether to post it again below the chat. That gives way when calls are short."""
        below, age = self._messages_below, clock.now() - self._posted_at
        due = (below >= BURIED_MESSAGES and age >= REPOST_SECONDS) or (
            below >= CROWDED_MESSAGES
            and age >= QUICK_REPOST_SECONDS
            and self._game.follows_chat
            and self.sender.may_react
        )
        return due and self._may_repost and self.sender.may_repost

    async def _prepare(self) -> None:
        if self._kind.prepare:
            await self._kind.prepare(self._services, self._game)

    def _screen(self) -> Screen:
        return self._kind.live(self._game, clock.now(), self._moves_shown)

    async def _send_private(self, line: str) -> None:
        with suppress(DeliveryError, TimeoutError):
            async with asyncio.timeout(STALE_NOTICE_SECONDS):
                await self.sender.send_private(self.private_screen(line))

    def _draw_soon(self, not_before: float = 0) -> None:
        self._stale = True
        if not (self._paused or self._timer or self._drawing):
            wait = min(self._next_draw_at - clock.now(), LONGEST_RETRY_SECONDS)
            wait = self._services.pacer.gathered(max(wait, not_before))
            self._timer = asyncio.get_running_loop().call_later(wait, self._start_drawing)

    def _start_drawing(self) -> None:
        self._timer = None
        self._drawing = self._services.scheduler.spawn(self._draw())

    async def _draw(self) -> None:
        speak(self.reader)
        self._stale = False
        self._next_draw_at = clock.now() + DRAW_SECONDS
        try:
            await self._put_on_screen()
            self._failures = 0
        except (UnavailableError, ContentRefusedError) as error:
            log.warning("Could not draw game %d: %s", self._game.id, error)
            self._stale = True
            self._next_draw_at = clock.now() + min(2**self._failures, LONGEST_RETRY_SECONDS)
            self._failures += 1
        except RefusedError as error:
            log.warning("Game %d goes on unseen: %s", self._game.id, error)
            self.pause()
        finally:
            self._drawing = None
            if self._stale:
                self._draw_soon()

    async def _put_on_screen(self) -> None:
        await self._prepare()
        sender, message_id = self.sender, self.id
        shown, self._shown = self._shown, None
        moves, waits, screen = 0, 0, Screen()

        def draw() -> Screen:
            nonlocal moves, waits, screen
            moves, waits = len(self._game.play.moves), len(self._unconfirmed)
            whole = self._screen()
            screen = Screen(controls=whole.controls, uploads=whole.uploads)
            return whole

        posted = None
        if message_id is not None and self._buried:
            try:
                posted = await sender.post(draw, Priority.REPOST, silent=True)
            except RefusedError:
                self._may_repost = False
            except UnavailableError:
                self._posted_at = clock.now() + LONGEST_RETRY_SECONDS
        if message_id is not None and not posted:
            try:
                await sender.edit(message_id, draw, Priority.BOARD, shown)
                if self.id == message_id:
                    self._shown = screen
            except MessageGoneError:
                if self.id != message_id:
                    self._stale = True
                    return
                self.id = None
        if self.id is None and not (posted or self._paused):
            # A board that nobody can see matters more than a change to one.
            posted = await sender.post(draw, Priority.ANNOUNCEMENT, silent=self._has_shown)
        self._moves_shown = moves
        for typed_at in self._unconfirmed[:waits]:
            self._services.meters.confirmed(clock.now() - typed_at)
        del self._unconfirmed[:waits]
        if posted:
            await self._replace_message(sender, posted, screen)

    async def _replace_message(
        self, sender: ChannelSender, message_id: int, posted: Screen | None
    ) -> None:
        """Make a new message the live one. `posted` is None where it answered an interaction."""
        if self.id:
            self._services.scheduler.spawn(self._retire(self.sender, self.id))
        self.sender, self.id = sender, message_id
        self._shown = posted
        if posted is None:
            self._must_stay.add(message_id)
        self._messages_below, self._posted_at, self._has_shown = 0, clock.now(), True
        # The id only saves a repost after a restart, so a failure to store it is no loss.
        with suppress(StorageError):
            await self._services.database.write(
                games.set_message, self._game.id, message_id, sender.token
            )

    async def _retire(self, sender: ChannelSender, message_id: int) -> None:
        with suppress(DeliveryError):
            if message_id in self._must_stay:
                with speaking(self.reader):
                    moved = Screen("-# 🎲 " + tr("The board has moved down."))
                await sender.edit(message_id, lambda: moved, Priority.TIDYING)
            else:
                await sender.delete(message_id, Priority.TIDYING)
