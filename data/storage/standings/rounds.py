"""Storing a finished round, and reading back what it changed."""

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import replace

from core.standings.news import Achievement, Feat, RatingChange, RoundNews, earned_feats
from core.standings.ratings import Rating
from core.standings.report import RECORD_LADDERS, Ladder, RoundReport
from data.storage.standings.daily import crown
from data.storage.standings.ratings import next_rated_at, rate_round
from data.storage.standings.records import record_marks

UNRANKED = "unranked"


def record(
    db: sqlite3.Connection, game_id: int, guild_id: int, ended_at: float, report: RoundReport
) -> None:
    """Store each player's result, with the feats and the rating that it earns."""
    board = {"guild": guild_id, "size": report.size, "seconds": report.seconds}
    bests = _personal_bests(db, {**board, "users": json.dumps([p.player for p in report.players])})
    ladder = report.ladder if guild_id else None
    players = tuple(player for player in report.players if player.player in bests)
    if not players:
        return
    report = replace(report, ladder=ladder, players=players)
    feats = earned_feats(report, record_marks(db, board), bests)
    day = report.day.isoformat() if report.day and ladder is Ladder.DAILY else None
    # A try that runs past midnight belongs to the day it began on.
    at = min(ended_at, report.day_ends_at - 1) if report.day_ends_at else ended_at
    if ladder is Ladder.BOGGLE:
        at = next_rated_at(db, guild_id, at)
    db.executemany(
        f"INSERT INTO results VALUES ({', '.join('?' * 22)})",
        [
            (
                *(guild_id, ladder or UNRANKED, player.player, at, game_id, player.points),
                at if player.won and not day else None,
                *(player.words, player.common_words, report.common_words, report.secret_until),
                *player.notable_words(),
                *(report.mode, report.size, report.seconds, day),
                *(ladder in RECORD_LADDERS, int(feats[player.player])),
            )
            for player in players
        ],
    )
    if day:
        crown(db, guild_id, day)
    if scores := report.rated_scores():
        rate_round(db, game_id, guild_id, at, scores)


def outcome(db: sqlite3.Connection, game_id: int) -> RoundNews:
    ratings = {}
    for user_id, mu_before, *after in db.execute(
        "SELECT user_id, mu_before, mu, sigma, rounds FROM seats"
        " WHERE game_id = ? AND user_id IS NOT NULL",
        (game_id,),
    ):
        rating = Rating(*after)
        change = rating.shown - Rating(mu_before).shown
        ratings[user_id] = RatingChange(rating.shown, change, rating.provisional)
    achievers = db.execute(
        "SELECT feats, user_id, points, words, iif(secret_until, NULL, longest_word) FROM results"
        " WHERE game_id = ? AND feats ORDER BY points DESC, user_id",
        (game_id,),
    ).fetchall()
    return RoundNews(
        ratings,
        tuple(
            Achievement(feat, *row) for feat in Feat for feats, *row in achievers if feats & feat
        ),
    )


def _personal_bests(db: sqlite3.Connection, names: Mapping[str, object]) -> dict[int, int | None]:
    """Leaves out anyone who deleted their data during the round."""
    rows = db.execute(
        "SELECT user_id, (SELECT max(points) FROM results INDEXED BY results_by_member"
        "  WHERE user_id = members.user_id AND guild_id = :guild AND for_records = 1"
        "  AND size = :size AND seconds = :seconds)"
        " FROM members WHERE guild_id = :guild"
        " AND user_id IN (SELECT value FROM json_each(:users))",
        names,
    )
    return dict(rows)
