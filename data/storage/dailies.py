"""Each server's board of the day, and who has had their try at it."""

import secrets
import sqlite3
from dataclasses import dataclass, field, replace
from datetime import date

from core.boggle.board import Board
from core.boggle.deal import Deal
from core.schedule import DailyDay, short_days
from core.tiers import Tier
from data.storage import games, servers
from data.storage.codec import Codec, Json
from data.storage.servers import ServerSettings
from data.storage.standings.streaks import current_day
from data.storage.standings.unranked import player_hash

REVIEWED_SECONDS = 27 * 86_400


def upgrade_deal(old: Json) -> Json:
    """Version 0 had the board as text, and each tier's words in one string."""
    board = Board.parse(old["board"])
    words = {word: Tier[tier] for tier, text in old["words"].items() for word in text.split()}
    return old | {"board": {"tiles": board.tiles, "columns": board.columns}, "words": words}


DEAL = Codec(Deal, [upgrade_deal])
_TRIED = (
    "EXISTS (SELECT 1 FROM daily_tries WHERE guild_id = dailies.guild_id AND day = dailies.day)"
)


class AlreadyTriedError(Exception):
    pass


@dataclass(frozen=True, slots=True)
class Daily:
    guild_id: int
    day: date
    closes_at: float
    deal: Deal = field(repr=False)
    hash_key: bytes = field(repr=False)
    digested: bool = False
    # Whether anyone has started a try. It is known only until the day is digested.
    tried: bool = False

    def hash_of(self, user_id: int) -> bytes:
        return player_hash(self.hash_key, user_id)


def latest(db: sqlite3.Connection, guild_id: int, closed_by: float = 1e18) -> Daily | None:
    row = db.execute(
        f"SELECT day, closes_at, deal, hash_key, digested, {_TRIED} FROM dailies "
        "WHERE guild_id = ? AND closes_at <= ? ORDER BY day DESC",
        (guild_id, closed_by),
    ).fetchone()
    if row is None:
        return None
    day, closes_at, deal, *rest = row
    return Daily(guild_id, date.fromisoformat(day), closes_at, DEAL.decode(deal), *rest)


def last_closed(db: sqlite3.Connection, guild_id: int, now: float) -> Daily | None:
    """The last day that closed, unless it is so old that its tries may have been deleted."""
    daily = latest(db, guild_id, now)
    return daily if daily and now - daily.closes_at < REVIEWED_SECONDS else None


def open_day(db: sqlite3.Connection, guild_id: int, now: float, deal: Deal) -> Daily:
    """Start a new day with this deal, unless someone else just has."""
    last = latest(db, guild_id)
    if last and last.closes_at > now:
        return last
    day, closes_at, _ = current_day(db, guild_id, now)
    daily = Daily(guild_id, day, closes_at, deal, secrets.token_bytes(32))
    db.execute(
        "INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?, 0)",
        (guild_id, day.isoformat(), closes_at, DEAL.encode(deal), deal.board.key(), daily.hash_key),
    )
    return daily


def change_untried(db: sqlite3.Connection, daily: Daily, deal: Deal) -> bool:
    """Replace the day's deal if nobody has started a try, and say whether it was replaced."""
    changed = db.execute(
        f"UPDATE dailies SET deal = ? WHERE guild_id = ? AND day = ? AND NOT {_TRIED}",
        (DEAL.encode(deal), daily.guild_id, daily.day.isoformat()),
    )
    return bool(changed.rowcount)


def change_zone(db: sqlite3.Connection, guild_id: int, time_zone: str) -> ServerSettings:
    """The open day ends when it was due to, unless it is the server's first and is untried."""
    settings = servers.change_settings(db, guild_id, lambda old: replace(old, time_zone=time_zone))
    db.execute(
        f"DELETE FROM dailies WHERE guild_id = ?1 AND NOT digested AND NOT {_TRIED}"
        " AND (SELECT count(*) FROM dailies WHERE guild_id = ?1) = 1",
        (guild_id,),
    )
    if last := latest(db, guild_id):
        db.execute(
            "DELETE FROM short_days WHERE guild_id = ? AND day > ?",
            (guild_id, last.day.isoformat()),
        )
        short = short_days(settings.zone, DailyDay(last.day, last.closes_at))
        db.executemany(
            "INSERT INTO short_days VALUES (?, ?)", [(guild_id, day.isoformat()) for day in short]
        )
    return settings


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


def words_by_player(db: sqlite3.Connection, daily: Daily) -> dict[int, list[str]]:
    """The words of each timed try that has ended and is not void."""
    rows = db.execute(
        "SELECT results.user_id, word FROM results INDEXED BY daily_scores"
        " CROSS JOIN moves USING (game_id) WHERE guild_id = ? AND day = ? AND kind = 'word'",
        (daily.guild_id, daily.day.isoformat()),
    )
    words: dict[int, list[str]] = {}
    for user_id, word in rows:
        words.setdefault(user_id, []).append(word)
    return words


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
