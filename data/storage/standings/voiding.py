"""Taking a round, or a member's results, out of the standings for good.

Totals and records are right at once. Ratings are right once `ratings.replay_some` has run out.
"""

import sqlite3
from dataclasses import dataclass

from core.errors import RefusalError
from core.standings.report import Ladder
from data.storage.standings.daily import crown
from data.storage.standings.ratings import unseat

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


def void_some_of_member(db: sqlite3.Connection, guild_id: int, user_id: int) -> bool:
    """Leave a few rounds as if the member had not played them. Says whether to call again."""
    gone = db.execute(
        "DELETE FROM results INDEXED BY results_by_game WHERE user_id = ?1 AND game_id IN"
        " (SELECT game_id FROM results WHERE user_id = ?1 AND guild_id = ?2 LIMIT ?3)"
        " RETURNING game_id, ladder, day, won_at",
        (user_id, guild_id, ROUNDS_A_STEP),
    ).fetchall()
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
    players, top = db.execute(
        "SELECT count(*), max(points) FROM (SELECT points FROM results WHERE game_id = ?1"
        " UNION ALL SELECT points FROM seats WHERE game_id = ?1 AND user_id IS NULL)",
        (game_id,),
    ).fetchone()
    if players == 1:
        db.execute(
            "UPDATE results SET ladder = ?, won_at = NULL WHERE game_id = ?",
            (Ladder.SOLO if ladder is Ladder.BOGGLE else ladder, game_id),
        )
    elif winner_gone:
        db.execute(
            "UPDATE results SET won_at = at WHERE game_id = ? AND points = ? AND points > 0",
            (game_id, top),
        )
