"""Members' streaks in the daily, and the server's."""

import json
import sqlite3
from collections.abc import Iterable
from datetime import date

from core.schedule import DailyDay, next_daily
from core.standings.streaks import Streak, streak
from data.storage.servers import settings

# A day as `date.toordinal` numbers it.
_ORDINAL = "CAST(julianday(day) - 1721424.5 AS INTEGER)"


def current_day(db: sqlite3.Connection, guild_id: int, now: float) -> DailyDay:
    """The day that is open, whether or not its board is dealt yet."""
    row = db.execute(
        "SELECT day, closes_at FROM dailies WHERE guild_id = ? ORDER BY day DESC", (guild_id,)
    ).fetchone()
    last = DailyDay(date.fromisoformat(row[0]), row[1]) if row else None
    return next_daily(now, settings(db, guild_id).zone, last)


def daily_streaks(
    db: sqlite3.Connection, guild_id: int, day: date, user_ids: Iterable[int]
) -> dict[int, Streak]:
    """Each member's streak as it stands on `day`, which does not count as missed."""
    rows = db.execute(
        f"SELECT value, (SELECT json_group_array({_ORDINAL}) FROM results INDEXED BY days_played"
        " WHERE guild_id = ? AND user_id = value AND day <= ?) FROM json_each(?)",
        (guild_id, day.isoformat(), json.dumps(list(user_ids))),
    ).fetchall()
    excused = _short_days(db, guild_id)
    return {user: streak(json.loads(days), day.toordinal(), excused) for user, days in rows}


def server_streak(db: sqlite3.Connection, guild_id: int, day: date) -> Streak:
    """The streak of days on which anyone in the server played."""
    # One seek for each day, where DISTINCT would read every try.
    latest = "SELECT max(day) FROM results INDEXED BY daily_scores WHERE guild_id = ?1 AND day"
    rows = db.execute(
        f"WITH RECURSIVE played (day) AS ({latest} <= ?2 UNION ALL"
        f" SELECT ({latest} < played.day) FROM played WHERE day IS NOT NULL)"
        f" SELECT {_ORDINAL} FROM played WHERE day IS NOT NULL",
        (guild_id, day.isoformat()),
    ).fetchall()
    return streak([played for (played,) in rows], day.toordinal(), _short_days(db, guild_id))


def _short_days(db: sqlite3.Connection, guild_id: int) -> list[int]:
    rows = db.execute(f"SELECT {_ORDINAL} FROM short_days WHERE guild_id = ?", (guild_id,))
    return [day for (day,) in rows]
