"""The languages that stored settings, records and unfinished games cannot do without."""

import sqlite3

from core.errors import InputError
from data.bundled import languages

# JSON that cannot be read is passed over: the game that holds it is set aside, and stops nothing.
_NAMED = """
WITH valid_servers AS (SELECT settings FROM servers WHERE json_valid(settings))
SELECT json_extract(settings, '$.language') FROM valid_servers
UNION SELECT key FROM valid_servers, json_each(settings, '$.word_lists')
UNION SELECT DISTINCT language FROM results
UNION SELECT language FROM challenges
UNION SELECT json_extract(deal, '$.language') FROM dailies WHERE NOT digested AND json_valid(deal)
UNION SELECT reader FROM games WHERE NOT posted
UNION SELECT
    coalesce(json_extract(json, '$.deal.language'), json_extract(json, '$.puzzle.language'))
    FROM games JOIN setups ON game_id = id WHERE NOT posted AND json_valid(json)
"""


def require_bundled(db: sqlite3.Connection) -> None:
    """Without its folder, each command in a language would fail, even the one that changes it."""
    named = {code for (code,) in db.execute(_NAMED) if code}
    if missing := sorted(named.difference(languages.codes())):
        raise InputError(
            f"The database uses languages that have no folder in {languages.FOLDER}: "
            f"{', '.join(missing)}. Put the folders back, or install Tumbleword again."
        )
