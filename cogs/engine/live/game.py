"""What a game gives the host: rulings on what members type, and pictures of its state."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from cogs.engine.screens import text
from cogs.engine.screens.screen import Form, Screen
from core.moves import COMPUTER, Move
from core.standings.report import RoundReport
from data.storage.games import NewGame, StoredGame
from data.storage.standings import RoundNews

WARNING_SECONDS = 15
# A message sent just in time is still on its way at the deadline.
ARRIVAL_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class Entry:
    """Something that a member typed. `at` is Discord's time for it, not the time it arrived."""

    player: int
    text: str
    at: float
    by_form: bool = False


@dataclass(frozen=True, slots=True)
class Turn:
    """A ruling. Nobody sees it until its moves are stored."""

    moves: Sequence[Move] = ()
    # For the member alone, after a form or /guess.
    verdicts: Sequence[str] = ()
    # For the channel, after chat. The same notice is not repeated.
    notice: str = ""


class Game(ABC):
    """Built from what is stored, so a restart builds the same game. Only `apply` and `end` change
    it. Rulings are given `staged`: moves that come first and are not applied yet."""

    def __init__(self, stored: StoredGame) -> None:
        self.id = stored.id
        self.info = stored.info
        self.names = dict(stored.names or {})
        self.ended_at = stored.ended_at
        self.stopped = stored.stopped

    @property
    @abstractmethod
    def moves(self) -> Sequence[Move]: ...

    @property
    @abstractmethod
    def deadline(self) -> float: ...

    @property
    def latest_deadline(self) -> float:
        """No word typed after this can count, whatever else is played."""
        return self.deadline

    @property
    def closes_at(self) -> float:
        """When it is scored."""
        return self.deadline + ARRIVAL_SECONDS

    @property
    def warning_at(self) -> float:
        return self.deadline - WARNING_SECONDS

    @property
    def takes_chat(self) -> bool:
        return True

    @property
    @abstractmethod
    def scorers(self) -> Sequence[int]:
        """The people who would lose something if it were stopped."""

    def next_change(self, now: float) -> float:
        """When the live screen next changes by itself, or the game closes."""
        changes = (self.info.starts_at, self.warning_at)
        return min([self.closes_at, *(moment for moment in changes if moment > now)])

    def name(self, player: int) -> str:
        return "🤖 Computer" if player == COMPUTER else text.name(self.names.get(player, ""))

    def end(self, at: float, *, stopped: bool) -> None:
        self.ended_at, self.stopped = at, stopped

    @abstractmethod
    def apply(self, moves: Sequence[Move]) -> None: ...

    @abstractmethod
    def hear(self, entry: Entry, staged: Sequence[Move]) -> Turn:
        """Rule on a chat message, which is most often just chat."""

    @abstractmethod
    def enter(self, entry: Entry, staged: Sequence[Move]) -> Turn:
        """Rule on a form or /guess, with a verdict for each word. The game may have ended."""

    def join(self, entry: Entry, staged: Sequence[Move]) -> Turn:
        """Note that a member opened the form."""
        return Turn()

    @abstractmethod
    def form(self, now: float) -> Form:
        """The Guess button, `guess:ID`, opens it. Its route is `enter:ID`."""

    @abstractmethod
    def receipt(self, player: int, verdicts: Sequence[str], now: float) -> Screen:
        """The private answer to a form or /guess."""

    @abstractmethod
    def live(self, now: float, moves_shown: int) -> Screen:
        """The channel's message. It confirms every word after the first `moves_shown` moves."""

    async def prepare_live(self) -> None:  # noqa: B027
        """Get ready whatever `live` needs that is slow to make, such as a picture."""

    @abstractmethod
    def report(self) -> RoundReport | None: ...

    @abstractmethod
    async def results(self, outcome: RoundNews) -> Screen:
        """Its first control's route must hold the game's id, and be on no other message."""

    async def sequel(self) -> NewGame | None:
        """The game that takes this one's place when it ends."""
        return None
