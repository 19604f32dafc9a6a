"""A server's bests, for each language, board size and length of round."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil
from typing import Any

from core.standings.news import Feat
from data.storage.standings.unranked import IS_RANKED

# Each of these expressions has its own index on the results table.
MEASURES = {
    Feat.MOST_POINTS: "points",
    Feat.MOST_WORDS: "words",
    Feat.LONGEST_WORD: "length(longest_word)",
}
_ELIGIBLE = f"for_records AND guild_id = :guild AND {IS_RANKED}"
_SCORED = f"results WHERE {_ELIGIBLE} AND points > 0"
SAME_BOARD = f"{_ELIGIBLE} AND language = :language AND size = :size AND seconds = :seconds"


@dataclass(frozen=True, slots=True)
class Record:
    feat: Feat
    name: str
    points: int
    words: int
    longest_word: str | None


@dataclass(frozen=True, slots=True)
class BoardRecords:
    size: int
    seconds: int
    records: tuple[Record, ...]


@dataclass(frozen=True, slots=True)
class RecordsPage:
    """Some of one language's boards, smallest and shortest first."""

    boards: list[BoardRecords]
    number: int
    pages: int
    # Each language in which the server has a record.
    languages: list[str]


def records(
    db: sqlite3.Connection, guild_id: int, language: str, now: float, page: int, page_size: int
) -> RecordsPage:
    params = {"guild": guild_id, "language": language, "now": now}
    boards = _boards(db, params)
    pages = max(1, ceil(len(boards) / page_size))
    page = max(1, min(page, pages))
    shown = boards[(page - 1) * page_size : page * page_size]
    held = [_board_records(db, params, *board) for board in shown]
    return RecordsPage(held, page, pages, _languages(db, guild_id))


def record_marks(db: sqlite3.Connection, board: Mapping[str, Any]) -> dict[Feat, int | None]:
    """The figures to beat on one kind of board: its `guild`, `language`, `size` and `seconds`."""
    best = f"(SELECT {{}} FROM results WHERE {SAME_BOARD} ORDER BY 1 DESC LIMIT 1)".format
    marks = db.execute(f"SELECT {', '.join(map(best, MEASURES.values()))}", board).fetchone()
    return dict(zip(MEASURES, marks, strict=True))


def _languages(db: sqlite3.Connection, guild_id: int) -> list[str]:
    # This and `_boards` hop through the index, where DISTINCT would read all of it.
    later = f"SELECT language FROM {_SCORED} AND language > :last ORDER BY language LIMIT 1"
    codes = [""]
    while row := db.execute(later, {"guild": guild_id, "last": codes[-1]}).fetchone():
        codes += row
    return codes[1:]


def _boards(db: sqlite3.Connection, params: Mapping[str, Any]) -> list[tuple[int, int]]:
    scored = f"SELECT size, seconds FROM {_SCORED} AND language = :language"
    longer = f"{scored} AND size = :size AND seconds > :seconds ORDER BY seconds LIMIT 1"
    larger = f"{scored} AND size > :size ORDER BY size, seconds LIMIT 1"
    boards = []
    last = {**params, "size": 0, "seconds": 0}
    while board := db.execute(longer, last).fetchone() or db.execute(larger, last).fetchone():
        boards.append(board)
        last["size"], last["seconds"] = board
    return boards


def _board_records(
    db: sqlite3.Connection, params: Mapping[str, Any], size: int, seconds: int
) -> BoardRecords:
    held = []
    for feat, measure in MEASURES.items():
        shown = "AND secret_until <= :now" if feat is Feat.LONGEST_WORD else ""
        # Whoever got there first keeps a record that is equalled.
        row = db.execute(
            "SELECT coalesce(name, ''), points, words,"
            " iif(secret_until <= :now, longest_word, NULL)"
            " FROM results LEFT JOIN members USING (guild_id, user_id)"
            f" WHERE {SAME_BOARD} AND {measure} > 0 {shown} ORDER BY {measure} DESC, at LIMIT 1",
            {**params, "size": size, "seconds": seconds},
        ).fetchone()
        if row:
            held.append(Record(feat, *row))
    return BoardRecords(size, seconds, tuple(held))
