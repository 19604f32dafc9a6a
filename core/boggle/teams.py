"""Sides in a round between teams, and which one a newcomer joins."""

from collections.abc import Collection
from statistics import fmean
from typing import NamedTuple, Self

TEAM_COUNTS = range(2, 5)


class Seat(NamedTuple):
    """A player's side, counted from 1, and their rating when they joined it."""

    side: int
    rating: int

    def __str__(self) -> str:
        return f"{self.side} {self.rating}"

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(*map(int, text.split()))


def seat_for(rating: int, seats: Collection[Seat], teams: int) -> Seat:
    """On one of the smallest sides: the weakest for a strong player, and the other way round."""
    lead = rating - fmean([rating, *(seat.rating for seat in seats)])

    def cost(side: int) -> tuple[int, float]:
        ratings = [seat.rating for seat in seats if seat.side == side]
        return len(ratings), lead * sum(ratings)

    return Seat(min(range(1, teams + 1), key=cost), rating)
