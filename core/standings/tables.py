"""A leaderboard: what is asked for, and what comes back."""

import json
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
class Table:
    """A period that is a number is that season."""

    ladder: Ladder
    period: Period | int
    order: Order


@dataclass(frozen=True, slots=True)
class Entry:
    """One member's totals on a ladder. `rating` is from their last rated round of the period."""

    user_id: int
    name: str
    points: int
    wins: int
    rounds: int
    best: int
    rating: int | None
    provisional: bool


def entries_from(rows: str) -> list[Entry]:
    """From a JSON array of arrays, which is cheap to hand to another thread or process."""
    entries = [Entry(*row) for row in json.loads(rows)]
    return sorted(entries, key=lambda entry: (-entry.points, entry.user_id))


@dataclass(frozen=True, slots=True)
class Place:
    rank: int
    entry: Entry


@dataclass(frozen=True, slots=True)
class Page:
    """`own` is the viewer's place, whichever page it is on."""

    number: int
    pages: int
    players: int
    places: tuple[Place, ...]
    own: Place | None
