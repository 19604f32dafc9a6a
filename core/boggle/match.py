"""A match: rounds with the same options, whose points add up. A single round is a match of one."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from core.boggle.computer import Level
from core.boggle.round import Round, Rules
from core.boggle.scoring import final_scores, team_scores
from core.boggle.sizes import Density
from core.moves import COMPUTER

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
    teams: int = 0
    # Whether the board is shown as dice. Each round takes it from the server's settings.
    picture: bool = False
    language: str | None = None

    def rules(self, seed: int = 0) -> Rules:
        seconds = None if self.untimed else self.seconds
        computer = Level(self.computer) if self.computer else None
        return Rules(self.mode or "race", seconds, computer, seed, self.teams)


@dataclass(frozen=True, slots=True)
class MatchPoints:
    """Points by player and by side."""

    players: Counter[int]
    sides: Counter[int]


class Match:
    """A match as it stands at one of its rounds. Rounds are known by their ids."""

    def __init__(self, round_: Round, round_id: int, rounds: int, before: "Match | None") -> None:
        self._round, self._round_id = round_, round_id
        self.rounds = rounds
        self.earlier: dict[int, MatchPoints] = before.by_round() if before else {}
        self.number = len(self.earlier) + 1

    @property
    def continues(self) -> bool:
        """Whether the round, once ended, leads to another. A match stops when nobody plays."""
        return self.number < self.rounds and bool(self._round.words) and not self._round.stopped

    @property
    def round_ids(self) -> list[int]:
        return [*self.earlier, self._round_id]

    def by_round(self) -> dict[int, MatchPoints]:
        players, sides = (
            Counter({score.player: score.points for score in scores})
            for scores in (final_scores(self._round), team_scores(self._round))
        )
        return self.earlier | {self._round_id: MatchPoints(players, sides)}

    def totals(self, counted: Mapping[int, Collection[int]]) -> MatchPoints:
        """`counted` gives the people whose result in each round stands, and was not voided."""
        totals = MatchPoints(Counter(), Counter())
        for round_id, each in self.by_round().items():
            if people := counted.get(round_id):
                kept = {COMPUTER, *people}
                totals.players.update({p: n for p, n in each.players.items() if p in kept})
                totals.sides.update(each.sides)
        return totals
