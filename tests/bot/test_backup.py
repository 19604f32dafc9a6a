# ruff: noqa: ASYNC240
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from data.storage.database import Database

DATABASE = Path("tumbleword.db")


async def test_a_backup_has_what_a_running_bot_has_not_yet_checkpointed(verb):
    database = await Database.open(DATABASE)
    await database.write(lambda db: db.execute("CREATE TABLE marks AS SELECT 'kept'").close())
    result = await verb("backup", "copy.db")
    await database.write(lambda db: db.execute("DELETE FROM marks").close())
    await database.close()
    assert (result.exit_code, result.stdout) == (0, "")
    assert os.name != "posix" or Path("copy.db").stat().st_mode & 0o777 == 0o600

    DATABASE.unlink()
    shutil.copy("copy.db", DATABASE)
    restored = await Database.open(DATABASE)
    marks = await restored.read(lambda db: db.execute("SELECT * FROM marks").fetchall())
    await restored.close()
    assert marks == [("kept",)]


async def test_refusals_name_the_cause_and_replace_nothing(verb):
    async def refusal(file):
        return str((await verb("backup", file)).exception)

    assert "no database" in await refusal("copy.db")
    with closing(sqlite3.connect(DATABASE)) as foreign:
        foreign.execute("CREATE TABLE recipes (name)")
    assert "another program" in await refusal("copy.db")
    DATABASE.unlink()
    await (await Database.open(DATABASE)).close()
    assert "Cannot write" in await refusal("nowhere/copy.db")
    Path("copy.db").write_text("last week")
    assert "already exists" in await refusal("copy.db")
    assert "already exists" in await refusal(str(DATABASE))
    assert Path("copy.db").read_text() == "last week"
