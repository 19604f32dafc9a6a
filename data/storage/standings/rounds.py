"""Storing a finished round, and reading back what it changed."""

import json
import sqlite3
from collections.abc import Sequence

from core.standings.news import Achievement, Feat, RatingChange, RoundNews
from core.standings.ratings import Rating, shown_rating
from core.standings.report import Ladder, PlayerReport, RoundReport
from data.storage.standings.daily import crown
from data.storage.standings.ratings import next_rated_at, rate_round
from data.storage.standings.records import MEASURES, SAME_BOARD

UNRANKED = "unranked"
_FOR_RECORDS = {Ladder.BOGGLE, Ladder.SOLO, Ladder.DAILY}


def record(
    db: sqlite3.Connection, game_id: int, guild_id: int, ended_at: float, report: RoundReport
) -> None:
    ladder = report.ladder if guild_id else None
    board = {"guild": guild_id, "size": report.size, "seconds": report.seconds}
    personal_bests = _personal_bests(db, board, report.players)
    players = [player for player in report.players if player.player in personal_bests]
    if not players:
        return
    feats = dict.fromkeys(personal_bests, Feat(0))
    if ladder in _FOR_RECORDS:
        feats = _feats(db, board, players, personal_bests, secret=report.secret_until > 0)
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
                *_notable_words(player),
                *(report.mode, report.size, report.seconds, day),
                *(ladder in _FOR_RECORDS, int(feats[player.player])),
            )
            for player in players
        ],
    )
    if day:
        crown(db, guild_id, day)
    rated = {player.player: player.points for player in players if not player.joined_late}
    if ladder is Ladder.BOGGLE and len(rated) >= 2:
        rate_round(db, game_id, guild_id, at, rated)


def outcome(db: sqlite3.Connection, game_id: int) -> RoundNews:
    ratings = {}
    for user_id, mu_before, *after in db.execute(
        "SELECT user_id, mu_before, mu, sigma, rounds FROM seats"
        " WHERE game_id = ? AND user_id IS NOT NULL",
        (game_id,),
    ):
        rating = Rating(*after)
        change = rating.shown - shown_rating(mu_before)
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


def _personal_bests(
    db: sqlite3.Connection, board: dict[str, int], players: Sequence[PlayerReport]
) -> dict[int, int | None]:
    """Leaves out anyone who deleted their data during the round."""
    rows = db.execute(
        "SELECT user_id, (SELECT max(points) FROM results INDEXED BY results_by_member"
        "  WHERE user_id = members.user_id AND guild_id = :guild AND for_records = 1"
        "  AND size = :size AND seconds = :seconds)"
        " FROM members WHERE guild_id = :guild"
        " AND user_id IN (SELECT value FROM json_each(:users))",
        {**board, "users": json.dumps([player.player for player in players])},
    )
    return dict(rows)


def _feats(
    db: sqlite3.Connection,
    board: dict[str, int],
    players: Sequence[PlayerReport],
    personal_bests: dict[int, int | None],
    *,
    secret: bool,
) -> dict[int, Feat]:
    feats = {}
    for player in players:
        best = personal_bests[player.player]
        feats[player.player] = Feat.PERSONAL_BEST if best and player.points > best else Feat(0)
    marks = {
        Feat.MOST_POINTS: [player.points for player in players],
        Feat.MOST_WORDS: [player.words for player in players],
        Feat.LONGEST_WORD: [
            0 if secret else max((len(find.word) for find in player.finds), default=0)
            for player in players
        ],
    }
    bests = ", ".join(
        f"(SELECT {measure} FROM results WHERE {SAME_BOARD} ORDER BY 1 DESC LIMIT 1)"
        for measure in MEASURES.values()
    )
    for feat, held in zip(MEASURES, db.execute(f"SELECT {bests}", board).fetchone(), strict=True):
        top = max(marks[feat])
        for player, mark in zip(players, marks[feat], strict=True):
            if held and mark == top > held:
                feats[player.player] |= feat
    return feats


def _notable_words(
    player: PlayerReport,
) -> tuple[str | None, str | None, int | None, str | None, int]:
    if not player.finds:
        return None, None, None, None, 0
    longest = max(player.finds, key=lambda find: (len(find.word), find.tier))
    rarest = max(player.finds, key=lambda find: (find.tier, len(find.word)))
    best = max(player.finds, key=lambda find: (find.points, len(find.word), find.tier))
    return longest.word, rarest.word, int(rarest.tier), best.word, best.points
