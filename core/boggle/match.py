"""A match: rounds with the same options, whose points add up. A single round is a match of one."""

from collections import Counter
from dataclasses import dataclass

from core.boggle.computer import Level
from core.boggle.round import Round, Rules
from core.boggle.scoring import final_scores
from core.boggle.sizes import Density

BREAK_SECONDS = 15


@dataclass(frozen=True, slots=True)
class RoundOptions:
    """What carries over to a match's next round and to a rematch. None is the server's default."""

    mode: str | None = None
    size: int | None = None
    seconds: int | None = None
    untimed: bool = False
    computer: str | None = None
    rounds: int = 1
    min_length: int | None = None
    density: str = Density.NORMAL

    def rules(self, seed: int = 0) -> Rules:
        seconds = None if self.untimed else self.seconds
        return Rules(
            self.mode or "race", seconds, Level(self.computer) if self.computer else None, seed
        )


class Match:
    """A match as it stands at one of its rounds."""

    def __init__(self, round_: Round, rounds: int, before: "Match | None") -> None:
        self._round = round_
        self.rounds = rounds
        self.number: int = before.number + 1 if before else 1
        self.earlier_points: Counter[int] = before.points() if before else Counter()

    @property
    def continues(self) -> bool:
        """Whether the round, once ended, leads to another. A match stops when nobody plays."""
        return self.number < self.rounds and bool(self._round.words) and not self._round.stopped

    def points(self) -> Counter[int]:
        points = Counter(self.earlier_points)
        points.update({score.player: score.points for score in final_scores(self._round)})
        return points
