"""Exporting and erasing a member or a server, in steps short enough to delay no guess."""

import asyncio
import sqlite3
from collections.abc import Callable
from typing import Any, TypeVarTuple

from data.storage.database import Database
from data.storage.standings.daily import crown
from data.storage.standings.voiding import void_some_of_member

Args = TypeVarTuple("Args")

ROWS_A_STEP = 30
# Leaves the file's lock free for the processes of other shards.
PAUSE_SECONDS = 0.005
_AT = "strftime('%Y-%m-%dT%H:%M:%S+00:00', at, 'unixepoch') AS at"


async def in_steps(
    database: Database, step: Callable[[sqlite3.Connection, *Args], bool], *args: *Args
) -> None:
    """Write `step`, each time in a new transaction, until it says that nothing is left."""
    while await database.write(step, *args):  # noqa: ASYNC110
        await asyncio.sleep(PAUSE_SECONDS)


def export_member(db: sqlite3.Connection, user_id: int) -> dict[str, Any]:
    """An open daily's words are included, since the member typed each of them."""
    queries = {
        "results": "ladder, mode, size, seconds, day, points, won_at IS NOT NULL AS top_score,"
        " words, common_found, common_words, longest_word, rarest_word, best_word, best_points,"
        " letters, signs AS review_signs FROM results WHERE user_id = ?1 ORDER BY results.at",
        "ratings": "rating, mu, sigma FROM seats WHERE user_id = ?1"
        " AND guild_id IN (SELECT guild_id FROM results WHERE user_id = ?1) ORDER BY seats.at",
    }
    cursor = db.cursor()
    cursor.row_factory = sqlite3.Row
    select = f"SELECT guild_id AS server, game_id AS round, {_AT}, "
    held = {
        name: [dict(row) for row in cursor.execute(select + query, (user_id,))]
        for name, query in queries.items()
    }
    unranked = db.execute("SELECT guild_id FROM unranked_members WHERE user_id = ?", (user_id,))
    return {**held, "unranked_in_servers": [guild_id for (guild_id,) in unranked]}


def erase_some_of_member(db: sqlite3.Connection, user_id: int, now: float) -> bool:
    """A few milliseconds of erasing. Says whether to call again."""
    # A void that is under way must still pass the member's wins on.
    if void := db.execute("SELECT guild_id FROM voids WHERE user_id = ?", (user_id,)).fetchone():
        void_some_of_member(db, void[0], user_id)
        return True
    db.execute("UPDATE unranked_members SET user_id = NULL WHERE user_id = ?", (user_id,))
    gone = db.execute(
        "DELETE FROM results INDEXED BY results_by_game WHERE user_id = ?1"
        " AND game_id IN (SELECT game_id FROM results WHERE user_id = ?1 LIMIT ?2)"
        " RETURNING game_id, guild_id, day, won_at",
        (user_id, ROWS_A_STEP),
    ).fetchall()
    for game_id, guild_id, day, won_at in gone:
        db.execute(
            "UPDATE seats INDEXED BY seats_by_game SET user_id = NULL"
            " WHERE game_id = ? AND user_id = ?",
            (game_id, user_id),
        )
        if day and won_at and won_at > now:
            crown(db, guild_id, day)
    return bool(gone)


def erase_some_of_server(db: sqlite3.Connection, guild_id: int) -> bool:
    """A few milliseconds of erasing. Says whether to call again."""
    for table in "replays", "seasons", "voids", "unranked_members":
        db.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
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
