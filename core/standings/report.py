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

    def rated_scores(self) -> dict[int, int]:
        """Points by player. Empty unless two or more played a Boggle round from early enough."""
        scores = {each.player: each.points for each in self.players if not each.joined_late}
        return scores if self.ladder is Ladder.BOGGLE and len(scores) >= 2 else {}
