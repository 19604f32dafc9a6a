"""The database as a file: checking, upgrading and copying it."""

import logging
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock

from core.errors import InputError
from data.storage import languages_in_use, leftovers, migrations

log = logging.getLogger(__name__)

OLDEST_SQLITE = (3, 38)


@contextmanager
def _opened(path: Path, mode: str) -> Iterator[sqlite3.Connection]:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise InputError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Tumbleword needs 3.38 or newer. "
            "Run it with `uv run --managed-python tumbleword run`, or in Docker."
        )
    try:
        uri = f"{path.resolve().as_uri()}?mode={mode}"
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as db:
            yield db
    except sqlite3.Error as error:
        raise InputError(
            f"Cannot use the database {path}: {error}. Check DATABASE_PATH, or restore a backup."
        ) from None


def _own_version(db: sqlite3.Connection, path: Path) -> int:
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (tables,) = db.execute("SELECT count(*) FROM sqlite_schema").fetchone()
    if tables and application != migrations.APPLICATION_ID:
        raise InputError(f"{path} is another program's database. Point DATABASE_PATH elsewhere.")
    version = migrations.version(db)
    if version > migrations.LATEST:
        raise InputError(
            f"{path} was written by a newer Tumbleword (format {version}; this release reads up "
            f"to {migrations.LATEST}). It has not been changed. Upgrade Tumbleword."
        )
    return version


def check(path: Path) -> int:
    """The format version of a sound database. Changes nothing."""
    with _opened(path, "ro") as db:
        version = _own_version(db, path)
        if _is_damaged(db):
            raise InputError(
                f"The database {path} is damaged. Restart the bot, which repairs a damaged index "
                "with no loss. If it then refuses to start, restore a backup."
            )
    return version


def check_languages(path: Path) -> None:
    """Apart from `check`, since a missing language must not stand in the way of a backup."""
    with _opened(path, "ro") as db:
        if migrations.version(db) == migrations.LATEST:
            languages_in_use.require_bundled(db)


def _is_damaged(db: sqlite3.Connection) -> bool:
    try:
        return bool(db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise
        return True


def repair(path: Path) -> None:
    """Build every index again from its table. Damage to a table is refused, and nothing changes."""
    with _opened(path, "rw") as db:
        # SQLite can neither drop nor rebuild a damaged index, so each first gets an empty root.
        with db:
            db.execute("BEGIN IMMEDIATE")
            indexes = db.execute("SELECT name FROM sqlite_schema WHERE type = 'index'").fetchall()
            for (index,) in indexes:
                db.execute("CREATE TABLE spare (key PRIMARY KEY) WITHOUT ROWID")
                db.execute("PRAGMA writable_schema = ON")
                root = db.execute(
                    "DELETE FROM sqlite_schema WHERE name = 'spare' RETURNING rootpage"
                )
                db.execute(
                    "UPDATE sqlite_schema SET rootpage = ? WHERE name = ?",
                    (*root.fetchone(), index),
                )
                db.execute("PRAGMA writable_schema = RESET")
                db.execute(f'REINDEX "{index}"')
            # All that may be left wrong is the old indexes' pages, which nothing uses now.
            findings = "\n".join(row[0] for row in db.execute("PRAGMA integrity_check(1000000000)"))
            for line in findings.splitlines():
                if not line.endswith(("never used", "***", "ok")):
                    raise sqlite3.DatabaseError(f"a table is malformed ({line})")
        db.execute("VACUUM")
    log.warning(
        "The database %s was damaged, and is repaired with no loss. Check the disk.",
        path,
    )


def backup(source: Path, target: Path) -> None:
    """Copy one consistent state, even while the bot writes, with no trace of deleted rows.

    The copy gets its name only once it is whole. If this is killed, its draft is removed by the
    next backup to that folder, or by the bot if it is the data folder.
    """
    with _opened(source, "ro") as db:
        try:
            leftovers.remove_dead_drafts(target.parent)
            handle, draft = tempfile.mkstemp(
                leftovers.DRAFT_SUFFIX, leftovers.DRAFT_PREFIX, target.parent
            )
            try:
                with open(handle, "wb") as file:  # noqa: PTH123
                    db.execute("VACUUM INTO ?", (draft,))
                    os.fsync(file)
                Path(draft).replace(target)
            finally:
                leftovers.remove_draft(Path(draft))
        except (OSError, sqlite3.OperationalError) as error:
            raise InputError(
                f"Cannot write the backup {target}: {getattr(error, 'strerror', error)}. "
                "Check that its folder can be written to and has room. The database is unharmed."
            ) from None


def prepare(path: Path) -> None:
    """Create the database, or back it up and bring it to this release's format."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Shards that start together take turns.
        with FileLock(path.with_name(f"{path.name}.upgrade.lock")):
            if not path.exists():
                path.touch(mode=0o600)
            with _opened(path, "ro") as db:
                version, damaged = _own_version(db, path), _is_damaged(db)
            if damaged:
                repair(path)
            # SQLite gives its side files the mode of the main one.
            path.chmod(0o600)
            if 0 < version < migrations.LATEST:
                backup(path, path.with_name(f"{path.name}.format-{version}.bak"))
            with _opened(path, "rw") as db:
                db.execute("PRAGMA journal_mode = WAL")
                migrations.migrate(db)
                languages_in_use.require_bundled(db)
    except OSError as error:
        raise InputError(
            f"Cannot use the database {path}: {error.strerror}. Check DATABASE_PATH."
        ) from None
