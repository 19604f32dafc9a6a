"""One day's table, its winners, and how members' tries compare with their own."""

import sqlite3
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from core.standings.ranks import shared_ranks
from core.standings.report import Ladder
from data.storage.standings.unranked import IS_RANKED

_THAT_DAY = "guild_id = :guild AND day = :day"
_COUNTS = f"ladder = '{Ladder.DAILY}' AND {IS_RANKED}"
_TOP = (
    "(SELECT points FROM results INDEXED BY daily_scores WHERE guild_id = :guild AND day = {day}"
    f" AND {_COUNTS} ORDER BY points DESC LIMIT 1)"
)
_COLUMNS = "user_id, coalesce(name, ''), points, words, best_word, game_id"
_SHARE = "1.0 * common_found / common_words"

AVERAGED_TRIES = 30
# Fewer tries than this tell more about the boards than about the player.
FEWEST_TRIES = 3


@dataclass(frozen=True, slots=True)
class DailyRow:
    """`best_word` is a spoiler until the day has ended."""

    rank: int
    user_id: int
    name: str
    points: int
    words: int
    best_word: str | None
    game_id: int


class Improvement(NamedTuple):
    """A member's share of the common words in two weeks, in percent."""

    name: str
    before: int
    after: int


def daily_table(db: sqlite3.Connection, guild_id: int, day: date) -> list[DailyRow]:
    """The ranked tries. Rank 1 is the day's winner, and is vacant if they have since gone."""
    rows = db.execute(
        f"SELECT won_at IS NULL AND points > 0, {_COLUMNS}"
        " FROM results INDEXED BY daily_scores LEFT JOIN members USING (guild_id, user_id)"
        f" WHERE {_THAT_DAY} AND {_COUNTS} ORDER BY points DESC, at",
        {"guild": guild_id, "day": day.isoformat()},
    ).fetchall()
    vacant = rows[0][0] if rows else 0
    ranks = shared_ranks([row[3] for row in rows])
    return [DailyRow(rank + vacant, *row[1:]) for rank, row in zip(ranks, rows, strict=True)]


def unranked_try(db: sqlite3.Connection, guild_id: int, day: date, user_id: int) -> DailyRow | None:
    """The try of a member who is missing from the day's table for being unranked. Its rank is 0."""
    row = db.execute(
        f"SELECT 0, {_COLUMNS}"
        " FROM results INDEXED BY days_played LEFT JOIN members USING (guild_id, user_id)"
        f" WHERE {_THAT_DAY} AND user_id = :user AND NOT ({_COUNTS})",
        {"guild": guild_id, "day": day.isoformat(), "user": user_id},
    ).fetchone()
    return DailyRow(*row) if row else None


def average_share(db: sqlite3.Connection, guild_id: int, user_id: int, day: date) -> float | None:
    """The share of the common words that the member found in their last tries before that day."""
    tries, share = db.execute(
        f"SELECT count(*), avg(share) FROM (SELECT {_SHARE} AS share"
        " FROM results INDEXED BY days_played WHERE guild_id = ? AND user_id = ? AND day < ?"
        " ORDER BY day DESC LIMIT ?)",
        (guild_id, user_id, day.isoformat(), AVERAGED_TRIES),
    ).fetchone()
    return share if tries >= FEWEST_TRIES else None


def most_improved(db: sqlite3.Connection, guild_id: int, last_day: date) -> Improvement | None:
    """Whose share of the common words rose most, from the week before to the week that ends."""
    row = db.execute(
        "SELECT name, CAST(round(before) AS INTEGER), CAST(round(after) AS INTEGER) FROM ("
        "  SELECT guild_id, user_id, 100 * avg(share) FILTER (WHERE NOT recent) AS before,"
        "  100 * avg(share) FILTER (WHERE recent) AS after FROM ("
        f"   SELECT guild_id, user_id, {_SHARE} AS share, day > date(:day, '-7 days') AS recent"
        "   FROM results INDEXED BY daily_scores WHERE guild_id = :guild"
        f"   AND day > date(:day, '-14 days') AND day <= :day AND {_COUNTS})"
        "  GROUP BY user_id HAVING min(sum(recent), sum(NOT recent)) >= :fewest"
        ") JOIN members USING (guild_id, user_id) WHERE round(after) > round(before)"
        " ORDER BY after - before DESC, user_id LIMIT 1",
        {"guild": guild_id, "day": last_day.isoformat(), "fewest": FEWEST_TRIES},
    ).fetchone()
    return Improvement(*row) if row else None


def crown(db: sqlite3.Connection, guild_id: int, day: str) -> None:
    """Give the day's best scorers a win, which counts once the day's last try is over."""
    top = _TOP.format(day=":day")
    params = {"guild": guild_id, "day": day}
    db.execute(
        "UPDATE results INDEXED BY daily_leaders SET won_at = NULL"
        f" WHERE {_THAT_DAY} AND won_at IS NOT NULL AND NOT ({_COUNTS} AND points = {top})",
        params,
    )
    db.execute(
        "UPDATE results INDEXED BY daily_scores SET won_at = secret_until"
        f" WHERE {_THAT_DAY} AND {_COUNTS} AND points = {top} AND points > 0 AND won_at IS NULL",
        params,
    )


def crown_open_days(db: sqlite3.Connection, guild_id: int, now: float) -> None:
    """After a member has left the tables. A day that has ended keeps its winners."""
    days = db.execute(
        "SELECT DISTINCT day FROM results INDEXED BY daily_scores WHERE guild_id = ?1"
        " AND day >= date(?2, 'unixepoch', '-2 days') AND secret_until > ?2",
        (guild_id, now),
    ).fetchall()
    for (day,) in days:
        crown(db, guild_id, day)


def crown_days_led_by(db: sqlite3.Connection, guild_id: int, user_id: int) -> None:
    """For a member who is ranked again: a day may have ended while their try was off the table."""
    days = db.execute(
        "SELECT day FROM results AS own INDEXED BY days_played"
        " WHERE guild_id = :guild AND user_id = :user AND day IS NOT NULL AND won_at IS NULL"
        f" AND points = {_TOP.format(day='own.day')}",
        {"guild": guild_id, "user": user_id},
    ).fetchall()
    for (day,) in days:
        crown(db, guild_id, day)
