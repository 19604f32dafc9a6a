"""Seasons, and the stretch of time that a period means in a server."""

import sqlite3

from core.errors import RefusalError
from core.standings.periods import Period, Span, span
from core.standings.report import Ladder
from data.storage.servers import settings


def closings(db: sqlite3.Connection, guild_id: int) -> list[float]:
    rows = db.execute(
        "SELECT closed_at FROM seasons WHERE guild_id = ? ORDER BY number", (guild_id,)
    )
    return [closed_at for (closed_at,) in rows]


def span_in(db: sqlite3.Connection, guild_id: int, period: Period | int, now: float) -> Span:
    return span(period, now, settings(db, guild_id).zone, closings(db, guild_id))


def ladders_played(db: sqlite3.Connection, guild_id: int, covered: Span) -> list[Ladder]:
    return [
        ladder
        for ladder in Ladder
        if db.execute(
            "SELECT 1 FROM results WHERE guild_id = ? AND ladder = ? AND at >= ? AND at < ?",
            (guild_id, ladder, covered.since, covered.until),
        ).fetchone()
    ]


def season_to_close(db: sqlite3.Connection, guild_id: int, now: float) -> int:
    number = len(closings(db, guild_id)) + 1
    if not ladders_played(db, guild_id, span_in(db, guild_id, number, now)):
        raise RefusalError(
            "Season {number} has no results yet, so there is nothing to close. "
            "Start a round with /boggle start.",
            number=number,
        )
    return number


def close_season(db: sqlite3.Connection, guild_id: int, number: int, now: float) -> None:
    """Takes the number that was confirmed, so that two moderators do not close two seasons."""
    if number != len(closings(db, guild_id)) + 1:
        raise RefusalError(
            "Season {number} is closed already. See it with /leaderboard.", number=number
        )
    db.execute("INSERT INTO seasons VALUES (?, ?, ?)", (guild_id, number, now))
