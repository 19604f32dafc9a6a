"""All that is held on a member, for them to download."""

import json
import sqlite3
from datetime import UTC, datetime
from typing import Any

_ROUND = "guild_id AS server, game_id AS round, CAST(at AS INTEGER) AS at"
# Each list of the export, and the query whose columns name its items' fields.
_LISTS = {
    "names": "guild_id AS server, name FROM members WHERE user_id = ?1",
    "rounds_started": "guild_id AS server, channel_id AS channel, id AS round,"
    " reader AS read_in FROM games WHERE starter_id = ?1",
    # The word behind a hint is the bot's, and may be a spoiler.
    "moves": "game_id AS round, kind, iif(kind IN ('word', 'extra'), word, NULL) AS word, at"
    " FROM moves WHERE user_id = ?1",
    # Only finished games, since a setup holds the answers.
    "direct_message_games": "id AS round, kind, json AS setup FROM games JOIN setups"
    " ON game_id = id WHERE starter_id = ?1 AND guild_id = 0 AND ended_at IS NOT NULL",
    "direct_message_puzzles": "made_at AS at, request AS options, puzzle"
    " FROM puzzles WHERE owner_id = ?1",
    "challenges": "guild_id AS server, channel_id AS channel,"
    " iif(is_challenger, 'challenger', 'challenged') AS role, language,"
    " CAST(closes_at AS INTEGER) AS open_until, declined, game_id AS round"
    " FROM challenge_members JOIN challenges ON id = challenge_id WHERE user_id = ?1",
    # An open daily's words are included, since the member typed each of them.
    "results": f"{_ROUND}, ladder, mode, language, size, seconds, day, points,"
    " won_at IS NOT NULL AS top_score, words, common_found, common_words, longest_word,"
    " rarest_word, best_word, best_points, letters, signs AS review_signs"
    " FROM results WHERE user_id = ?1 ORDER BY results.at",
    "ratings": f"{_ROUND}, rating, mu, sigma FROM seats WHERE user_id = ?1"
    " AND guild_id IN (SELECT guild_id FROM results WHERE user_id = ?1) ORDER BY seats.at",
}


def export_member(db: sqlite3.Connection, user_id: int) -> dict[str, Any]:
    held: dict[str, Any] = {"user_id": user_id}
    for name, query in _LISTS.items():
        rows = db.execute(f"SELECT {query}", (user_id,))
        fields = [field for field, *_ in rows.description]
        held[name] = [dict(zip(fields, map(_readable, fields, row), strict=True)) for row in rows]
    unranked = db.execute("SELECT guild_id FROM unranked_members WHERE user_id = ?", (user_id,))
    return {**held, "unranked_in_servers": [guild_id for (guild_id,) in unranked]}


def _readable(field: str, stored: Any) -> Any:
    if field in ("at", "open_until"):
        return datetime.fromtimestamp(stored, UTC).isoformat()
    return json.loads(stored) if stored and field in ("setup", "options", "puzzle") else stored
