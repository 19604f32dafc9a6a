"""Storing a finished round, and reading back what it changed."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.standings.news import Achievement, Feat, RatingChange, RoundNews, earned_feats
from core.standings.ratings import Rating
from core.standings.report import RECORD_LADDERS, Ladder, RoundReport
from core.standings.review import signs
from data.storage.standings.daily import crown
from data.storage.standings.ratings import next_rated_at, rate_round
from data.storage.standings.records import record_marks
from data.storage.standings.seasons import closings
from data.storage.standings.unranked import unranked_among

UNRANKED = "unranked"


def record(
    db: sqlite3.Connection, game_id: int, guild_id: int, ended_at: float, report: RoundReport
) -> None:
    """Store each player's result, with the feats and the rating that it earns."""
    board = {
        "guild": guild_id,
        "language": report.language,
        "size": report.size,
        "seconds": report.seconds,
    }
    bests = _personal_bests(db, {**board, "users": json.dumps([p.player for p in report.players])})
    players = tuple(player for player in report.players if player.player in bests)
    whole = replace(report, ladder=report.ladder if guild_id else None, players=players)
    unranked = unranked_among(db, guild_id, bests) if whole.ladder else set()
    ranked = whole.without(unranked) if unranked else whole
    feats = earned_feats(ranked, record_marks(db, board), bests)
    day = whole.day.isoformat() if whole.day and whole.ladder is Ladder.DAILY else None
    at = _counts_from(db, guild_id, ended_at, whole)
    seated = [
        *((player, whole.ladder) for player in ranked.players),
        *((player, None) for player in players if player.player in unranked),
    ]
    db.executemany(
        f"INSERT INTO results VALUES ({', '.join('?' * 25)})",
        [
            (
                *(guild_id, ladder or UNRANKED, player.player, at, game_id, player.points),
                at if player.won and not day else None,
                *(player.words, player.common_words, report.common_words, report.secret_until),
                *player.notable_words(),
                *(report.mode, report.size, report.seconds, day),
                *(ladder in RECORD_LADDERS, int(feats.get(player.player, 0))),
                *(player.letters, int(signs(whole, player)), report.language),
            )
            for player, ladder in seated
        ],
    )
    if day:
        crown(db, guild_id, day)
    if scores := ranked.rated_scores():
        rate_round(db, game_id, guild_id, at, scores)


def _counts_from(db: sqlite3.Connection, guild_id: int, at: float, report: RoundReport) -> float:
    if report.day_ends_at:
        # A try that runs past midnight belongs to the day it began on.
        return min(at, report.day_ends_at - 1)
    # A round that is stored late must not change a season that has closed meanwhile.
    at = max([at, *closings(db, guild_id)[-1:]])
    return next_rated_at(db, guild_id, at) if report.ladder is Ladder.BOGGLE else at


def round_news(db: sqlite3.Connection, game_id: int) -> RoundNews:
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
        "SELECT feats, user_id, points, words, iif(secret_until, NULL, longest_word), language"
        " FROM results WHERE game_id = ? AND feats ORDER BY points DESC, user_id",
        (game_id,),
    ).fetchall()
    passed_on = db.execute(
        "SELECT user_id FROM results WHERE game_id = ?1 AND won_at IS NOT NULL AND points < ("
        f" SELECT max(points) FROM results WHERE game_id = ?1 AND ladder = '{UNRANKED}'"
        f" AND won_at IS NOT NULL) AND ladder != '{UNRANKED}' ORDER BY user_id",
        (game_id,),
    )
    return RoundNews(
        ratings,
        tuple(
            Achievement(feat, *row) for feat in Feat for feats, *row in achievers if feats & feat
        ),
        tuple(user_id for (user_id,) in passed_on),
    )


def counted_players(db: sqlite3.Connection, game_ids: Sequence[int]) -> dict[int, set[int]]:
    """Whose results stand in each of the rounds. A round that was voided is left out."""
    counted: dict[int, set[int]] = {}
    for game_id, user_id in db.execute(
        "SELECT game_id, user_id FROM results WHERE game_id IN (SELECT value FROM json_each(?))",
        (json.dumps(game_ids),),
    ):
        counted.setdefault(game_id, set()).add(user_id)
    return counted


def _personal_bests(db: sqlite3.Connection, params: Mapping[str, object]) -> dict[int, int | None]:
    """Leaves out anyone who deleted their data during the round."""
    rows = db.execute(
        "SELECT user_id, (SELECT max(points) FROM results INDEXED BY results_by_member"
        "  WHERE user_id = members.user_id AND guild_id = :guild AND for_records = 1"
        "  AND language = :language AND size = :size AND seconds = :seconds)"
        " FROM members WHERE guild_id = :guild"
        " AND user_id IN (SELECT value FROM json_each(:users))",
        params,
    )
    return dict(rows)
