"""The members of a server whose recent play stands out, beside how everyone else plays."""

import json
import sqlite3
from collections import Counter
from dataclasses import dataclass

from core.standings.report import RECORD_LADDERS
from core.standings.review import MOST_LISTED, REVIEWED_DAYS, is_habit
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
    """A member's play in one language. `style` is that of the unusual rounds alone, and `latest`
    numbers the last few of them."""

    user_id: int
    name: str
    language: str
    rounds: int
    unusual_rounds: int
    style: PlayStyle
    latest: list[int]


@dataclass(frozen=True, slots=True)
class PlayReview:
    """`usual` is how everyone else plays, in each listed language in which they have found a word.
    `unranked` is names by user id."""

    players: list[UnusualPlayer]
    usual: dict[str, PlayStyle]
    unranked: dict[int, str | None]


def review(db: sqlite3.Connection, guild_id: int, now: float) -> PlayReview:
    """The players are in order of how many of their rounds stand out."""
    params = {"guild": guild_id, "since": now - REVIEWED_DAYS * 86_400}
    players = _unusual_players(db, params)
    others = {**params, "listed": json.dumps([each.user_id for each in players])}
    usual = {}
    # A pass for each language, which is usually one, where GROUP BY would sort every result.
    for language in {each.language for each in players[:MOST_LISTED]}:
        style = db.execute(
            f"SELECT {_STYLE} FROM results WHERE language = :language AND {_RECENT} AND {IS_RANKED}"
            " AND user_id NOT IN (SELECT value FROM json_each(:listed))",
            {**others, "language": language},
        ).fetchone()
        if None not in style:
            usual[language] = PlayStyle(*style)
    unranked = db.execute(
        "SELECT user_id, name FROM unranked_members LEFT JOIN members USING (guild_id, user_id)"
        " WHERE guild_id = :guild AND user_id IS NOT NULL",
        params,
    )
    return PlayReview(players, usual, dict(unranked))


def _unusual_players(db: sqlite3.Connection, params: dict[str, float]) -> list[UnusualPlayer]:
    """A habit counts in one language or over all, so that changing languages cannot hide it."""
    rows = db.execute(
        f"""
        SELECT user_id, coalesce(name, ''), language, count(*), json_group_array(game_id), {_STYLE}
        FROM results INDEXED BY unusual_results LEFT JOIN members USING (guild_id, user_id)
        WHERE {_RECENT} AND signs AND {IS_RANKED} GROUP BY user_id, language
        ORDER BY count(*) DESC, user_id, language
        """,
        params,
    ).fetchall()
    unusual_in_all: Counter[int] = Counter()
    for user_id, _, _, unusual, *_ in rows:
        unusual_in_all[user_id] += unusual
    query = f"SELECT language, count(*) FROM results WHERE {_RECENT} AND user_id = :user GROUP BY 1"
    played = {user: dict(db.execute(query, {**params, "user": user})) for user in unusual_in_all}
    return [
        UnusualPlayer(
            user, name, language, played[user][language], unusual, PlayStyle(*style), _latest(games)
        )
        for user, name, language, unusual, games, *style in rows
        if is_habit(unusual, played[user][language])
        or is_habit(unusual_in_all[user], sum(played[user].values()))
    ]


def _latest(game_ids: str) -> list[int]:
    return sorted(json.loads(game_ids))[-_ROUNDS_NAMED:]
