"""How far a team has come."""

from collections import Counter
from dataclasses import dataclass

from core.boggle.round import Round

# One for each fifth of the way, and the last for the target itself.
RANKS = ("Warming up", "Rolling", "Sharp", "Brilliant", "Unstoppable", "Wordsmiths")


@dataclass(frozen=True, slots=True)
class TeamProgress:
    found: int
    target: int
    bonus_words: int
    # Unfound common words: (length, how many), shortest first.
    left: list[tuple[int, int]]

    @property
    def share(self) -> float:
        return min(self.found / self.target, 1)

    @property
    def rank(self) -> str:
        return RANKS[int(self.share * (len(RANKS) - 1))]


def progress(round_: Round) -> TeamProgress:
    found = round_.finders
    left = Counter(len(word) for word in round_.deal.common if word not in found)
    common = round_.common_found
    return TeamProgress(common, round_.target, len(found) - common, sorted(left.items()))
