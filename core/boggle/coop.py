"""How far a team has come."""

from dataclasses import dataclass

from core.boggle.round import Round

# One for each fifth of the way, and the last for the target itself.
RANKS = ("Warming up", "Rolling", "Sharp", "Brilliant", "Unstoppable", "Wordsmiths")


@dataclass(frozen=True, slots=True)
class TeamProgress:
    found: int
    target: int
    bonus_words: int

    @property
    def share(self) -> float:
        return min(self.found / self.target, 1)

    @property
    def rank(self) -> str:
        return RANKS[int(self.share * (len(RANKS) - 1))]


def progress(round_: Round) -> TeamProgress:
    common = round_.common_found
    return TeamProgress(common, round_.target, len(round_.finders) - common)
