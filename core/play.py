"""What the rules of every game share: a clock, a running tally and a table of scores."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from core.moves import Move, MoveKind
from core.standings.ranks import shared_ranks

WARNING_SECONDS = 15
# A message sent just in time is still on its way at the deadline.
ARRIVAL_SECONDS = 1


@dataclass(slots=True)
class Score:
    player: int
    rank: int
    points: int
    # In the order found.
    words: Collection[str]


def ranked(points: Mapping[int, int], words: Mapping[int, Collection[str]]) -> list[Score]:
    """Best first. Among equals, whoever scored first."""
    order = sorted(points, key=points.__getitem__, reverse=True)
    ranks = shared_ranks([points[player] for player in order])
    return [Score(p, rank, points[p], words[p]) for p, rank in zip(order, ranks, strict=True)]


class Play(ABC):
    """One game's state under its rules. Only `apply` and `end` change it, so applying the stored
    moves to a new one always rebuilds the same game."""

    # False where words are secret. Such a game never reads a channel's history.
    takes_chat = True
    # False too where Discord withholds the text of chat, and players need the form.
    hears_chat = True
    # How long after the deadline it waits for words that were sent in time.
    grace: float = ARRIVAL_SECONDS

    def __init__(self, starts_at: float, seconds: int | None) -> None:
        self.starts_at = starts_at
        # None is untimed.
        self.seconds = seconds
        self.ended_at: float | None = None
        self.stopped = False
        self.moves: list[Move] = []
        # The tally: each person's words and their face value, and who had each word first.
        self.words: dict[int, list[str]] = {}
        self.points: dict[int, int] = {}
        self.finders: dict[str, int] = {}

    @property
    @abstractmethod
    def deadline(self) -> float: ...

    @property
    def closes_at(self) -> float:
        return self.deadline + self.grace

    @property
    def warning_at(self) -> float:
        return self.deadline - (min(WARNING_SECONDS, self.seconds / 3) if self.seconds else 60)

    @abstractmethod
    def face_value(self, word: str) -> int: ...

    def apply(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.moves.append(move)
            if move.kind is MoveKind.WORD:
                player, word = move.player, move.word
                self.words.setdefault(player, []).append(word)
                self.points[player] = self.points.get(player, 0) + self.face_value(word)
                self.finders.setdefault(word, player)

    def end(self, at: float, *, stopped: bool = False) -> None:
        self.ended_at, self.stopped = at, stopped

    def is_over(self, now: float) -> bool:
        return self.ended_at is not None or now >= self.deadline

    def scores(self, now: float) -> list[Score]:
        """The table while it runs, straight from the tally."""
        return ranked(self.points, self.words)

    def next_change(self, now: float) -> float:
        """When its screen next changes with no move being made, or it closes."""
        moments = (self.starts_at, self.warning_at)
        return min([self.closes_at, *(moment for moment in moments if moment > now)])
