"""The members of a server whose recent play stands out, beside how everyone else plays."""

import json
import sqlite3
from dataclasses import dataclass

from core.standings.report import RECORD_LADDERS
from core.standings.review import REVIEWED_DAYS, is_habit
from data.storage.standings.unranked import IS_RANKED

_ROUNDS_NAMED = 3
_LADDERS = ", ".join(f"'{ladder}'" for ladder in sorted(RECORD_LADDERS))
_RECENT = f"guild_id = :guild AND ladder IN ({_LADDERS}) AND at >= :since AND letters IS NOT NULL"
_STYLE = (
    "1 - 1.0 * sum(common_found) / sum(words), 1.0 * sum(letters) / sum(words),"
    " 60.0 * sum(words) / sum(seconds)"
)


@dataclass(frozen=True, slots=True)
class PlayStyle:
    rare_share: float
    word_length: float
    words_a_minute: float


@dataclass(frozen=True, slots=True)
class UnusualPlayer:
    """`style` is that of the unusual rounds alone, and `latest` numbers the last few of them."""

    user_id: int
    name: str
    rounds: int
    unusual_rounds: int
    style: PlayStyle
    latest: list[int]


@dataclass(frozen=True, slots=True)
class Review:
    """`usual` is None where nobody else has found a word. `unranked` is names by user id."""

    players: list[UnusualPlayer]
    usual: PlayStyle | None
    unranked: dict[int, str | None]


def review(db: sqlite3.Connection, guild_id: int, now: float) -> Review:
    """The players are in order of how many of their rounds stand out."""
    params = {"guild": guild_id, "since": now - REVIEWED_DAYS * 86_400}
    rows = db.execute(
        f"""
        SELECT user_id, coalesce(name, ''), (
            SELECT count(*) FROM results WHERE {_RECENT} AND user_id = unusual.user_id),
            count(*), json_group_array(game_id), {_STYLE}
        FROM results AS unusual INDEXED BY unusual_results
        LEFT JOIN members USING (guild_id, user_id)
        WHERE {_RECENT} AND signs AND {IS_RANKED} GROUP BY user_id
        ORDER BY count(*) DESC, user_id
        """,
        params,
    )
    players = [
        UnusualPlayer(user_id, name, played, unusual, PlayStyle(*style), _latest(games))
        for user_id, name, played, unusual, games, *style in rows
        if is_habit(unusual, played)
    ]
    usual = db.execute(
        f"SELECT {_STYLE} FROM results WHERE {_RECENT} AND {IS_RANKED}"
        " AND user_id NOT IN (SELECT value FROM json_each(:listed))",
        {**params, "listed": json.dumps([each.user_id for each in players])},
    ).fetchone()
    unranked = db.execute(
        "SELECT user_id, name FROM unranked_members LEFT JOIN members USING (guild_id, user_id)"
        " WHERE guild_id = :guild AND user_id IS NOT NULL",
        params,
    )
    return Review(players, None if None in usual else PlayStyle(*usual), dict(unranked))


def _latest(game_ids: str) -> list[int]:
    return sorted(json.loads(game_ids))[-_ROUNDS_NAMED:]
