import asyncio
import importlib

import pytest
import typer
from typer.testing import CliRunner

from bot.settings import Settings
from tests.standin import StandIn
from tests.standin.pointed import point_at


@pytest.fixture(autouse=True)
def no_settings(monkeypatch, tmp_path):
    """Keep the developer's own token and database out of every test."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("DATABASE_PATH", str(tmp_path / "tumbleword.db"))


@pytest.fixture
async def standin(monkeypatch):
    async with StandIn(latency=0) as discord:
        point_at(discord.origin, monkeypatch.setattr)
        yield discord


@pytest.fixture
def verb(standin):
    """Run a verb in this process, which is much quicker than `launch`."""

    async def run(name, *arguments, typed=""):
        app = typer.Typer()
        app.command()(importlib.import_module(f"bot.cli.verbs.{name}").command)
        return await asyncio.to_thread(CliRunner().invoke, app, list(arguments), input=typed)

    return run
