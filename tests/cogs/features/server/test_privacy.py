"""What /mydata hands over, and that "Deleted" holds for the bytes of every file."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from data.storage import files, leftovers, migrations, retention
from tests.club import board_in, common_words, text_of
from tests.standings import store_round, write

PAGE = (Path(__file__).parents[4] / "docs" / "privacy.md").read_text(encoding="utf-8")
NAME = "Zebedee Quill"
SECRETS = "HALPERN", "Surprise for Wanda", "WOMBATS"


def traces(folder, member, *more):
    """Each file that holds the member's id, in any form that SQLite or JSON would give it."""
    marks = [member.id.to_bytes(8), *(str(each).encode() for each in (member.id, NAME, *more))]
    # Another process reads them, since closing a file would drop this one's SQLite locks.
    script = (
        "import pathlib, sys; print(*(f'{file.name}:{mark}' for mark in sys.argv[2:]"
        " for file in pathlib.Path(sys.argv[1]).rglob('*')"
        " if file.is_file() and bytes.fromhex(mark) in file.read_bytes()))"
    )
    command = [sys.executable, "-S", "-c", script, folder, *(mark.hex() for mark in marks)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


async def export(club, member):
    await club.run(member, "mydata")
    (file,) = (await club.press(member, "Export")).response.attachments
    return json.loads(await file.read())


async def play_everything(club, member):
    await club.play_round({member: [0, 1], club.bob: [-1]})
    board = board_in(text_of(await club.run(member, "daily")))
    await club.run(member, "guess", words=common_words(board)[0])
    await club.wait(190)
    await club.run(member, "challenge")
    board = board_in(text_of(await club.press(member, "Play")))
    await club.run(member, "guess", words=common_words(board)[0])
    await club.run(club.bob, "challenge", member=member)
    await member.user.slash("boggle start", hide=SECRETS[0], seconds=30)
    await member.user.slash("wordsearch", words=f"{SECRETS[2]}, otter, ibis", title=SECRETS[1])
    await club.wait(200)


def crowd(db, guild_id, member_id):
    """Enough rounds for index pages to split, which leaves old copies of their entries."""
    rng = Random(1)
    others = [member_id + offset for offset in rng.sample(range(-(10**9), 10**9), 30)]
    for game_id in range(1000, 1400):
        scores = {each: rng.randint(1, 30) for each in [member_id, *rng.sample(others, 4)]}
        store_round(db, game_id, guild_id, game_id, scores, names={member_id: NAME})


@pytest.fixture
async def zeb(club):
    member = club.member(NAME)
    await write(club, crowd, club.guild.id, member.id)
    return member


async def test_the_export_has_direct_message_games_and_puzzles(club):
    await play_everything(club, club.ann)
    held, others = [json.dumps(await export(club, each)) for each in (club.ann, club.bob)]
    assert [secret in held for secret in SECRETS] == [True] * 3
    assert [secret in others for secret in SECRETS] == [False] * 3


async def test_nothing_of_a_member_is_left_in_any_file(club, zeb, tmp_path):
    await play_everything(club, zeb)
    await club.run(club.mod, "standings unrank", member=zeb)
    files.backup(club.database_path, tmp_path / "test.db.format-4.bak")
    files.backup(
        club.database_path, tmp_path / f"{leftovers.DRAFT_PREFIX}x{leftovers.DRAFT_SUFFIX}"
    )
    assert len({each.split(":")[1] for each in traces(tmp_path, zeb, *SECRETS)}) >= 5
    assert "Traces" not in text_of(await club.delete_data(zeb))
    assert traces(tmp_path, zeb, *SECRETS) == []
    assert files.check(tmp_path / "test.db.format-4.bak")
    assert "Bob" in text_of(await club.run(club.bob, "leaderboard", period="today"))


async def test_a_direct_message_game_that_is_still_live_goes_too(club, zeb, tmp_path):
    await zeb.user.slash("boggle start", hide=SECRETS[0])
    await zeb.user.slash("guess", words=SECRETS[0])
    await club.delete_data(zeb)
    await club.wait(200)
    assert traces(tmp_path, zeb, SECRETS[0]) == []


async def test_a_damaged_upgrade_backup_is_named_and_stops_no_deletion(club, tmp_path, caplog):
    (tmp_path / "test.db.format-4.bak").write_text("not a database" * 100)
    assert "Deleted" in text_of(await club.delete_data(club.ann))
    assert "format-4.bak" in caplog.text
    caplog.clear()


async def test_a_puzzle_from_before_owners_were_stored_is_deleted_too(club):
    await club.ann.user.slash("wordsearch", words="heron, otter, ibis", title=SECRETS[1])
    club.sql("UPDATE puzzles SET owner_id = NULL")
    await club.delete_data(club.bob)
    assert SECRETS[1] in club.stored()
    await club.delete_data(club.ann)
    assert SECRETS[1] not in club.stored()


@pytest.mark.parametrize("restart", [False, True])
async def test_traces_go_as_soon_as_another_program_stops_reading(club, zeb, tmp_path, restart):
    with closing(sqlite3.connect(club.database_path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM members").fetchall()
        await club.delete_data(zeb)
        if restart:
            await club.restart()
        assert traces(tmp_path, zeb)
    await club.wait(11)
    assert traces(tmp_path, zeb) == []


async def test_a_large_file_is_rewritten_once_no_game_is_live(club, zeb, tmp_path, monkeypatch):
    monkeypatch.setattr(retention, "SMALL_FILE", 0)
    assert "within a day" in text_of(await club.delete_data(zeb))
    await club.wait(3550)
    await club.start(seconds=120)
    await club.wait(90)
    assert traces(tmp_path, zeb), "This history is meant to leave traces in the index pages"
    elsewhere = tmp_path / "owner"
    elsewhere.mkdir()
    files.backup(club.database_path, elsewhere / "copy.db")
    assert traces(elsewhere, zeb) == []
    await club.wait(80)
    assert traces(tmp_path, zeb) == []


def test_the_privacy_page_describes_exactly_the_schema():
    """A new table or column needs a place on the page, and in the export and the deletion."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        migrations.migrate(db)
        stored = db.execute(
            "SELECT tables.name, columns.name FROM sqlite_schema AS tables,"
            " pragma_table_info(tables.name) AS columns"
            " WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'"
        ).fetchall()
    rows = re.findall(r"^\| `(\w+)` \| \w.+? \| (.+) \|$", PAGE, re.MULTILINE)
    described = {(table, name) for table, names in rows for name in re.findall(r"`(\w+)`", names)}
    assert described == set(stored)
