"""One member's figures in one server, or in their direct messages."""

import sqlite3
from dataclasses import dataclass
from typing import Any

from core.standings.chart import Chart
from core.standings.ratings import PROVISIONAL_ROUNDS, Rating
from core.standings.report import Ladder
from data.storage.standings.ratings import ratings_before
from data.storage.standings.rounds import UNRANKED
from data.storage.standings.streaks import current_day, daily_streaks

CHARTED_ROUNDS = 50

# Naming every ladder lets SQLite seek to the member's rows in each.
_LADDERS = ", ".join(f"'{ladder}'" for ladder in (*Ladder, UNRANKED))
_OWN = f"results WHERE guild_id = :guild AND ladder IN ({_LADDERS}) AND user_id = :user"


@dataclass(frozen=True, slots=True)
class Stats:
    rounds: int
    words: int
    wins: int
    common_found: int
    common_words: int
    best_daily: int | None
    streak: int
    rating: Rating | None
    best_round: tuple[int, int, int] | None  # points, board size, seconds
    longest_word: str | None
    rarest_word: str | None
    progress: Chart | None


def stats(db: sqlite3.Connection, guild_id: int, user_id: int, now: float) -> Stats | None:
    """None for someone who has not played. An open daily's words are left out."""
    params = {"guild": guild_id, "user": user_id, "now": now}
    rounds, words, wins, common_found, common_words, best_daily = db.execute(
        "SELECT count(*), sum(words), count(*) FILTER"
        f" (WHERE won_at <= :now AND ladder != '{UNRANKED}'),"
        " sum(common_found), sum(common_words), max(points) FILTER (WHERE day IS NOT NULL)"
        f" FROM {_OWN}",
        params,
    ).fetchone()
    if not rounds:
        return None
    best = db.execute(
        "SELECT points, size, seconds FROM results INDEXED BY results_by_member"
        " WHERE user_id = :user AND guild_id = :guild AND for_records = 1"
        " ORDER BY points DESC LIMIT 1",
        params,
    ).fetchone()
    today = current_day(db, guild_id, now).day
    return Stats(
        *(rounds, words, wins, common_found, common_words, best_daily),
        streak=daily_streaks(db, guild_id, today, [user_id])[user_id].days,
        rating=ratings_before(db, guild_id, float("inf"), [user_id]).get(user_id),
        best_round=best,
        longest_word=_word(db, params, "longest_word", "length(longest_word)"),
        rarest_word=_word(db, params, "rarest_word", "rarest_tier * 100 + length(rarest_word)"),
        progress=_progress(db, params),
    )


def _word(db: sqlite3.Connection, params: dict[str, Any], column: str, measure: str) -> str | None:
    word: str | None = db.execute(
        f"SELECT {column}, max({measure}) FROM {_OWN} AND secret_until <= :now", params
    ).fetchone()[0]
    return word


def _progress(db: sqlite3.Connection, params: dict[str, Any]) -> Chart | None:
    """A chart of the rating, or of the share of common words found until the rating settles."""

    def latest(selection: str) -> list[int]:
        rows = db.execute(f"SELECT {selection} ORDER BY at DESC LIMIT {CHARTED_ROUNDS}", params)
        return [value for (value,) in rows][::-1]

    ratings = latest("rating FROM seats WHERE guild_id = :guild AND user_id = :user")
    if len(ratings) >= PROVISIONAL_ROUNDS:
        return Chart("Rating", ratings)
    share = "CAST(round(100.0 * common_found / common_words) AS INTEGER)"
    shares = latest(f"{share} FROM {_OWN} AND common_words > 0")
    return Chart("Common words found", shares, "%") if len(shares) >= 2 else None
