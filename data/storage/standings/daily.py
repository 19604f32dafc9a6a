"""One day's table, its winners, and streaks."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from core.standings.ranks import shared_ranks
from core.standings.report import Ladder
from data.storage.standings.unranked import IS_RANKED

_THAT_DAY = "guild_id = :guild AND day = :day"
_COUNTS = f"ladder = '{Ladder.DAILY}' AND {IS_RANKED}"
_COLUMNS = "user_id, coalesce(name, ''), points, words, best_word, best_points, game_id"


@dataclass(frozen=True, slots=True)
class DailyRow:
    """`best_word` is a spoiler until the day has ended."""

    rank: int
    user_id: int
    name: str
    points: int
    words: int
    best_word: str | None
    best_points: int
    game_id: int


def daily_table(db: sqlite3.Connection, guild_id: int, day: date) -> list[DailyRow]:
    """The ranked tries. Rank 1 is the day's winner, and is vacant if they have since gone."""
    rows = db.execute(
        f"SELECT won_at IS NULL AND points > 0, {_COLUMNS}"
        " FROM results INDEXED BY daily_scores LEFT JOIN members USING (guild_id, user_id)"
        f" WHERE {_THAT_DAY} AND {_COUNTS} ORDER BY points DESC, at",
        {"guild": guild_id, "day": day.isoformat()},
    ).fetchall()
    vacant = rows[0][0] if rows else 0
    ranks = shared_ranks([row[3] for row in rows])
    return [DailyRow(rank + vacant, *row[1:]) for rank, row in zip(ranks, rows, strict=True)]


def unranked_try(db: sqlite3.Connection, guild_id: int, day: date, user_id: int) -> DailyRow | None:
    """The try of a member who is missing from the day's table for being unranked. Its rank is 0."""
    row = db.execute(
        f"SELECT 0, {_COLUMNS}"
        " FROM results INDEXED BY days_played LEFT JOIN members USING (guild_id, user_id)"
        f" WHERE {_THAT_DAY} AND user_id = :user AND NOT ({_COUNTS})",
        {"guild": guild_id, "day": day.isoformat(), "user": user_id},
    ).fetchone()
    return DailyRow(*row) if row else None


def daily_streaks(
    db: sqlite3.Connection, guild_id: int, day: date, user_ids: Iterable[int]
) -> dict[int, int]:
    """Consecutive days played up to and including `day`: 0 for someone who missed it."""
    played = (
        "FROM results AS {} INDEXED BY days_played WHERE guild_id = :guild AND user_id = value"
    ).format
    rows = db.execute(
        f"SELECT value, iif(EXISTS (SELECT 1 {played('last')} AND day = :day), ("
        f" SELECT julianday(:day) - julianday(day) + 1 {played('start')} AND day <= :day"
        f" AND NOT EXISTS (SELECT 1 {played('eve')} AND day = date(start.day, '-1 day'))"
        " ORDER BY day DESC LIMIT 1), 0) FROM json_each(:users)",
        {"guild": guild_id, "day": day.isoformat(), "users": json.dumps(list(user_ids))},
    )
    return {user_id: int(days) for user_id, days in rows}


def crown(db: sqlite3.Connection, guild_id: int, day: str) -> None:
    """Give the day's best scorers a win, which counts once the day's last try is over."""
    top = (
        f"(SELECT points FROM results INDEXED BY daily_scores WHERE {_THAT_DAY} AND {_COUNTS}"
        " ORDER BY points DESC LIMIT 1)"
    )
    names = {"guild": guild_id, "day": day}
    db.execute(
        "UPDATE results INDEXED BY daily_leaders SET won_at = NULL"
        f" WHERE {_THAT_DAY} AND won_at IS NOT NULL AND NOT ({_COUNTS} AND points = {top})",
        names,
    )
    db.execute(
        "UPDATE results INDEXED BY daily_scores SET won_at = secret_until"
        f" WHERE {_THAT_DAY} AND {_COUNTS} AND points = {top} AND points > 0 AND won_at IS NULL",
        names,
    )


def crown_open_days(db: sqlite3.Connection, guild_id: int, now: float) -> None:
    """After a member has left the tables or come back. A day that has ended keeps its winners."""
    days = db.execute(
        "SELECT DISTINCT day FROM results INDEXED BY daily_scores WHERE guild_id = ?1"
        " AND day >= date(?2, 'unixepoch', '-2 days') AND secret_until > ?2",
        (guild_id, now),
    ).fetchall()
    for (day,) in days:
        crown(db, guild_id, day)
