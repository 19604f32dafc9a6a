# ruff: noqa: ASYNC240
import os
import re
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot import application
from data.storage.files import prepare
from tests.standin import TOKEN

DATABASE = Path("tumbleword.db")


@pytest.fixture(autouse=True)
def token(no_settings, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)


async def problems(verb):
    result = await verb("doctor")
    found = [line.split()[1] for line in result.stdout.splitlines() if line.startswith("FIX")]
    assert result.exit_code == (1 if found else 0), result.exception
    assert TOKEN not in result.output
    return found, result.stdout


async def test_a_fresh_and_a_used_install_are_healthy_and_nothing_is_touched(verb, standin):
    found, report = await problems(verb)
    assert (found, DATABASE.exists()) == ([], False)
    assert "will be made" in report
    prepare(DATABASE)
    found, report = await problems(verb)
    assert (found, standin.gateway.identifies) == ([], [])
    assert "is sound" in report


async def test_every_problem_is_reported_in_one_run(verb, standin):
    DATABASE.write_text("not a database" * 20)
    standin.message_content = False
    standin.application_overrides = {
        "bot_require_code_grant": True,
        "interactions_endpoint_url": "https://example.invalid/",
    }
    found, report = await problems(verb)
    assert found == ["Database", "Intent", "Portal", "Portal"]
    for fix in ("restore a backup", "turn on Message Content", "Code Grant", "Endpoint URL"):
        assert fix in report


@pytest.mark.parametrize(
    ("name", "value", "subject", "fix"),
    [
        ("DISCORD_TOKEN", "", "Token", "is not set"),
        ("DISCORD_TOKEN", "wrong", "Token", "Reset Token"),
        ("METRICS_PORT", "high", "Settings", "METRICS_PORT"),
        ("DATABASE_PATH", f"{__file__}/games.db", "Database", "DATABASE_PATH"),
        ("DATABASE_PATH", ".", "Database", "DATABASE_PATH"),
    ],
)
async def test_a_wrong_setting_comes_with_its_fix(verb, monkeypatch, name, value, subject, fix):
    monkeypatch.setenv(name, value)
    found, report = await problems(verb)
    assert found == [subject]
    assert fix in report


@pytest.mark.skipif(os.name != "posix", reason="file modes")
async def test_files_that_others_can_read(verb):
    prepare(DATABASE)
    for path in (DATABASE, Path(".env")):
        path.touch()
        path.chmod(0o644)
    found, report = await problems(verb)
    assert found == ["Settings", "Database"]
    assert report.count("chmod 600") == 2


async def test_an_outage_is_not_blamed_on_the_token(verb, standin, monkeypatch):
    standin.fail("login", 503)
    assert "Could not reach Discord" in (await problems(verb))[1]
    monkeypatch.setattr(application, "PATIENCE_SECONDS", 0.05)
    standin.hang("login")
    assert "no answer" in (await problems(verb))[1]


async def test_a_restart_loop_is_caught_before_discord_resets_the_token(verb, standin):
    standin.gateway.identifies += [(time.time(), 0, 0)] * 985
    assert "only 15 more times" in (await problems(verb))[1]


async def test_a_wrong_clock_is_named(verb, standin, monkeypatch):
    monkeypatch.setattr("discord.utils.utcnow", lambda: datetime.now(UTC) - timedelta(seconds=20))
    found, report = await problems(verb)
    assert found == ["Clock"]
    assert re.search("(19|20) s slow", report)
