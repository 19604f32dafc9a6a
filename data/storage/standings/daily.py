"""One day's table, its winners, and streaks."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from core.standings.ranks import shared_ranks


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
    rows = db.execute(
        "SELECT user_id, coalesce(name, ''), points, words, best_word, best_points, game_id"
        " FROM results INDEXED BY daily_scores LEFT JOIN members USING (guild_id, user_id)"
        " WHERE guild_id = ? AND day = ? ORDER BY points DESC, at",
        (guild_id, day.isoformat()),
    ).fetchall()
    ranks = shared_ranks([row[2] for row in rows])
    return [DailyRow(rank, *row) for rank, row in zip(ranks, rows, strict=True)]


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
    that_day = "guild_id = :guild AND day = :day"
    top = f"(SELECT max(points) FROM results INDEXED BY daily_scores WHERE {that_day})"
    names = {"guild": guild_id, "day": day}
    db.execute(
        "UPDATE results INDEXED BY daily_leaders SET won_at = NULL"
        f" WHERE {that_day} AND won_at IS NOT NULL AND points < {top}",
        names,
    )
    db.execute(
        "UPDATE results INDEXED BY daily_scores SET won_at = secret_until"
        f" WHERE {that_day} AND points = {top} AND points > 0 AND won_at IS NULL",
        names,
    )
