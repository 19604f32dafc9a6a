"""Weekly matches."""

import sqlite3
from dataclasses import astuple, dataclass, fields

from core.errors import RefusalError
from core.phrases import phrase_count
from core.schedule import next_weekly
from data.storage import servers
from data.storage.games import Place

MOST_NIGHTS = 10
# More than any two time zones differ by.
_ZONE_GAP_SECONDS = 2 * 86_400


@dataclass(frozen=True, slots=True)
class GameNight:
    """`last_at` is when it was last due, and `skipped` says why it was not held then."""

    guild_id: int
    channel_id: int
    weekday: int
    minute: int
    rounds: int
    mode: str | None
    role_id: int | None
    teams: int = 0
    next_at: float = 0
    reminded: bool = False
    last_at: float = 0
    skipped: str | None = None
    id: int | None = None

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id)


_COLUMNS = ", ".join(field.name for field in fields(GameNight))


def _where(db: sqlite3.Connection, condition: str, *values: object) -> list[GameNight]:
    rows = db.execute(
        f"SELECT {_COLUMNS} FROM game_nights WHERE {condition} ORDER BY next_at", values
    )
    return [GameNight(*row) for row in rows]


def everywhere(db: sqlite3.Connection) -> list[GameNight]:
    return _where(db, "1")


def of_server(db: sqlite3.Connection, guild_id: int) -> list[GameNight]:
    return _where(db, "guild_id = ?", guild_id)


def get(db: sqlite3.Connection, night_id: int | None) -> GameNight | None:
    return next(iter(_where(db, "id = ?", night_id)), None)


def add(db: sqlite3.Connection, night: GameNight, now: float) -> GameNight:
    others = of_server(db, night.guild_id)
    if len(others) >= MOST_NIGHTS:
        raise RefusalError(
            phrase_count(
                "A server can have {count} game night. Cancel one first.",
                "A server can have {count} game nights. Cancel one first.",
                MOST_NIGHTS,
            )
        )
    slot = night.channel_id, night.weekday, night.minute
    if any((other.channel_id, other.weekday, other.minute) == slot for other in others):
        raise RefusalError("That channel already has a game night at that time. Cancel it first.")
    cursor = db.execute(
        f"INSERT INTO game_nights ({_COLUMNS}) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)", astuple(night)
    )
    (added,) = _where(db, "id = ?", cursor.lastrowid)
    move_on(db, added, now)
    return _where(db, "id = ?", added.id)[0]


def move_on(db: sqlite3.Connection, night: GameNight, after: float) -> None:
    """Set it to its first time after that one, in the server's zone as it is now."""
    zone = servers.settings(db, night.guild_id).zone
    db.execute(
        "UPDATE game_nights SET reminded = reminded AND next_at = ?1, next_at = ?1 WHERE id = ?2",
        (next_weekly(after, zone, night.weekday, night.minute), night.id),
    )


def end_week(
    db: sqlite3.Connection, night: GameNight, now: float, skipped: str | None = None
) -> None:
    """Note that it was held, or why not, and set it to next week."""
    db.execute(
        "UPDATE game_nights SET last_at = next_at, skipped = ? WHERE id = ?", (skipped, night.id)
    )
    move_on(db, night, max(now, night.next_at))


def follow_zone(db: sqlite3.Connection, guild_id: int, now: float) -> list[GameNight]:
    """Move a server's nights to its new time zone. One just held does not come round again, and
    one whose hour has already passed there is held this week at the time that was announced."""
    zone = servers.settings(db, guild_id).zone
    for night in of_server(db, guild_id):
        after = max(now, min(night.last_at, now) + _ZONE_GAP_SECONDS)
        if (
            next_weekly(after, zone, night.weekday, night.minute)
            < night.next_at + _ZONE_GAP_SECONDS
        ):
            move_on(db, night, after)
    return of_server(db, guild_id)


def mark_reminded(db: sqlite3.Connection, night: GameNight) -> None:
    db.execute(
        "UPDATE game_nights SET reminded = 1 WHERE id = ? AND next_at = ?",
        (night.id, night.next_at),
    )


def cancel(db: sqlite3.Connection, guild_id: int, night_id: int) -> None:
    db.execute("DELETE FROM game_nights WHERE guild_id = ? AND id = ?", (guild_id, night_id))
