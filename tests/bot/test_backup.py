# ruff: noqa: ASYNC240
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from data.storage.database import Database
from data.storage.leftovers import DRAFT_PREFIX, DRAFT_SUFFIX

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


def backup_process(setup):
    """The verb in a process of its own, which runs `setup` first."""
    script = f"import os, signal; {setup}; from bot.cli import main; main()"
    env = os.environ | {
        "DATABASE_PATH": str(DATABASE),
        "PYTHONPATH": str(Path(__file__).parents[2]),
    }
    command = [sys.executable, "-B", "-c", script, "backup", "out/copy.db"]
    Path("out").mkdir(exist_ok=True)
    return subprocess.run(command, env=env, capture_output=True, text=True, check=False)


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file size")
async def test_a_full_disk_is_not_blamed_on_the_database(verb):
    await (await Database.open(DATABASE)).close()
    failed = backup_process("import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (40_000, 40_000))")
    said = " ".join(failed.stderr.split())
    assert "Cannot write the backup out/copy.db" in said
    assert "restore" not in said.lower()
    assert list(Path("out").iterdir()) == []


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(("signal", "drafts"), [("SIGTERM", 0), ("SIGKILL", 1)])
async def test_a_killed_backup_leaves_no_copy_past_the_next(verb, signal, drafts):
    await (await Database.open(DATABASE)).close()
    assert backup_process(f"os.fsync = lambda _: os.kill(os.getpid(), signal.{signal})").returncode
    assert len(list(Path("out").iterdir())) == drafts
    assert (await verb("backup", "out/next.db")).exit_code == 0
    assert list(Path("out").iterdir()) == [Path("out/next.db")]


async def test_a_running_backups_draft_is_left_alone(verb):
    await (await Database.open(DATABASE)).close()
    draft = Path(f"{DRAFT_PREFIX}other{DRAFT_SUFFIX}")
    with closing(sqlite3.connect(draft, isolation_level=None)) as running:
        running.execute("BEGIN IMMEDIATE")
        assert (await verb("backup", "copy.db")).exit_code == 0
        assert draft.exists()
