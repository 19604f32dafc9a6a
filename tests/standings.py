"""Finished rounds for the standings' tests to store."""

from core.standings.report import Find, Ladder, PlayerReport, RoundReport
from core.tiers import Tier
from data.standings import record


def store_round(
    db,
    game_id,
    guild_id,
    at,
    scores,
    ladder=Ladder.BOGGLE,
    *,
    names=None,
    words=None,
    late=(),
    size=4,
    seconds=180,
    day=None,
    secret_until=0.0,
):
    """`scores`, `names` and `words` are by user id. Each point is a common word, of 100."""
    for user_id in scores:
        db.execute(
            "INSERT OR IGNORE INTO members (guild_id, user_id, name) VALUES (?, ?, ?)",
            (guild_id, user_id, (names or {}).get(user_id, f"Player {user_id}")),
        )
    players = tuple(
        PlayerReport(
            player=user_id,
            points=points,
            won=len(scores) > 1 and points == max(scores.values()),
            words=points,
            common_words=points,
            finds=(words or {}).get(user_id, (Find("cat", 1, Tier.BASIC),)),
            joined_late=user_id in late,
        )
        for user_id, points in scores.items()
    )
    report = RoundReport(ladder, "race", size, seconds, 100, players, day, secret_until)
    record(db, game_id, guild_id, at, report)
