"""Rating a round, and rating later rounds again after a void. A seat is one rated player."""

import json
import math
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from core.standings.ratings import Rating, rate

# A step of a replay holds the writer for about as long as rating this many players.
SEATS_A_STEP = 40


def ratings_before(
    db: sqlite3.Connection, guild_id: int, at: float, user_ids: Iterable[int]
) -> dict[int, Rating]:
    """Leaves out anyone who had not been rated by then."""
    rows = db.execute(
        "SELECT user_id, mu, sigma, rounds FROM json_each(:users) CROSS JOIN seats ON seats.id = ("
        " SELECT id FROM seats WHERE guild_id = :guild AND user_id = value AND at < :at"
        " ORDER BY at DESC LIMIT 1)",
        {"guild": guild_id, "at": at, "users": json.dumps(list(user_ids))},
    )
    return {user_id: Rating(*rating) for user_id, *rating in rows}


def rating_of(db: sqlite3.Connection, guild_id: int, user_id: int) -> int:
    return ratings_before(db, guild_id, math.inf, [user_id]).get(user_id, Rating()).shown


def next_rated_at(db: sqlite3.Connection, guild_id: int, ended_at: float) -> float:
    """When a round counts: at its end, but always after the last round that was rated."""
    (last,) = db.execute("SELECT max(at) FROM seats WHERE guild_id = ?", (guild_id,)).fetchone()
    return max(ended_at, math.nextafter(last or 0, math.inf))


def rate_round(
    db: sqlite3.Connection, game_id: int, guild_id: int, at: float, points: Mapping[int, int]
) -> None:
    seats = [(None, game_id, *score, None, None, None) for score in points.items()]
    _rate_seats(db, guild_id, at, seats)


def unseat(db: sqlite3.Connection, game_id: int, user_id: int | None = None) -> None:
    """Take one player, or all, out of a round's ratings, and note that a replay is due."""
    gone = db.execute(
        "DELETE FROM seats WHERE game_id = :game AND (:user IS NULL OR user_id = :user)"
        " RETURNING guild_id, at",
        {"game": game_id, "user": user_id},
    ).fetchall()
    if not gone:
        return
    db.execute(
        "DELETE FROM seats WHERE game_id = :game"
        " AND (SELECT count(*) FROM seats WHERE game_id = :game) < 2",
        {"game": game_id},
    )
    db.execute(
        "INSERT INTO replays VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET since = min(since, excluded.since)",
        gone[0],
    )


def is_replaying(db: sqlite3.Connection, guild_id: int) -> bool:
    return bool(db.execute("SELECT 1 FROM replays WHERE guild_id = ?", (guild_id,)).fetchone())


def replay_some(db: sqlite3.Connection) -> bool:
    """Rate a few rounds again, and say whether to call again.

    Rounds that end meanwhile are rated from stale figures, until the replay reaches them too.
    """
    # The latest first, so that a long replay does not hold up another server's short one.
    due = db.execute("SELECT guild_id, since FROM replays ORDER BY since DESC LIMIT 1").fetchone()
    if due is None:
        return False
    guild_id, since = due
    rated = 0
    while rated < SEATS_A_STEP:
        (at,) = db.execute(
            "SELECT min(at) FROM seats WHERE guild_id = ? AND at >= ?", (guild_id, since)
        ).fetchone()
        if at is None:
            db.execute("DELETE FROM replays WHERE guild_id = ?", (guild_id,))
            return True
        seats = db.execute(
            "SELECT id, game_id, user_id, points, mu_before, sigma_before, rounds - 1 FROM seats"
            " WHERE guild_id = ? AND at = ? ORDER BY id",
            (guild_id, at),
        ).fetchall()
        _rate_seats(db, guild_id, at, seats)
        rated += len(seats)
        since = math.nextafter(at, math.inf)
    db.execute("UPDATE replays SET since = ? WHERE guild_id = ?", (since, guild_id))
    return True


def _rate_seats(db: sqlite3.Connection, guild_id: int, at: float, seats: Sequence[Any]) -> None:
    """A seat whose member deleted their data starts from the rating that is stored in it."""
    known = ratings_before(db, guild_id, at, [seat[2] for seat in seats])
    before = [
        Rating(*stored) if user_id is None else known.get(user_id, Rating())
        for _, _, user_id, _, *stored in seats
    ]
    after = rate(before, [seat[3] for seat in seats])
    db.executemany(
        "INSERT INTO seats VALUES (?3, ?1, ?2, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) ON CONFLICT"
        " DO UPDATE SET (mu_before, sigma_before, mu, sigma, rating, rounds)"
        " = (?7, ?8, ?9, ?10, ?11, ?12)",
        [
            (guild_id, at, *seat[:4], old.mu, old.sigma, new.mu, new.sigma, new.shown, new.rounds)
            for seat, old, new in zip(seats, before, after, strict=True)
        ],
    )
