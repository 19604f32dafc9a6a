"""Leaderboards. SQLite sorts everyone in one pass, and only one page's totals are read."""

import json
import sqlite3
from dataclasses import dataclass
from math import ceil
from typing import Any

from core.standings.periods import Period, Span
from core.standings.ranks import PAGE_SIZE, Order, Page, Row, TableChoice, entries_from
from core.standings.ratings import PROVISIONAL_ROUNDS
from core.standings.report import Ladder
from data.storage.standings.ratings import is_replaying
from data.storage.standings.seasons import closings, ladders_played, results_in, span_in
from data.storage.standings.unranked import IS_RANKED

_WINS = "count(*) FILTER (WHERE won_at <= :now)"
_SEATS = "seats INDEXED BY seats_by_member WHERE guild_id = :guild AND at >= :since AND at < :until"
_SCORES = {
    Order.POINTS: "sum(points) AS score FROM {results}",
    Order.WINS: f"{_WINS} AS score FROM {{results}}",
    Order.BEST: "max(points) AS score FROM {results}",
    # Beside max(), SQLite takes the other columns from the same row. Provisional players go last.
    Order.RATING: f"max(at), rating + 1000000 * (rounds >= {PROVISIONAL_ROUNDS}) AS score"
    f" FROM {_SEATS} AND user_id IS NOT NULL AND {IS_RANKED}",
}


@dataclass(frozen=True, slots=True)
class Leaderboard:
    table: TableChoice
    span: Span
    page: Page
    ladders_played: list[Ladder]
    closed_seasons: int
    replaying: bool


def leaderboard(
    db: sqlite3.Connection,
    guild_id: int,
    viewer: int,
    now: float,
    ladder: Ladder | None = None,
    period: Period | int | None = None,
    order: Order = Order.POINTS,
    page: int = 1,
) -> Leaderboard:
    """By default, the first ladder that has been played on, in this season."""
    closed_seasons = len(closings(db, guild_id))
    period = period or (Period.SEASON if closed_seasons else Period.ALL)
    covered = span_in(db, guild_id, period, now)
    played = ladders_played(db, guild_id, covered)
    if ladder is None:
        ladder = played[0] if played and order is not Order.RATING else Ladder.BOGGLE
    params = _params(guild_id, ladder, covered, now)
    return Leaderboard(
        TableChoice(ladder, period, order),
        covered,
        _page(db, params, order, page, viewer),
        played,
        closed_seasons,
        is_replaying(db, guild_id),
    )


def all_rows(
    db: sqlite3.Connection, guild_id: int, period: Period | int, now: float
) -> tuple[Span, dict[Ladder, str]]:
    """Everyone on each ladder that was played on, for `entries_from`."""
    covered = span_in(db, guild_id, period, now)
    return covered, {
        ladder: _rows(db, _params(guild_id, ladder, covered, now))
        for ladder in ladders_played(db, guild_id, covered)
    }


def _params(guild_id: int, ladder: Ladder, covered: Span, now: float) -> dict[str, Any]:
    """A table's SQL parameters, and under `results` the SQL that selects its results."""
    span = {"since": covered.since, "until": covered.until, "results": results_in(covered)}
    return {"guild": guild_id, "ladder": ladder, "now": now, **span}


def _page(
    db: sqlite3.Connection, params: dict[str, Any], order: Order, number: int, viewer: int
) -> Page:
    score = _SCORES[order].format_map(params)
    ids, scores = map(
        json.loads,
        db.execute(
            "SELECT json_group_array(user_id), json_group_array(score) FROM"
            f" (SELECT user_id, {score} GROUP BY user_id ORDER BY score DESC, user_id)",
            params,
        ).fetchone(),
    )
    pages = max(1, ceil(len(ids) / PAGE_SIZE))
    number = max(1, min(number, pages))
    listed = ids[(number - 1) * PAGE_SIZE : number * PAGE_SIZE]
    rows = {
        each.user_id: Row(scores.index(scores[ids.index(each.user_id)]) + 1, each)
        for each in entries_from(_rows(db, params, [*listed, viewer] if viewer in ids else listed))
    }
    return Page(number, pages, len(ids), tuple(rows[each] for each in listed), rows.get(viewer))


def _rows(db: sqlite3.Connection, params: dict[str, Any], user_ids: list[int] | None = None) -> str:
    chosen = "" if user_ids is None else "AND user_id IN (SELECT value FROM json_each(:users))"
    rows: str = db.execute(
        f"""
        SELECT json_group_array(json_array(
            totals.user_id, coalesce(name, ''), totals.points, wins, played, best,
            rating, coalesce(seats.rounds < {PROVISIONAL_ROUNDS}, 0)))
        FROM (
            SELECT user_id, sum(points) AS points, {_WINS} AS wins, count(*) AS played,
                max(points) AS best
            FROM {params["results"]} {chosen} GROUP BY user_id) AS totals
        LEFT JOIN members ON members.guild_id = :guild AND members.user_id = totals.user_id
        LEFT JOIN seats ON :ladder = '{Ladder.BOGGLE}' AND seats.id = (
            SELECT id FROM {_SEATS} AND user_id = totals.user_id ORDER BY at DESC LIMIT 1)
        """,
        {**params, "users": json.dumps(user_ids)},
    ).fetchone()[0]
    return rows
