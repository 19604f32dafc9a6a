"""A game's answers to chat: a reaction on the message, or a notice in the channel."""

from contextlib import suppress

from cogs.engine import clock
from cogs.engine.screens import text
from cogs.engine.screens.screen import Screen
from cogs.engine.sending.channel_sender import (
    ChannelSender,
    DeliveryError,
    MessageGoneError,
    RefusedError,
    UnavailableError,
)
from cogs.engine.sending.pace import Priority
from cogs.engine.services import Services
from core.moves import Entry, Outcome
from core.phrases import Phrase

# A word that is merely wrong gets none, since it may be conversation.
REACTIONS = {
    Outcome.SCORED: "✅",
    Outcome.TAKEN: "🔁",
    Outcome.REPEATED: "🔁",
    Outcome.UNCHECKED: "⏸️",
    Outcome.TOO_RARE: "📖",
    Outcome.WRONG_CELL: "❌",
    Outcome.NO_CELL: "❓",
}
# A channel is quiet while this many guesses take longer than this.
QUIET_GUESSES, QUIET_SECONDS = 4, 3
MOST_WAITING = 2


class Feedback:
    """Both are left out when calls are short, so neither builds a queue or delays a board."""

    # These nearly always stay empty, so thousands of games share the one value.
    _blocked_by: frozenset[int] = frozenset()
    _noticed: frozenset[str] = frozenset()

    def __init__(self, services: Services) -> None:
        self._services = services
        self._guessed_at: tuple[float, ...] = ()
        self._reactions: list[tuple[Entry, Outcome]] = []
        self._may_react = True
        self._notices_waiting = 0

    def react(self, sender: ChannelSender, entry: Entry, fared: Outcome) -> bool:
        """Whether a reaction is on its way."""
        if fared not in REACTIONS:
            return False
        recent = self._guessed_at
        self._guessed_at = (*recent[1 - QUIET_GUESSES :], entry.at)
        quiet = len(recent) < QUIET_GUESSES or entry.at - recent[0] > QUIET_SECONDS
        welcome = self._may_react and entry.player not in self._blocked_by
        if not (quiet and welcome and len(self._reactions) < MOST_WAITING and sender.may_react):
            return False
        self._reactions.append((entry, fared))
        if len(self._reactions) == 1:
            self._services.scheduler.spawn(self._send_reactions(sender))
        return True

    def notice(self, sender: ChannelSender, said: Phrase) -> None:
        """Post it, unless this game already has."""
        line = text.worded(said)
        if line not in self._noticed and self._notices_waiting < MOST_WAITING:
            self._noticed |= {line}
            self._notices_waiting += 1
            self._services.scheduler.spawn(self._send_notice(sender, line))

    async def _send_reactions(self, sender: ChannelSender) -> None:
        """One at a time, since a channel takes only one in each quarter of a second."""
        while self._reactions and self._may_react:
            entry, fared = self._reactions[0]
            try:
                await sender.react(entry.message_id or 0, REACTIONS[fared])
                if fared is Outcome.SCORED:
                    self._services.meters.confirmed(clock.now() - entry.at)
            except UnavailableError:
                pass
            except MessageGoneError:
                # Each further try would count toward the ban.
                self._blocked_by |= {entry.player}
            except RefusedError:
                self._may_react = False
            finally:
                del self._reactions[0]

    async def _send_notice(self, sender: ChannelSender, line: str) -> None:
        with suppress(DeliveryError):
            await sender.post(lambda: Screen(line), Priority.BOARD, silent=True)
        self._notices_waiting -= 1
