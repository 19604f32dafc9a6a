import asyncio
import os
import sqlite3
from contextlib import closing

import pytest

from core.errors import InputError
from data.storage import database as database_module
from data.storage import migrations
from data.storage.database import Database, StorageError
from data.storage.leftovers import remove_upgrade_backups

FIRST_GAME = (
    "INSERT INTO games (kind, guild_id, channel_id, starter_id, starts_at, personal) "
    "VALUES ('boggle', 1, 2, 3, 4, 0)"
)


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def at_version(path, version):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        migrations.migrate(db, version)


def add_member(db, user_id, fail=False):
    db.execute("INSERT INTO members VALUES (1, ?, 'Ann')", (user_id,))
    if fail:
        raise ValueError


@pytest.fixture
async def database(tmp_path, monkeypatch):
    monkeypatch.setattr(database_module, "LOCK_WAIT_SECONDS", 0)
    opened = await Database.open(tmp_path / "test.db")
    yield opened
    await opened.close()


@pytest.mark.parametrize("version", range(1, migrations.LATEST))
async def test_each_older_format_is_backed_up_and_opens_whole(tmp_path, version):
    old, new = tmp_path / "old.db", tmp_path / "new.db"
    at_version(old, version)
    sql(old, FIRST_GAME)
    for path in (old, new):
        await (await Database.open(path)).close()

    schema = "SELECT sql FROM sqlite_schema ORDER BY name"
    assert sql(old, schema) == sql(new, schema)
    assert sql(old, "SELECT channel_id FROM games") == [(2,)]
    assert sql(tmp_path / f"old.db.format-{version}.bak", "PRAGMA user_version") == [(version,)]


def test_a_failed_migration_leaves_the_version_before(tmp_path, monkeypatch):
    broken = tmp_path / "002_broken.sql"
    broken.write_text("CREATE TABLE half (done); SELECT * FROM nowhere;")
    monkeypatch.setattr(migrations, "SCRIPTS", [migrations.SCRIPTS[0], broken])
    with pytest.raises(sqlite3.OperationalError):
        at_version(tmp_path / "test.db", 2)
    assert sql(tmp_path / "test.db", "PRAGMA user_version") == [(1,)]
    assert sql(tmp_path / "test.db", "SELECT 1 FROM sqlite_schema WHERE name = 'half'") == []


@pytest.mark.parametrize(
    ("version", "statement", "cause"),
    [
        (1, "PRAGMA user_version = 999", "newer Tumbleword"),
        (0, "CREATE TABLE a (b)", "another program"),
    ],
)
async def test_a_database_that_is_not_ours_to_open_is_left_untouched(
    tmp_path, version, statement, cause
):
    path = tmp_path / "test.db"
    at_version(path, version)
    sql(path, statement)
    before = path.read_bytes()
    with pytest.raises(InputError, match=cause):
        await Database.open(path)
    assert path.read_bytes() == before


@pytest.mark.skipif(os.name != "posix", reason="file modes")
async def test_the_database_and_its_log_are_private(database, tmp_path):
    await database.write(add_member, 1)
    assert {(tmp_path / name).stat().st_mode & 0o777 for name in ("test.db", "test.db-wal")} == {
        0o600
    }


async def test_one_failing_write_takes_none_of_its_batch_with_it(database, tmp_path):
    writes = [database.write(add_member, user, fail=user == 2) for user in (1, 2, 3)]
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(result) for result in results] == [type(None), ValueError, type(None)]
    assert sql(tmp_path / "test.db", "SELECT user_id FROM members") == [(1,), (3,)]


async def test_a_locked_database_refuses_and_then_recovers(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "test.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StorageError):
            await database.write(add_member, 1)
    await database.write(add_member, 2)
    assert sql(tmp_path / "test.db", "SELECT user_id FROM members") == [(2,)]


async def test_an_old_sqlite_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(InputError, match=r"needs 3\.38 or newer"):
        await Database.open(tmp_path / "test.db")


async def test_only_old_upgrade_backups_are_removed(database, tmp_path):
    for name, age in {"test.db.format-1.bak": 1, "test.db.format-2.bak": 9, "mine.bak": 1}.items():
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (age, age))
    remove_upgrade_backups(database.path, before=5)
    assert {path.name for path in tmp_path.glob("*.bak")} == {"test.db.format-2.bak", "mine.bak"}
