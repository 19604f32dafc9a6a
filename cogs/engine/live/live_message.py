"""What a channel sees of a running game."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from cogs.engine import clock
from cogs.engine.live.game import Game, GameKind
from cogs.engine.screens import text
from cogs.engine.screens.replies import expect_public, reply
from cogs.engine.screens.screen import Screen
from cogs.engine.sending.budget import Priority
from cogs.engine.sending.channel_sender import (
    ChannelSender,
    DeliveryError,
    MessageGoneError,
    RefusedError,
    UnavailableError,
    token_of,
)
from cogs.engine.services import Services, place_of
from core.moves import Entry, MoveKind, Turn
from core.phrases import Phrase
from data.storage import games
from data.storage.database import StorageError
from data.storage.games import StoredGame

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


class LiveMessage:
    """Owns a game's message, and the reactions and notices in its channel.

    It draws the newest state at most once a second, so a slow call delays a picture and builds no
    queue. It only reads the game, and nothing waits for it. It starts paused.
    """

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
        # Follow-ups quote an interaction's first response, and look broken once it is deleted.
        self._quoted = True
        # What the message is known to show.
        self._shown: Screen | None = None
        self._moves_shown = len(game.play.moves)
        self._stale = False
        self._paused = True
        self._messages_below = 0
        self._posted_at = clock.now()
        self._next_draw_at = 0.0
        self._failures = 0
        self._unconfirmed: list[float] = []
        self._scored_at: deque[float] = deque(maxlen=QUIET_MESSAGES)
        self._may_react = True
        self._reacting = 0
        self._noticed: set[str] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._drawing: asyncio.Task[None] | None = None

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
            self._draw_soon()

    def note_deleted(self, *, with_channel: bool = False) -> None:
        self.id = None
        if with_channel:
            self.pause()
        self._draw_soon()

    def respond_to(self, entry: Entry, turn: Turn) -> None:
        """Tick a scoring message if the channel is quiet. The next draw lists its words anyway."""
        if turn.notice and self._game.info.personal:
            self.tell_player(turn.notice)
        if entry.message_id is None or self._paused:
            return
        if turn.notice:
            self.notice(turn.notice)
        if any(move.kind is MoveKind.WORD for move in turn.moves):
            recent = self._scored_at
            quiet = len(recent) < QUIET_MESSAGES or entry.at - recent[0] > QUIET_SECONDS
            recent.append(entry.at)
            if quiet and self._may_react and self._reacting < 2 and self.sender.has_plenty:
                self._reacting += 1
                self._services.scheduler.spawn(self._react(entry.message_id, entry.at))
            else:
                self._unconfirmed.append(entry.at)

    def notice(self, said: Phrase) -> None:
        """Post it, unless this game already has."""
        if (line := text.worded(said)) not in self._noticed and not self._paused:
            self._noticed.add(line)
            self._services.scheduler.spawn(self._post_notice(line))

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
        if (line := text.worded(said)) not in self._noticed:
            self._noticed.add(line)
            self._services.scheduler.spawn(self._send_private(line))

    async def answer(self, interaction: discord.Interaction) -> None:
        """Answer with the live screen, which becomes the game's message."""
        expect_public(interaction)
        await self._prepare()
        message_id = await reply(interaction, self._screen(), private=False)
        sender = self._services.sender(self._game.info.place, token_of(interaction))
        await self._replace_message(sender, message_id, None)
        self._may_react = True

    async def close(self) -> None:
        """Take the message down for good."""
        self.pause()
        if self._drawing:
            await self._drawing
        message_id, self.id = self.id, None
        if message_id:
            await _retire(self.sender, message_id, self._quoted, Priority.TIDYING)

    @property
    def _buried(self) -> bool:
        return (
            self._messages_below >= BURIED_MESSAGES
            and clock.now() - self._posted_at >= REPOST_SECONDS
        )

    async def _prepare(self) -> None:
        if self._kind.prepare:
            await self._kind.prepare(self._services, self._game)

    def _screen(self) -> Screen:
        return self._kind.live(self._game, clock.now(), self._moves_shown)

    async def _react(self, message_id: int, typed_at: float) -> None:
        try:
            await self.sender.react(message_id, ACCEPTED)
            self._services.meters.confirmed(clock.now() - typed_at)
        except (MessageGoneError, UnavailableError):
            pass
        except RefusedError:
            self._may_react = False
        finally:
            self._reacting -= 1

    async def _post_notice(self, line: str) -> None:
        with suppress(DeliveryError):
            await self.sender.post(lambda: Screen(line), Priority.ANNOUNCEMENT)

    async def _send_private(self, line: str) -> None:
        with suppress(DeliveryError):
            await self.sender.send_private(self.private_screen(line))

    def _draw_soon(self) -> None:
        self._stale = True
        if not (self._paused or self._timer or self._drawing):
            wait = min(self._next_draw_at - clock.now(), LONGEST_RETRY_SECONDS)
            self._timer = asyncio.get_running_loop().call_later(max(wait, 0), self._start_drawing)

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
            screen = self._screen()
            return screen

        posted = None
        if message_id is not None and not self._buried:
            try:
                await sender.edit(message_id, draw, Priority.BOARD, shown)
                if self.id == message_id:
                    self._shown = screen
            except MessageGoneError:
                if self.id != message_id:
                    self._stale = True
                    return
                self.id = None
        if (self.id is None or self._buried) and not self._paused:
            # A board that nobody has seen yet matters more than a change to one.
            posted = await sender.post(draw, Priority.BOARD if self.id else Priority.ANNOUNCEMENT)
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
            self._services.scheduler.spawn(
                _retire(self.sender, self.id, self._quoted, Priority.BOARD)
            )
        self.sender, self.id, self._shown, self._quoted = sender, message_id, posted, posted is None
        self._messages_below, self._posted_at = 0, clock.now()
        # The id only saves a repost after a restart, so a failure to store it is no loss.
        with suppress(StorageError):
            await self._services.database.write(
                games.set_message, self._game.id, message_id, sender.token
            )


async def _retire(sender: ChannelSender, message_id: int, quoted: bool, priority: Priority) -> None:
    with suppress(DeliveryError):
        if quoted:
            await sender.edit(message_id, lambda: RETIRED, priority)
        else:
            await sender.delete(message_id, priority)
