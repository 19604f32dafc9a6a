"""What a round changed: ratings, records and personal bests."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntFlag, auto


class Feat(IntFlag):
    """The first three are the server's records. All compare rounds of one size and length."""

    MOST_POINTS = auto()
    MOST_WORDS = auto()
    LONGEST_WORD = auto()
    PERSONAL_BEST = auto()


@dataclass(frozen=True, slots=True)
class Achievement:
    feat: Feat
    player: int
    points: int
    words: int
    longest_word: str | None


@dataclass(frozen=True, slots=True)
class RatingChange:
    rating: int
    change: int
    provisional: bool


@dataclass(frozen=True, slots=True)
class RoundNews:
    ratings: Mapping[int, RatingChange] = field(default_factory=dict)
    # In the order of Feat, and then best score first.
    achievements: tuple[Achievement, ...] = ()
