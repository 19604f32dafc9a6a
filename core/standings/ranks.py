"""Ranking members: shared ranks, and the pages of a leaderboard."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from core.standings.periods import Period
from core.standings.report import Ladder

PAGE_SIZE = 10


class Order(StrEnum):
    POINTS = "points"
    WINS = "wins"
    RATING = "rating"
    BEST = "best"


@dataclass(frozen=True, slots=True)
class TableChoice:
    """Which leaderboard to show. An integer `period` is a season's number."""

    ladder: Ladder
    period: Period | int
    order: Order


@dataclass(frozen=True, slots=True)
class Totals:
    """One member's totals on a ladder. `rating` is from their last rated round of the period."""

    user_id: int
    name: str
    points: int
    wins: int
    rounds: int
    best: int
    rating: int | None
    provisional: bool


def entries_from(rows: str) -> list[Totals]:
    """From a JSON array of arrays, which is cheap to hand to another thread or process."""
    entries = [Totals(*row) for row in json.loads(rows)]
    return sorted(entries, key=lambda entry: (-entry.points, entry.user_id))


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    entry: Totals


@dataclass(frozen=True, slots=True)
class Page:
    """One page of a leaderboard. `own` is the viewer's row, whichever page it is on."""

    number: int
    pages: int
    players: int
    places: tuple[Row, ...]
    own: Row | None


def shared_ranks(scores: Sequence[float]) -> list[int]:
    """The rank of each score, given best first. Ties share one: 1, 1, 3."""
    first_place: dict[float, int] = {}
    return [first_place.setdefault(score, place) for place, score in enumerate(scores, 1)]
