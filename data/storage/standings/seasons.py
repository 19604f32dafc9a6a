"""Seasons, and the stretch of time that a period means in a server."""

import sqlite3
from dataclasses import replace

from core.errors import RefusalError
from core.standings.periods import Period, Span, span
from core.standings.report import Ladder
from data.storage.servers import settings
from data.storage.standings.unranked import IS_RANKED


def closings(db: sqlite3.Connection, guild_id: int) -> list[float]:
    rows = db.execute(
        "SELECT closed_at FROM seasons WHERE guild_id = ? ORDER BY number", (guild_id,)
    )
    return [closed_at for (closed_at,) in rows]


def span_in(db: sqlite3.Connection, guild_id: int, period: Period | int, now: float) -> Span:
    return span(period, now, settings(db, guild_id).zone, closings(db, guild_id))


def results_in(covered: Span) -> str:
    """SQL for a table's results, given :guild, :ladder, :since and :until."""
    at = "max(at, secret_until)" if isinstance(covered.period, int) else "at"
    return (
        "results WHERE guild_id = :guild AND ladder = :ladder"
        f" AND {at} >= :since AND {at} < :until AND {IS_RANKED}"
    )


def ladders_played(db: sqlite3.Connection, guild_id: int, covered: Span) -> list[Ladder]:
    query = f"SELECT 1 FROM {results_in(covered)}"
    params = {"guild": guild_id, "since": covered.since, "until": covered.until}
    return [each for each in Ladder if db.execute(query, {**params, "ladder": each}).fetchone()]


def season_to_close(db: sqlite3.Connection, guild_id: int, now: float) -> int:
    number = len(closings(db, guild_id)) + 1
    if not ladders_played(db, guild_id, replace(span_in(db, guild_id, number, now), until=now)):
        raise RefusalError(
            "Season {number} has no final results yet, so there is nothing to close. "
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
