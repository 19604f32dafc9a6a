"""The database's format: numbered SQL files, and `PRAGMA user_version` for the last one run."""

import sqlite3
from pathlib import Path

SCRIPTS = sorted(Path(__file__).parent.glob("[0-9][0-9][0-9]_*.sql"))
LATEST = len(SCRIPTS)
APPLICATION_ID = int.from_bytes(b"Tmbl")


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, to: int = LATEST) -> None:
    """Run each missing migration in a transaction of its own."""
    for number in range(version(db) + 1, to + 1):
        script = SCRIPTS[number - 1].read_text(encoding="utf-8")
        # As a context manager the connection commits, or rolls back a script that failed.
        with db:
            db.executescript(
                f"BEGIN IMMEDIATE;\n{script}\n"
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
            )
