"""Skill ratings: Weng and Lin's Bradley-Terry update, in which every pair of players is a duel.

Two rules keep a second account from paying. The expected result reaches certainty at a lead of
`SURE_LEAD`, so a win from that far ahead gains nothing. And a provisional player moves no
settled rating, so fresh accounts gain nothing either.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

PROVISIONAL_ROUNDS = 5
SURE_LEAD = 400

_NEWCOMER, _POINTS_PER_MU = 1000, 20
# The model's usual constants: a newcomer's skill and its uncertainty, how much a player's form
# varies from round to round, and how much their skill may drift between rounds.
_MU, _SIGMA, _FORM, _DRIFT = 25, 25 / 3, 25 / 6, 25 / 300


@dataclass(frozen=True, slots=True)
class Rating:
    """A skill `mu` with its uncertainty `sigma`, after so many rated rounds."""

    mu: float = _MU
    sigma: float = _SIGMA
    rounds: int = 0

    @property
    def shown(self) -> int:
        return round(_NEWCOMER + _POINTS_PER_MU * (self.mu - _MU))

    @property
    def provisional(self) -> bool:
        return self.rounds < PROVISIONAL_ROUNDS


def rate(before: Sequence[Rating], points: Sequence[int]) -> list[Rating]:
    """Each player's rating after a round. Only the order of the scores matters."""
    everyone = [
        (seat, old.mu, old.sigma**2 + _DRIFT**2, score)
        for seat, (old, score) in enumerate(zip(before, points, strict=True))
    ]
    settled = [each for each in everyone if not before[each[0]].provisional]
    slope = _POINTS_PER_MU / SURE_LEAD / 2
    # A round weighs as much as one duel, however many play.
    weight = 1 / (len(before) - 1)
    after = []
    for old, (seat, mu, variance, score) in zip(before, everyone, strict=True):
        surprise = information = 0.0
        for other, other_mu, other_variance, other_score in (
            everyone if old.provisional else settled
        ):
            if other != seat:
                spread = sqrt(variance + other_variance + 2 * _FORM**2)
                expected = min(1, max(0, 0.5 + (mu - other_mu) * slope))
                result = 0.5 if score == other_score else score > other_score
                surprise += (result - expected) / spread
                information += expected * (1 - expected) / spread**3
        sigma = sqrt(variance * (1 - weight * information * variance**1.5))
        after.append(Rating(mu + weight * surprise * variance, sigma, old.rounds + 1))
    return after
