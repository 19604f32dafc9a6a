"""Copies of the database that lie beside it: upgrades' backups, and drafts of killed backups."""

import glob
import logging
import os
import sqlite3
from contextlib import closing
from pathlib import Path

log = logging.getLogger(__name__)

DRAFT_PREFIX, DRAFT_SUFFIX = ".tumbleword-backup-", ".partial"


def remove_dead_drafts(folder: Path) -> None:
    """A backup that is still running holds its draft's lock, and is left alone."""
    for draft in folder.glob(f"{DRAFT_PREFIX}*{DRAFT_SUFFIX}"):
        try:
            uri = f"{draft.resolve().as_uri()}?mode=rw"
            with closing(sqlite3.connect(uri, uri=True, timeout=0)) as db:
                db.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode in {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN}:
                continue
        remove_draft(draft)


def remove_draft(draft: Path) -> None:
    draft.with_name(f"{draft.name}-journal").unlink(missing_ok=True)
    draft.unlink(missing_ok=True)


def remove_upgrade_backups(database: Path, before: float) -> None:
    for backup in _upgrade_backups(database):
        if backup.stat().st_mtime < before:
            backup.unlink(missing_ok=True)


def erase_from_upgrade_backups(database: Path, user_id: int, dm_channel: int | None) -> None:
    """A backup is in an older format, so this goes by the names of its columns."""
    for backup in _upgrade_backups(database):
        made = backup.stat()
        try:
            with closing(sqlite3.connect(backup, timeout=60)) as db:
                db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
                with db:
                    _erase(db, {"user": user_id, "chat": dm_channel})
                if db.total_changes:
                    db.execute("VACUUM")
        except sqlite3.Error as error:
            log.error(
                "A member's data could not be deleted from %s: %s. Delete that file.", backup, error
            )
            continue
        # A backup is removed by its age, so erasing must not make it look new.
        os.utime(backup, ns=(made.st_atime_ns, made.st_mtime_ns))


def _erase(db: sqlite3.Connection, params: dict[str, int | None]) -> None:
    columns = db.execute(
        'SELECT tables.name, columns.name, columns."notnull" FROM sqlite_schema AS tables,'
        " pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"
    ).fetchall()
    # Discord can withhold the direct message channel, which the member's games there also name.
    chats = "SELECT channel_id FROM games WHERE guild_id = 0 AND starter_id = :user"
    known = [params["chat"], *(chat for (chat,) in db.execute(chats, params))]
    for table, column, required in columns:
        if column == "user_id" and not required:
            db.execute(f"UPDATE {table} SET user_id = NULL WHERE user_id = :user", params)
        elif column in {"user_id", "owner_id"}:
            db.execute(f"DELETE FROM {table} WHERE {column} = :user", params)
        elif column == "channel_id":
            db.executemany(f"DELETE FROM {table} WHERE channel_id = ?", zip(set(known)))
    db.execute("DELETE FROM games WHERE starter_id = :user AND (personal OR guild_id = 0)", params)
    db.execute("UPDATE games SET starter_id = 0 WHERE starter_id = :user", params)


def _upgrade_backups(database: Path) -> list[Path]:
    return list(database.parent.glob(f"{glob.escape(database.name)}.format-*.bak"))
