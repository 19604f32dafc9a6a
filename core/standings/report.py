"""What a finished game tells the standings."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from core.languages.language import ENGLISH
from core.tiers import Tier


class Ladder(StrEnum):
    """The leaderboard that a round counts on."""

    BOGGLE = "boggle"
    SOLO = "solo"
    DAILY = "daily"
    WORDSEARCH = "wordsearch"


RECORD_LADDERS = {Ladder.BOGGLE, Ladder.SOLO, Ladder.DAILY}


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

    @property
    def letters(self) -> int:
        return sum(len(find.word) for find in self.finds)

    def notable_words(self) -> tuple[str | None, str | None, int | None, str | None, int]:
        """The longest word, the rarest with its tier, and the best-scoring with its points."""
        if not self.finds:
            return None, None, None, None, 0
        longest = max(self.finds, key=lambda find: (len(find.word), find.tier))
        rarest = max(self.finds, key=lambda find: (find.tier, len(find.word)))
        best = max(self.finds, key=lambda find: (find.points, len(find.word), find.tier))
        return longest.word, rarest.word, int(rarest.tier), best.word, best.points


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
    # False for a round that counts on its table but moves no rating, such as one between teams.
    rated: bool = True
    language: str = ENGLISH
    # The share of the board's words that are not common.
    rare_share: float = 0.0

    def without(self, unranked: Collection[int]) -> "RoundReport":
        """The round among the others. If no winner is left, the best of two or more wins."""
        others = tuple(each for each in self.players if each.player not in unranked)
        winners = [each for each in self.players if each.won]
        if winners and len(others) >= 2 and not any(each.won for each in others):
            top = max(each.points for each in others)
            others = tuple(replace(each, won=0 < each.points == top) for each in others)
        return replace(self, players=others)

    def rated_scores(self) -> dict[int, int]:
        """Points by player. Empty unless two or more played a Boggle round from early enough."""
        scores = {each.player: each.points for each in self.players if not each.joined_late}
        return scores if self.rated and self.ladder is Ladder.BOGGLE and len(scores) >= 2 else {}
