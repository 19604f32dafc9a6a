"""A player's own goal in the daily: named ranks, by their share of a board's common words."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from core.boggle.deal import Deal

# Each rank, and the percentage that it takes. The first steps are small, so that everyone climbs.
RANKS = (
    ("Seed", 0),
    ("Sprout", 1),
    ("Shrub", 4),
    ("Drifter", 9),
    ("Roller", 16),
    ("Tumbler", 25),
    ("Whirlwind", 40),
    ("Tornado", 65),
    ("Clean sweep", 100),
)


@dataclass(frozen=True, slots=True)
class DailyGoal:
    found: int
    common_words: int
    rank: str
    # None at the top.
    next_rank: str | None
    words_to_next: int


def goal(deal: Deal, words: Iterable[str]) -> DailyGoal:
    found, total = sum(deal.words[word].is_common for word in words), len(deal.common)
    steps = [(name, math.ceil(total * percent / 100)) for name, percent in RANKS]
    reached = [name for name, needed in steps if needed <= found]
    next_rank, needed = steps[len(reached)] if len(reached) < len(steps) else (None, found)
    return DailyGoal(found, total, reached[-1], next_rank, needed - found)
