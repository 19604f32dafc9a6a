"""Each server's board of the day, and who has had their try at it."""

import hmac
import secrets
import sqlite3
from dataclasses import dataclass, field
from datetime import date

from core.boggle.board import Board
from core.boggle.deal import Deal
from core.schedule import next_daily
from core.tiers import Tier
from data.storage import games, servers
from data.storage.codec import Codec, Json


def upgrade_deal(old: Json) -> Json:
    """Version 0 had the board as text, and each tier's words in one string."""
    board = Board.parse(old["board"])
    words = {word: Tier[tier] for tier, text in old["words"].items() for word in text.split()}
    return old | {"board": {"tiles": board.tiles, "columns": board.columns}, "words": words}


DEAL = Codec(Deal, [upgrade_deal])


class AlreadyTriedError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Daily:
    guild_id: int
    day: date
    closes_at: float
    deal: Deal = field(repr=False)
    hash_key: bytes = field(repr=False)
    digested: bool

    def hash_of(self, user_id: int) -> bytes:
        return hmac.digest(self.hash_key, str(user_id).encode(), "sha256")


def latest(db: sqlite3.Connection, guild_id: int, closed_by: float = 1e18) -> Daily | None:
    row = db.execute(
        "SELECT day, closes_at, deal, hash_key, digested FROM dailies "
        "WHERE guild_id = ? AND closes_at <= ? ORDER BY day DESC",
        (guild_id, closed_by),
    ).fetchone()
    if row is None:
        return None
    day, closes_at, deal, hash_key, digested = row
    return Daily(
        guild_id, date.fromisoformat(day), closes_at, DEAL.decode(deal), hash_key, digested
    )


def open_day(db: sqlite3.Connection, guild_id: int, now: float, deal: Deal) -> Daily:
    """Start a new day with this deal, unless someone else just has."""
    last = latest(db, guild_id)
    if last and last.closes_at > now:
        return last
    day, closes_at = next_daily(
        now, servers.settings(db, guild_id).zone, last.day if last else None
    )
    daily = Daily(guild_id, day, closes_at, deal, secrets.token_bytes(32), digested=False)
    db.execute(
        "INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?, 0)",
        (guild_id, day.isoformat(), closes_at, DEAL.encode(deal), deal.board.key(), daily.hash_key),
    )
    return daily


def drop_untried(db: sqlite3.Connection, guild_id: int, now: float) -> None:
    """An open day that nobody has played can follow a new time zone at once."""
    db.execute(
        "DELETE FROM dailies WHERE guild_id = ?1 AND closes_at > ?2 "
        "AND day NOT IN (SELECT day FROM daily_tries WHERE guild_id = ?1)",
        (guild_id, now),
    )


def claim_try(db: sqlite3.Connection, game_id: int, daily: Daily, user_id: int, name: str) -> None:
    claimed = db.execute(
        "INSERT INTO daily_tries VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
        (daily.guild_id, daily.day.isoformat(), daily.hash_of(user_id), game_id),
    )
    if not claimed.rowcount:
        raise AlreadyTriedError
    games.set_name(db, daily.guild_id, user_id, name)


def tried_game(db: sqlite3.Connection, daily: Daily, user_id: int) -> int | None:
    """The member's game of that day. None if they have had none, or have deleted it."""
    row = db.execute(
        "SELECT game_id FROM daily_tries WHERE guild_id = ? AND day = ? AND player_hash = ?",
        (daily.guild_id, daily.day.isoformat(), daily.hash_of(user_id)),
    ).fetchone()
    return row[0] if row else None


def words_found(db: sqlite3.Connection, daily: Daily) -> set[str]:
    rows = db.execute(
        "SELECT DISTINCT word FROM daily_tries JOIN moves USING (game_id) "
        "WHERE guild_id = ? AND day = ? AND kind = 'word'",
        (daily.guild_id, daily.day.isoformat()),
    )
    return {word for (word,) in rows}


def close_days(db: sqlite3.Connection, last: Daily) -> None:
    """Mark it and all before it digested, and forget their hashes."""
    days = last.guild_id, last.day.isoformat()
    db.execute("DELETE FROM daily_tries WHERE guild_id = ? AND day <= ?", days)
    db.execute("DELETE FROM dailies WHERE guild_id = ? AND day < ?", days)
    db.execute(
        "UPDATE dailies SET digested = 1, hash_key = x'' WHERE guild_id = ? AND day = ?", days
    )


def next_turns(db: sqlite3.Connection) -> list[tuple[int, float]]:
    """Each server with a digest to post or a day to close, and when that is due."""
    return db.execute(
        "SELECT guild_id, min(closes_at) FROM dailies WHERE NOT digested GROUP BY guild_id "
        "UNION ALL SELECT guild_id, 0 FROM servers "
        "WHERE json_extract(settings, '$.daily_channel') IS NOT NULL "
        "AND guild_id NOT IN (SELECT guild_id FROM dailies WHERE NOT digested)"
    ).fetchall()
