"""A moderator's corrections: voiding a round or a member's results, and unranking a member.

What takes long is noted in the database, and `correct_some` finishes it, even after a restart.
"""

import sqlite3
from dataclasses import dataclass

from core.errors import RefusalError
from core.standings.report import Ladder
from data.storage.standings.daily import crown, crown_days_led_by, crown_open_days
from data.storage.standings.ratings import replay_some, unseat
from data.storage.standings.rounds import UNRANKED
from data.storage.standings.unranked import set_ranked

ROUNDS_A_STEP = 10


@dataclass(frozen=True, slots=True)
class StoredRound:
    at: float
    size: int
    scores: list[tuple[str, int]]


def stored_round(db: sqlite3.Connection, guild_id: int, game_id: int) -> StoredRound:
    """Its scores are (name, points), best first. Refuses a round of another server."""
    rows = db.execute(
        "SELECT at, size, coalesce(name, ''), points"
        " FROM results INDEXED BY results_by_game LEFT JOIN members USING (guild_id, user_id)"
        " WHERE game_id = ? AND guild_id = ? ORDER BY points DESC",
        (game_id, guild_id),
    ).fetchall()
    if not rows:
        raise RefusalError(
            "This server has no results from round {game_id}. "
            "A round's number is at the foot of its results.",
            game_id=game_id,
        )
    return StoredRound(rows[0][0], rows[0][1], [row[2:] for row in rows])


def rounds_played(db: sqlite3.Connection, guild_id: int, user_id: int) -> int:
    query = "SELECT count(*) FROM results WHERE user_id = ? AND guild_id = ?"
    return int(db.execute(query, (user_id, guild_id)).fetchone()[0])


def void_round(db: sqlite3.Connection, guild_id: int, game_id: int) -> None:
    stored_round(db, guild_id, game_id)
    gone = db.execute(
        "DELETE FROM results WHERE game_id = ? RETURNING day, won_at", (game_id,)
    ).fetchall()
    unseat(db, game_id)
    for day, won_at in gone:
        if day and won_at:
            crown(db, guild_id, day)


def change_ranking(
    db: sqlite3.Connection, guild_id: int, user_id: int, now: float, *, ranked: bool
) -> bool:
    """Says whether that changed anything."""
    changed = set_ranked(db, guild_id, user_id, ranked=ranked)
    if not ranked:
        crown_open_days(db, guild_id, now)
    elif changed:
        crown_days_led_by(db, guild_id, user_id)
    return changed


def start_void(db: sqlite3.Connection, guild_id: int, user_id: int) -> None:
    """Note that all the member's results so far are void."""
    db.execute(
        "INSERT OR REPLACE INTO voids SELECT guild_id, user_id, max(at) FROM results"
        " WHERE guild_id = ? AND user_id = ? GROUP BY user_id",
        (guild_id, user_id),
    )


def correct_some(db: sqlite3.Connection) -> bool:
    """A step of any void that is under way, or else of rating again. Says whether to call again."""
    if due := db.execute("SELECT guild_id, user_id FROM voids").fetchone():
        void_some_of_member(db, *due)
        return True
    return replay_some(db)


def void_some_of_member(db: sqlite3.Connection, guild_id: int, user_id: int) -> bool:
    """After `start_void`, undo the member's part in a few rounds. Says whether to call again."""
    gone = db.execute(
        "DELETE FROM results INDEXED BY results_by_game WHERE user_id = ?1 AND game_id IN"
        " (SELECT game_id FROM voids JOIN results USING (guild_id, user_id)"
        "  WHERE user_id = ?1 AND guild_id = ?2 AND at <= until LIMIT ?3)"
        " RETURNING game_id, ladder, day, won_at",
        (user_id, guild_id, ROUNDS_A_STEP),
    ).fetchall()
    if not gone:
        db.execute("DELETE FROM voids WHERE guild_id = ? AND user_id = ?", (guild_id, user_id))
    for game_id, ladder, day, won_at in gone:
        if day and won_at:
            crown(db, guild_id, day)
        elif ladder in {Ladder.BOGGLE, Ladder.WORDSEARCH}:
            _recount_winners(db, game_id, Ladder(ladder), winner_gone=won_at is not None)
            unseat(db, game_id, user_id)
    return bool(gone)


def _recount_winners(
    db: sqlite3.Connection, game_id: int, ladder: Ladder, *, winner_gone: bool
) -> None:
    # A player who deleted their data still played, and their seat still has their score.
    counted = f"game_id = ?1 AND ladder != '{UNRANKED}'"
    players, top = db.execute(
        f"SELECT count(*), max(points) FROM (SELECT points FROM results WHERE {counted}"
        " UNION ALL SELECT points FROM seats WHERE game_id = ?1 AND user_id IS NULL)",
        (game_id,),
    ).fetchone()
    if players == 1:
        db.execute(
            f"UPDATE results SET ladder = ?2, won_at = NULL WHERE {counted}",
            (game_id, Ladder.SOLO if ladder is Ladder.BOGGLE else ladder),
        )
    elif winner_gone:
        # A winner who is left, such as a teammate, keeps the win from the runners-up.
        db.execute(
            f"UPDATE results SET won_at = at WHERE {counted} AND points = ?2 AND points > 0"
            f" AND NOT EXISTS (SELECT 1 FROM results WHERE {counted} AND won_at IS NOT NULL)",
            (game_id, top),
        )
