"""Each server's settings, and whether the bot is still in it."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from core.languages.language import ENGLISH
from data.storage.codec import Codec


@dataclass(frozen=True, slots=True)
class ServerSettings:
    mode: str = "race"
    size: int = 4
    seconds: int | None = None
    channels: tuple[int, ...] = ()
    time_zone: str = "UTC"
    daily_channel: int | None = None
    daily_role: int | None = None
    rude_words_score: bool = True
    allowed_words: tuple[str, ...] = ()
    blocked_words: tuple[str, ...] = ()
    everyday_words: bool = False
    board_picture: bool = False
    language: str = ENGLISH

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


_SETTINGS = Codec(ServerSettings)


def settings(db: sqlite3.Connection, guild_id: int) -> ServerSettings:
    row = db.execute("SELECT settings FROM servers WHERE guild_id = ?", (guild_id,)).fetchone()
    return _SETTINGS.decode(row[0]) if row else ServerSettings()


def languages(db: sqlite3.Connection) -> dict[int, str]:
    """The language of each server that is not English."""
    code = "json_extract(settings, '$.language')"
    return dict(db.execute(f"SELECT guild_id, {code} FROM servers WHERE {code} != ?", (ENGLISH,)))


def change_settings(
    db: sqlite3.Connection, guild_id: int, change: Callable[[ServerSettings], ServerSettings]
) -> ServerSettings:
    changed = change(settings(db, guild_id))
    db.execute(
        "INSERT INTO servers (guild_id, settings) VALUES (?, ?) "
        "ON CONFLICT DO UPDATE SET settings = excluded.settings",
        (guild_id, _SETTINGS.encode(changed)),
    )
    return changed
