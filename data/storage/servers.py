"""Each server's settings, and whether the bot is still in it."""

import sqlite3
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self
from zoneinfo import ZoneInfo

from core.boggle.house_words import HouseWords
from core.languages.language import ENGLISH
from data.storage.codec import Codec, Json


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """All that `/settings` changes. A server that never ran it has these defaults."""

    mode: str = "race"
    size: int = 4
    seconds: int | None = None
    channels: tuple[int, ...] = ()
    time_zone: str = "UTC"
    daily_channel: int | None = None
    daily_role: int | None = None
    rude_words_score: bool = True
    # By the code of their language.
    word_lists: Mapping[str, HouseWords] = field(default_factory=dict)
    everyday_words: bool = False
    board_picture: bool = False
    language: str = ENGLISH

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def house_words(self, code: str) -> HouseWords:
        """The lists for games in that language."""
        return self.word_lists.get(code, HouseWords())

    def with_house_words(self, code: str, words: HouseWords) -> Self:
        lists = {**self.word_lists, code: words}
        return replace(self, word_lists={each: kept for each, kept in lists.items() if kept})


def _make_lists_english(old: Json) -> Json:
    lists = {"allowed": old.get("allowed_words", []), "blocked": old.get("blocked_words", [])}
    return old | {"word_lists": {ENGLISH: lists} if any(lists.values()) else {}}


_SETTINGS = Codec(ServerSettings, [_make_lists_english])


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


def set_language(db: sqlite3.Connection, guild_id: int, code: str) -> ServerSettings:
    return change_settings(db, guild_id, lambda old: replace(old, language=code))
