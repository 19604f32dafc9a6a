"""What a finished game tells the standings."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from core.tiers import Tier


class Ladder(StrEnum):
    """The leaderboard that a round counts on."""

    BOGGLE = "boggle"
    SOLO = "solo"
    DAILY = "daily"
    WORDSEARCH = "wordsearch"


@dataclass(frozen=True, slots=True)
class Find:
    word: str
    points: int
    tier: Tier


@dataclass(frozen=True, slots=True)
class PlayerReport:
    player: int
    points: int
    won: bool
    words: int
    common_words: int
    # The words that may be shown to others, so no rude ones. Empty in a word search.
    finds: tuple[Find, ...] = ()
    joined_late: bool = False


@dataclass(frozen=True, slots=True)
class RoundReport:
    """People only, never the computer. `ladder` is None for an unranked round."""

    ladder: Ladder | None
    mode: str
    size: int
    seconds: int
    common_words: int
    players: tuple[PlayerReport, ...]
    # A try at the daily is a round of one player. Its words stay secret until `secret_until`.
    day: date | None = None
    day_ends_at: float = 0.0
    secret_until: float = 0.0
