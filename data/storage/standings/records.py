"""A server's bests, for each board size and length of round."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from core.standings.news import Feat
from data.storage.standings.unranked import IS_RANKED

# Each of these expressions has its own index on the results table.
MEASURES = {
    Feat.MOST_POINTS: "points",
    Feat.MOST_WORDS: "words",
    Feat.LONGEST_WORD: "length(longest_word)",
}
_ELIGIBLE = f"for_records AND guild_id = :guild AND {IS_RANKED}"
SAME_BOARD = f"{_ELIGIBLE} AND size = :size AND seconds = :seconds"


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


def records(
    db: sqlite3.Connection, guild_id: int, now: float, page: int, page_size: int
) -> tuple[list[BoardRecords], int, int]:
    """One page of boards, smallest and shortest first, with its number and the count of pages."""
    boards = _boards(db, guild_id)
    pages = max(1, ceil(len(boards) / page_size))
    page = max(1, min(page, pages))
    shown = boards[(page - 1) * page_size : page * page_size]
    return [_board_records(db, guild_id, now, *board) for board in shown], page, pages


def record_marks(db: sqlite3.Connection, board: Mapping[str, int]) -> dict[Feat, int | None]:
    """The figures to beat on one kind of board, given as `guild`, `size` and `seconds`."""
    best = f"(SELECT {{}} FROM results WHERE {SAME_BOARD} ORDER BY 1 DESC LIMIT 1)".format
    marks = db.execute(f"SELECT {', '.join(map(best, MEASURES.values()))}", board).fetchone()
    return dict(zip(MEASURES, marks, strict=True))


def _boards(db: sqlite3.Connection, guild_id: int) -> list[tuple[int, int]]:
    # Hops through the index, where DISTINCT would read all of it.
    scored = f"SELECT size, seconds FROM results WHERE {_ELIGIBLE} AND points > 0"
    longer = f"{scored} AND size = :size AND seconds > :seconds ORDER BY seconds LIMIT 1"
    larger = f"{scored} AND size > :size ORDER BY size, seconds LIMIT 1"
    boards = []
    last = {"guild": guild_id, "size": 0, "seconds": 0}
    while board := db.execute(longer, last).fetchone() or db.execute(larger, last).fetchone():
        boards.append(board)
        last["size"], last["seconds"] = board
    return boards


def _board_records(
    db: sqlite3.Connection, guild_id: int, now: float, size: int, seconds: int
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
            {"guild": guild_id, "size": size, "seconds": seconds, "now": now},
        ).fetchone()
        if row:
            held.append(Record(feat, *row))
    return BoardRecords(size, seconds, tuple(held))
