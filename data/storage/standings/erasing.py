"""Erasing a member's or a server's results, in steps short enough to delay no guess."""

import sqlite3

from data.storage.standings.daily import crown
from data.storage.standings.voiding import void_some_of_member

ROWS_A_STEP = 30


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
