"""One member's figures in one server, or in their direct messages."""

import sqlite3
from dataclasses import dataclass
from typing import Any

from core.phrases import phrase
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
class Bests:
    """A member's bests in one language. The words are folded."""

    round: tuple[int, int, int] | None  # points, board size, seconds
    daily: int | None
    longest_word: str | None
    rarest_word: str | None


@dataclass(frozen=True, slots=True)
class Stats:
    """The totals, streak and rating are over all languages."""

    rounds: int
    words: int
    wins: int
    common_found: int
    common_words: int
    streak: int
    rating: Rating | None
    # By language, for those in which they have any.
    bests: dict[str, Bests]
    progress: Chart | None


def stats(db: sqlite3.Connection, guild_id: int, user_id: int, now: float) -> Stats | None:
    """None for someone who has not played. An open daily's words are left out."""
    params = {"guild": guild_id, "user": user_id, "now": now}
    rounds, words, wins, common_found, common_words = db.execute(
        "SELECT count(*), sum(words), count(*) FILTER"
        f" (WHERE won_at <= :now AND ladder != '{UNRANKED}'),"
        f" sum(common_found), sum(common_words) FROM {_OWN}",
        params,
    ).fetchone()
    if not rounds:
        return None
    today = current_day(db, guild_id, now).day
    return Stats(
        *(rounds, words, wins, common_found, common_words),
        streak=daily_streaks(db, guild_id, today, [user_id])[user_id].days,
        rating=ratings_before(db, guild_id, float("inf"), [user_id]).get(user_id),
        bests=_bests(db, params),
        progress=_progress(db, params),
    )


def _bests(db: sqlite3.Connection, params: dict[str, Any]) -> dict[str, Bests]:
    def by_language(selection: str) -> list[Any]:
        # Beside max(), SQLite takes the other columns from the same row.
        return db.execute(f"SELECT language, {selection} GROUP BY language", params).fetchall()

    def word(column: str, measure: str) -> dict[str, str]:
        shown = f"{_OWN} AND secret_until <= :now AND {column} IS NOT NULL"
        return {row[0]: row[1] for row in by_language(f"{column}, max({measure}) FROM {shown}")}

    rounds = by_language(
        "max(points), size, seconds FROM results INDEXED BY results_by_member"
        " WHERE user_id = :user AND guild_id = :guild AND for_records = 1"
    )
    bests: tuple[dict[str, Any], ...] = (
        {row[0]: row[1:] for row in rounds},
        dict(by_language(f"max(points) FROM {_OWN} AND day IS NOT NULL")),
        word("longest_word", "length(longest_word)"),
        word("rarest_word", "rarest_tier * 100 + length(rarest_word)"),
    )
    codes = sorted({code for best in bests for code in best})
    return {code: Bests(*(best.get(code) for best in bests)) for code in codes}


def _progress(db: sqlite3.Connection, params: dict[str, Any]) -> Chart | None:
    """A chart of the rating, or of the share of common words found until the rating settles."""

    def latest(selection: str) -> list[int]:
        rows = db.execute(f"SELECT {selection} ORDER BY at DESC LIMIT {CHARTED_ROUNDS}", params)
        return [value for (value,) in rows][::-1]

    ratings = latest("rating FROM seats WHERE guild_id = :guild AND user_id = :user")
    if len(ratings) >= PROVISIONAL_ROUNDS:
        return Chart(phrase("Rating"), ratings)
    share = "CAST(round(100.0 * common_found / common_words) AS INTEGER)"
    shares = latest(f"{share} FROM {_OWN} AND common_words > 0")
    return (
        Chart(phrase("Common words found"), shares, percentages=True) if len(shares) >= 2 else None
    )
