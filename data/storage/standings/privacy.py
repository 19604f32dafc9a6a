"""Handing over and erasing what the standings hold on a member or a server."""

import sqlite3
from datetime import UTC, datetime
from typing import Any

ROWS_A_STEP = 30


def export_member(db: sqlite3.Connection, user_id: int) -> dict[str, Any]:
    """Every word in it is one that the member typed, so an open daily's are no news to them."""
    results = _rows(
        db,
        "SELECT guild_id AS server, game_id AS round, at, ladder, mode, size, seconds, day, points,"
        " won_at IS NOT NULL AS top_score, words, common_found, common_words,"
        " longest_word, rarest_word, best_word, best_points"
        " FROM results WHERE user_id = ? ORDER BY at",
        user_id,
    )
    ratings = _rows(
        db,
        "SELECT guild_id AS server, game_id AS round, at, rating, mu, sigma FROM seats"
        " WHERE user_id = ?1 AND guild_id IN (SELECT guild_id FROM results WHERE user_id = ?1)"
        " ORDER BY at",
        user_id,
    )
    return {"results": results, "ratings": ratings}


def _rows(db: sqlite3.Connection, query: str, user_id: int) -> list[dict[str, Any]]:
    cursor = db.execute(query, (user_id,))
    columns = [column for column, *_ in cursor.description]
    rows = [dict(zip(columns, row, strict=True)) for row in cursor]
    for row in rows:
        row["at"] = datetime.fromtimestamp(row["at"], UTC).isoformat(timespec="seconds")
    return rows


def erase_some_of_member(db: sqlite3.Connection, user_id: int) -> bool:
    """A few milliseconds of erasing. Says whether to call again."""
    games = db.execute(
        "DELETE FROM results INDEXED BY results_by_game WHERE user_id = ?1"
        " AND game_id IN (SELECT game_id FROM results WHERE user_id = ?1 LIMIT ?2)"
        " RETURNING game_id, user_id",
        (user_id, ROWS_A_STEP),
    ).fetchall()
    db.executemany(
        "UPDATE seats INDEXED BY seats_by_game SET user_id = NULL"
        " WHERE game_id = ? AND user_id = ?",
        games,
    )
    return bool(games)


def erase_some_of_server(db: sqlite3.Connection, guild_id: int) -> bool:
    """A few milliseconds of erasing. Says whether to call again."""
    db.execute("DELETE FROM replays WHERE guild_id = ?", (guild_id,))
    db.execute("DELETE FROM seasons WHERE guild_id = ?", (guild_id,))
    # Seats first: a member's seats are found through their results.
    return bool(
        db.execute(
            "DELETE FROM seats WHERE id IN (SELECT id FROM seats WHERE guild_id = ? LIMIT ?)",
            (guild_id, ROWS_A_STEP),
        ).rowcount
        or db.execute(
            "DELETE FROM results WHERE (game_id, user_id) IN"
            " (SELECT game_id, user_id FROM results WHERE guild_id = ? LIMIT ?)",
            (guild_id, ROWS_A_STEP),
        ).rowcount
    )
