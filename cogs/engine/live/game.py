"""What a feature gives the engine to add a kind of game."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from cogs.engine.screens import text
from cogs.engine.screens.screen import Form, Screen
from cogs.engine.services import Services
from core.moves import COMPUTER, Entry, Move, Turn, Verdict
from core.phrases import Markup, tr
from core.play import Play
from core.standings.report import Ladder, RoundReport
from data.storage.games import NewGame, StoredGame


class Game(ABC):
    """A stored game put under its rules. It knows no screen, and makes no call or query."""

    def __init__(self, stored: StoredGame, play: Play) -> None:
        self.id = stored.id
        self.info = stored.info
        self.names = dict(stored.names)
        self.missed_chat = stored.missed_chat
        self.play = play
        play.apply(stored.moves)
        if stored.ended_at is not None:
            play.end(stored.ended_at, stopped=stored.stopped)

    @abstractmethod
    def rule_on(self, entry: Entry) -> Turn:
        """Changes nothing. Chat can be heard twice, and must give no moves the second time."""

    @abstractmethod
    def report(self) -> RoundReport | None:
        """What the ended game adds to the standings."""

    def closing_moves(self) -> Sequence[Move]:
        """What the ended game stores with its ending."""
        return ()

    @property
    def scorers(self) -> Collection[int]:
        """The people who would lose something if it were stopped."""
        return self.play.words

    @property
    def follows_chat(self) -> bool:
        """Whether its message should keep right below the chat, above a phone's keyboard."""
        return False

    def wants_rating(self, player: int) -> bool:
        """Whether this player's next entry must carry their rating."""
        return False

    def ranked_on(self, ladder: Ladder | None) -> Ladder | None:
        """A game counts only if it was played to its end in a server, with every word heard."""
        whole = self.info.place.in_server and not (self.play.stopped or self.missed_chat)
        return ladder if whole else None

    def in_break(self, now: float) -> bool:
        """Whether it is a match's next round, and its board is not shown yet."""
        return bool(self.info.follows) and now < self.info.starts_at

    def name(self, player: int) -> Markup:
        return Markup(
            "🤖 " + tr("Computer") if player == COMPUTER else text.name(self.names.get(player, ""))
        )


G = TypeVar("G", bound=Game)


@dataclass(frozen=True, slots=True)
class GameKind(Generic[G]):
    """All that the engine knows of a kind of game."""

    name: str
    # From what is stored, and whether the bot is sent the text of chat there.
    load: Callable[[StoredGame, bool], G]
    # The channel's message at a time. It lists the words of all moves after the given number.
    live: Callable[[G, float, int], Screen]
    # The route `guess:ID` opens it, and its own is `enter:ID`.
    form: Callable[[G], Form]
    # A player's private answer to a form or /guess.
    receipt: Callable[[G, int, Sequence[Verdict], float], Screen]
    # The route of its first control must hold the game's id, and be on no other message.
    results: Callable[[Services, G], Awaitable[Screen]]
    # Makes ready what `live` needs and is slow to make, such as a picture.
    prepare: Callable[[Services, G], Awaitable[None]] | None = None
    # The game that takes an ended one's place, if any does.
    sequel: Callable[[Services, G], Awaitable[NewGame | None]] | None = None
