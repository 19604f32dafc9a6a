"""Erasing data: a member's on request, a departed server's, and old games."""

import sqlite3
from collections.abc import Collection, Mapping

from data.storage import saved_puzzles, servers
from data.storage.departures import erase_some_moves
from data.storage.standings import erasing

DAY = 86_400
KEEP_GAMES = 30 * DAY
KEEP_BACKUPS = 30 * DAY
KEEP_PUZZLES = saved_puzzles.KEPT_DAYS * DAY
KEEP_DEPARTED_SERVERS = 30 * DAY
# Few enough that guesses are stored in between without a wait that anyone could notice.
_GAMES_A_STEP = 50
# A file this small is rewritten in about a tenth of a second.
SMALL_FILE = 16 * 2**20
# A server that has ever used the bot has a row in one of these.
_SERVER_TABLES = ("servers", "games", "members", "puzzles", "dailies", "challenges", "game_nights")


def erase_some_of_member(db: sqlite3.Connection, user_id: int, now: float) -> bool:
    """Says whether to call again. The name goes first, since a round that ends meanwhile stores
    no result for a player who has no name."""
    changes = db.total_changes
    db.execute("DELETE FROM members WHERE user_id = ?", (user_id,))
    db.execute("DELETE FROM challenge_members WHERE user_id = ?", (user_id,))
    more = _delete_games(db, "starter_id = ? AND (personal OR guild_id = 0)", user_id)
    if not more:
        db.execute("UPDATE games SET starter_id = 0 WHERE starter_id = ?", (user_id,))
        db.execute("DELETE FROM puzzles WHERE owner_id = ?", (user_id,))
        more = erase_some_moves(db, user_id) or erasing.erase_some_of_member(db, user_id, now)
    if db.total_changes != changes:
        _note_erasure(db, now)
    return more


def claim_puzzles(db: sqlite3.Connection, user_id: int, dm_channel: int | None) -> None:
    """Puzzles from before owners were stored are known only by their direct message channel."""
    db.execute(
        "UPDATE puzzles SET owner_id = ?"
        " WHERE guild_id = 0 AND owner_id IS NULL AND channel_id = ?",
        (user_id, dm_channel),
    )


def _note_erasure(db: sqlite3.Connection, now: float) -> None:
    db.execute("INSERT INTO erasures (at) VALUES (?)", (now,))


def rewrite_wanted(db: sqlite3.Connection, now: float) -> tuple[int | None, bool]:
    """The last erasure whose traces remain, and whether to rewrite the file now.

    Rewriting holds up every write. So that no member can keep that up, a large file waits an
    hour, and then until no game is live, for a day at most.
    """
    last, due = db.execute(
        "SELECT max(id), abs(? - min(at))"
        " > iif(EXISTS (SELECT 1 FROM games WHERE NOT posted), ?, 3600)"
        " OR (SELECT page_count * page_size <= ? FROM pragma_page_count, pragma_page_size)"
        " FROM erasures",
        (now, DAY, SMALL_FILE),
    ).fetchone()
    return last, bool(due)


def note_rewritten(db: sqlite3.Connection, last_erasure: int) -> None:
    db.execute("DELETE FROM erasures WHERE id <= ?", (last_erasure,))


def repair_future_dates(db: sqlite3.Connection, now: float) -> None:
    """Undo what was dated by a clock that ran far ahead. Nothing is due over 8 days from now."""
    # No two rated rounds of a server may share a time.
    just_now = ":now - 1 + game_id % 1000000 / 1e6"
    statements = f"""
        DELETE FROM dailies WHERE closes_at > :future;
        UPDATE challenges SET closes_at = :now WHERE closes_at > :future;
        UPDATE game_nights SET next_at = 0, reminded = 0 WHERE next_at > :future;
        UPDATE games SET starts_at = :now, heard_until = :now WHERE starts_at > :future;
        UPDATE seasons SET closed_at = :now WHERE closed_at > :future;
        UPDATE seats SET at = {just_now} WHERE at > :future;
        UPDATE results SET at = {just_now}, won_at = min(won_at, :now), secret_until = 0, day = NULL
            WHERE at > :future"""
    for statement in statements.split(";"):
        db.execute(statement, {"now": now, "future": now + 8 * DAY})


def note_present(db: sqlite3.Connection, first_languages: Mapping[int, str]) -> dict[int, str]:
    """The bot is in these servers. Each that it holds nothing on starts in the language given for
    it, and those are returned."""
    new = {
        guild_id: code for guild_id, code in first_languages.items() if not _has_data(db, guild_id)
    }
    for guild_id, code in new.items():
        servers.set_language(db, guild_id, code)
    db.executemany(
        "INSERT INTO servers (guild_id) VALUES (?) "
        "ON CONFLICT DO UPDATE SET removed_at = NULL WHERE removed_at IS NOT NULL",
        [(guild_id,) for guild_id in first_languages],
    )
    return new


def _has_data(db: sqlite3.Connection, guild_id: int) -> bool:
    return any(
        db.execute(f"SELECT 1 FROM {table} WHERE guild_id = ? LIMIT 1", (guild_id,)).fetchone()
        for table in _SERVER_TABLES
    )


def note_removed(db: sqlite3.Connection, guild_ids: Collection[int], now: float) -> None:
    db.executemany(
        "INSERT INTO servers (guild_id, removed_at) VALUES (?1, ?2) "
        "ON CONFLICT DO UPDATE SET removed_at = coalesce(removed_at, ?2)",
        [(guild_id, now) for guild_id in guild_ids],
    )


def known_servers(db: sqlite3.Connection) -> dict[int, float | None]:
    """When the bot was removed from each, or None."""
    return dict(db.execute("SELECT guild_id, removed_at FROM servers"))


def purge_some_of_server(db: sqlite3.Connection, guild_id: int, removed_at: float) -> bool:
    """Says whether to call again. Does nothing if the bot has been added back since."""
    still_removed = db.execute(
        "SELECT 1 FROM servers WHERE guild_id = ? AND removed_at = ?", (guild_id, removed_at)
    ).fetchone()
    if not still_removed:
        return False
    if _delete_games(db, "guild_id = ?", guild_id) or erasing.erase_some_of_server(db, guild_id):
        return True
    saved_puzzles.erase_server(db, guild_id)
    for table in ("challenges", "dailies", "short_days", "game_nights", "members", "servers"):
        db.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
    _note_erasure(db, removed_at + KEEP_DEPARTED_SERVERS)
    return False


def prune_some(db: sqlite3.Connection, now: float) -> bool:
    """Says whether to call again. The standings keep each round's result."""
    if _delete_games(db, "ended_at < ?", now - KEEP_GAMES):
        return True
    db.execute("DELETE FROM challenges WHERE closes_at < ? AND deal IS NULL", (now - KEEP_GAMES,))
    saved_puzzles.prune(db, now - KEEP_PUZZLES)
    return False


def _delete_games(db: sqlite3.Connection, condition: str, value: float) -> bool:
    deleted = db.execute(
        f"DELETE FROM games WHERE id IN (SELECT id FROM games WHERE {condition} LIMIT ?)",
        (value, _GAMES_A_STEP),
    )
    return bool(deleted.rowcount)
