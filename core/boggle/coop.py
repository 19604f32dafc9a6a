"""How far a team has come."""

from dataclasses import dataclass

from core.boggle.round import Round
from core.phrases import Phrase, phrase_as

# One for each fifth of the way, and the last for the target itself.
RANKS = (
    phrase_as("co-op rank", "Warming up"),
    phrase_as("co-op rank", "Rolling"),
    phrase_as("co-op rank", "Sharp"),
    phrase_as("co-op rank", "Brilliant"),
    phrase_as("co-op rank", "Unstoppable"),
    phrase_as("co-op rank", "Wordsmiths"),
)


@dataclass(frozen=True, slots=True)
class TeamProgress:
    found: int
    target: int
    bonus_words: int

    @property
    def share(self) -> float:
        return min(self.found / self.target, 1)

    @property
    def rank(self) -> Phrase:
        return RANKS[int(self.share * (len(RANKS) - 1))]


def progress(round_: Round) -> TeamProgress:
    common = round_.common_found
    return TeamProgress(common, round_.target, len(round_.finders) - common)
