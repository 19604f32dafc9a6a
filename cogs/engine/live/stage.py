"""A game's live message. It draws the newest state, so a slow call delays a picture and no more."""

import asyncio
import contextlib
import logging
from collections import deque

from cogs.engine import clock
from cogs.engine.live.chat import Chat
from cogs.engine.live.game import Game
from cogs.engine.screens.screen import Screen
from cogs.engine.sending.budget import Priority
from cogs.engine.sending.channel_sender import (
    ChannelSender,
    DeliveryError,
    MessageGoneError,
    RefusedError,
    UnavailableError,
)
from cogs.engine.services import Services
from data.storage import games
from data.storage.database import StorageError

log = logging.getLogger(__name__)

DRAW_SECONDS = 1.0
LONGEST_RETRY_SECONDS = 30
# About as many messages as push the board off a phone with its keyboard up.
BURIED_MESSAGES = 6
REPOST_SECONDS = 4
# A channel is quiet while this many scoring messages take longer than this.
QUIET_MESSAGES, QUIET_SECONDS = 4, 3
ACCEPTED = "✅"
RETIRED = Screen("-# 🎲 The board has moved down.")


class Stage:
    def __init__(
        self, services: Services, game: Game, outlet: ChannelSender, message_id: int | None
    ) -> None:
        self._services = services
        self.game = game
        self.outlet = outlet
        self.message_id = message_id
        # Follow-ups quote an interaction's first response, and look broken once it is deleted.
        self._quoted = True
        # What the live message is known to show.
        self._shown: Screen | None = None
        self._stale = False
        self._silent = False
        self._messages_below = 0
        self._posted_at = clock.now()
        self._next_draw_at = 0.0
        self._failures = 0
        self._moves_shown = len(game.moves)
        self._unconfirmed: list[float] = []
        self._scored_at: deque[float] = deque(maxlen=QUIET_MESSAGES)
        self._may_react = True
        self._reacting = 0
        self._noticed: set[str] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._drawing: asyncio.Task[None] | None = None

    def screen(self) -> Screen:
        return self.game.live(clock.now(), self._moves_shown)

    def refresh(self) -> None:
        """Draw soon. However often it is asked, it draws once a second."""
        self._stale = True
        if not (self._silent or self._timer or self._drawing):
            wait = min(self._next_draw_at - clock.now(), LONGEST_RETRY_SECONDS)
            self._timer = asyncio.get_running_loop().call_later(max(wait, 0), self._start_drawing)

    def note_message(self) -> None:
        self._messages_below += 1
        if self._buried:
            self.refresh()

    def resurface(self) -> None:
        """Come back to the bottom of the channel, if anything is below."""
        if self._messages_below:
            self._messages_below, self._posted_at = BURIED_MESSAGES, 0
        self.refresh()

    def lose_message(self) -> None:
        self.message_id = None
        self.refresh()

    def silence(self) -> None:
        self._silent = True
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def confirm(self, chat: Chat) -> None:
        """Tick a scoring message if the channel is quiet. The next draw lists its words anyway."""
        sent_at = chat.sent_at
        recent = self._scored_at
        quiet = len(recent) < QUIET_MESSAGES or sent_at - recent[0] > QUIET_SECONDS
        recent.append(sent_at)
        if not (quiet and self._may_react and self._reacting < 2 and not self._silent):
            self._unconfirmed.append(sent_at)
            return
        self._reacting += 1
        try:
            if await self.outlet.react(chat.id, ACCEPTED):
                self._services.meters.confirmed(clock.now() - sent_at)
            else:
                self._unconfirmed.append(sent_at)
        except (MessageGoneError, UnavailableError):
            pass
        except RefusedError:
            self._may_react = False
        finally:
            self._reacting -= 1

    async def notice(self, text: str) -> None:
        if text not in self._noticed and not self._silent:
            self._noticed.add(text)
            with contextlib.suppress(DeliveryError):
                await self.outlet.post(lambda: Screen(text), Priority.ANNOUNCEMENT)

    async def adopt(
        self,
        outlet: ChannelSender,
        message_id: int,
        *,
        quoted: bool = True,
        shown: Screen | None = None,
    ) -> None:
        """Make a message that was just sent the live one, and retire the one before."""
        old_outlet, old_id, was_quoted = self.outlet, self.message_id, self._quoted
        self.outlet, self.message_id, self._quoted = outlet, message_id, quoted
        self._shown = shown
        self._messages_below, self._posted_at = 0, clock.now()
        # The id only saves a repost after a restart, so a failure to store it is no loss.
        with contextlib.suppress(StorageError):
            await self._services.database.write(
                games.set_message, self.game.id, message_id, outlet.token
            )
        if old_id:
            # The next draw does not wait for this, but takes turns with it, so none pile up.
            self._services.scheduler.spawn(_retire(old_outlet, old_id, was_quoted, Priority.BOARD))

    def wake(self) -> None:
        """Draw again after a silence: someone asked for the board, and it was delivered."""
        self._silent, self._may_react = False, True
        if self._stale:
            self.refresh()

    async def close(self) -> None:
        self.silence()
        if self._drawing:
            await self._drawing
        message_id, self.message_id = self.message_id, None
        if message_id:
            await _retire(self.outlet, message_id, self._quoted, Priority.TIDYING)

    @property
    def _buried(self) -> bool:
        rested = clock.now() - self._posted_at >= REPOST_SECONDS
        return self._messages_below >= BURIED_MESSAGES and rested

    def _start_drawing(self) -> None:
        self._timer = None
        self._drawing = self._services.scheduler.spawn(self._draw())

    async def _draw(self) -> None:
        self._stale = False
        self._next_draw_at = clock.now() + DRAW_SECONDS
        try:
            await self._put_on_screen()
            self._failures = 0
        except UnavailableError as error:
            log.warning("Could not draw game %d: %s", self.game.id, error)
            self._stale = True
            self._next_draw_at = clock.now() + min(2**self._failures, LONGEST_RETRY_SECONDS)
            self._failures += 1
        except RefusedError as error:
            log.warning("Game %d goes on unseen: %s", self.game.id, error)
            self.silence()
        finally:
            self._drawing = None
            if self._stale:
                self.refresh()

    async def _put_on_screen(self) -> None:
        await self.game.prepare_live()
        outlet, message_id = self.outlet, self.message_id
        shown, self._shown = self._shown, None
        moves, waits, screen = 0, 0, Screen()

        def draw() -> Screen:
            nonlocal moves, waits, screen
            moves, waits = len(self.game.moves), len(self._unconfirmed)
            screen = self.screen()
            return screen

        posted = None
        if message_id is not None and not self._buried:
            try:
                await outlet.edit(message_id, draw, Priority.BOARD, shown)
                if self.message_id == message_id:
                    self._shown = screen
            except MessageGoneError:
                if self.message_id != message_id:
                    self._stale = True
                    return
                self.message_id = None
        if (self.message_id is None or self._buried) and not self._silent:
            # A board that nobody has seen yet matters more than a change to one.
            priority = Priority.BOARD if self.message_id else Priority.ANNOUNCEMENT
            posted = await outlet.post(draw, priority)
        self._moves_shown = moves
        for sent_at in self._unconfirmed[:waits]:
            self._services.meters.confirmed(clock.now() - sent_at)
        del self._unconfirmed[:waits]
        if posted:
            await self.adopt(outlet, posted, quoted=False, shown=screen)


async def _retire(outlet: ChannelSender, message_id: int, quoted: bool, priority: Priority) -> None:
    with contextlib.suppress(DeliveryError):
        if quoted:
            await outlet.edit(message_id, lambda: RETIRED, priority)
        else:
            await outlet.delete(message_id, priority)
