"""Skill ratings, by openskill."""

from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

PROVISIONAL_ROUNDS = 5

_MODEL = PlackettLuce()
_NEWCOMER = 1000
_POINTS_PER_MU = 20


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    rounds: int = 0

    @property
    def shown(self) -> int:
        return round(_NEWCOMER + _POINTS_PER_MU * (self.mu - _MODEL.mu))

    @property
    def provisional(self) -> bool:
        return self.rounds < PROVISIONAL_ROUNDS


def rate(before: Sequence[Rating], points: Sequence[int]) -> list[Rating]:
    """Each player's rating after a round. Only the order of the scores matters."""
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    after = _MODEL.rate(teams, scores=list(points))
    return [
        Rating(new.mu, new.sigma, old.rounds + 1) for old, (new,) in zip(before, after, strict=True)
    ]
