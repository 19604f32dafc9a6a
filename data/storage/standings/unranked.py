"""Members whom a moderator has taken off the tables. They can still play."""

import hmac
import secrets
import sqlite3
from collections.abc import Collection

# A condition for any query of results or seats that has a :guild parameter.
IS_RANKED = (
    "user_id NOT IN"
    " (SELECT user_id FROM unranked_members WHERE guild_id = :guild AND user_id IS NOT NULL)"
)


def player_hash(key: bytes, user_id: int) -> bytes:
    """Stands for a member where their id is not kept. It names nobody once the key is gone."""
    return hmac.digest(key, str(user_id).encode(), "sha256")


def unranked_among(db: sqlite3.Connection, guild_id: int, user_ids: Collection[int]) -> set[int]:
    """Those who are unranked. One who had deleted their data is known by id again from now."""
    rows = db.execute(
        "SELECT rowid, user_id, hash_key, member_hash FROM unranked_members WHERE guild_id = ?",
        (guild_id,),
    ).fetchall()
    unranked = {user_id for _, user_id, _, _ in rows if user_id in user_ids}
    for row, known, key, member_hash in rows:
        for user_id in user_ids if known is None else ():
            if player_hash(key, user_id) == member_hash:
                unranked.add(user_id)
                db.execute(
                    "UPDATE unranked_members SET user_id = ? WHERE rowid = ?", (user_id, row)
                )
    return unranked


def set_ranked(db: sqlite3.Connection, guild_id: int, user_id: int, *, ranked: bool) -> bool:
    """Says whether that changed anything."""
    if ranked != bool(unranked_among(db, guild_id, [user_id])):
        return False
    if ranked:
        query = "DELETE FROM unranked_members WHERE guild_id = ? AND user_id = ?"
        db.execute(query, (guild_id, user_id))
    else:
        key = secrets.token_bytes(32)
        query = "INSERT INTO unranked_members VALUES (?, ?, ?, ?)"
        db.execute(query, (guild_id, user_id, key, player_hash(key, user_id)))
    return True
