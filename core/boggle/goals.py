"""A player's own goal in the daily: named ranks, by their share of a board's common words."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from core.boggle.deal import Deal
from core.phrases import Phrase, phrase_as

# Each rank, and the percentage that it takes. The first steps are small, so that everyone climbs.
RANKS = (
    # Translators: the ranks follow a tumbleweed, from a seed to the wind that carries it.
    (phrase_as("daily rank", "Seed"), 0),
    (phrase_as("daily rank", "Sprout"), 1),
    (phrase_as("daily rank", "Shrub"), 4),
    (phrase_as("daily rank", "Drifter"), 9),
    (phrase_as("daily rank", "Roller"), 16),
    (phrase_as("daily rank", "Tumbler"), 25),
    (phrase_as("daily rank", "Whirlwind"), 40),
    (phrase_as("daily rank", "Tornado"), 65),
    (phrase_as("daily rank", "Clean sweep"), 100),
)


@dataclass(frozen=True, slots=True)
class DailyGoal:
    found: int
    common_words: int
    rank: Phrase
    # None at the top.
    next_rank: Phrase | None
    words_to_next: int


def goal(deal: Deal, words: Iterable[str]) -> DailyGoal:
    found, total = sum(deal.words[word].is_common for word in words), len(deal.common)
    steps = [(name, math.ceil(total * percent / 100)) for name, percent in RANKS]
    reached = [name for name, needed in steps if needed <= found]
    next_rank, needed = steps[len(reached)] if len(reached) < len(steps) else (None, found)
    return DailyGoal(found, total, reached[-1], next_rank, needed - found)
