"""The boards whose words must not be shown yet: ranked rounds, dailies and challenges."""

import json
import sqlite3
from collections.abc import Collection

from core.boggle.board import Board
from core.boggle.copies import SecretBoard
from core.boggle.round import TRY_SECONDS
from core.languages.language import ENGLISH
from data.bundled import languages

# A try that starts in a day's last second runs its full time, and may be slow to end.
_LAST_TRY_SECONDS = TRY_SECONDS + 20


def near(
    db: sqlite3.Connection, guild_id: int, user_id: int, runs: Collection[str], now: float
) -> list[SecretBoard]:
    """Each board of this server or of one where the member has played, and each other board
    whose key holds one of the runs of tiles."""
    rows = db.execute(
        "WITH runs AS MATERIALIZED (SELECT value FROM json_each(:runs))"
        " SELECT DISTINCT secret, coalesce("
        "  (SELECT json_extract(json, '$.deal.language') FROM setups WHERE game_id = game),"
        "  json_extract(deal, '$.language'), :english), guild_id = :guild"
        "  OR guild_id IN (SELECT guild_id FROM members WHERE user_id = :user) AS seen FROM ("
        "  SELECT guild_id, secret, id AS game, NULL AS deal FROM games"
        "   WHERE ended_at IS NULL AND secret LIKE '%/%'"
        "  UNION ALL SELECT guild_id, secret, NULL, deal FROM dailies WHERE closes_at > :closed"
        "  UNION ALL SELECT guild_id, secret, NULL, deal FROM challenges WHERE deal IS NOT NULL"
        ") WHERE seen OR EXISTS (SELECT 1 FROM runs WHERE instr(secret, value))",
        {
            "guild": guild_id,
            "english": ENGLISH,
            "user": user_id,
            "runs": json.dumps(list(runs)),
            "closed": now - _LAST_TRY_SECONDS,
        },
    )
    return [
        SecretBoard(Board.parse(key, languages.load(code).pairs.values()), code, bool(seen))
        for key, code, seen in rows
    ]
