from gettext import NullTranslations
from random import Random
from types import SimpleNamespace

import pytest
import simcord
from hypothesis import settings

from bot import workers
from bot.client import create_bot
from bot.demo.simcord_internals import members_locales, set_settling_interval
from bot.settings import Settings
from data.bundled import languages
from tests.club import Club

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def thread_workers(monkeypatch):
    """Spares each test the spawning of processes. tests/bot/test_workers.py uses real ones."""
    monkeypatch.setattr(workers.Subprocess, "run", lambda _, job, *arguments: job(*arguments))


@pytest.fixture
def message_content():
    """Parametrize this to run a test without the intent."""
    return True


@pytest.fixture
async def club(tmp_path, thread_workers, message_content, caplog, monkeypatch):
    """The real bot in a simulated server with a channel, three members and a moderator.

    The bot handles its own errors, so the test fails if it logs one. Clear `caplog` to allow it.
    """
    bots = []
    dice = Random(1)
    monkeypatch.setattr("cogs.features.boggle.jobs.Random", lambda: dice)
    monkeypatch.setattr(
        "cogs.features.boggle.starting.secrets", SimpleNamespace(randbits=dice.getrandbits)
    )

    def new_bot():
        config = Settings(_env_file=None, database_path=tmp_path / "test.db")
        bots.append(create_bot(config, message_content=message_content))
        return bots[-1]

    set_settling_interval(0.002)
    # An action waits for timers that are due within this, and fails if one is due at its very end.
    # The bot's are due at whole seconds.
    env = simcord.Env(new_bot(), settle_timeout=4.8)
    await env.start()
    try:
        club = await Club.open(env, new_bot, bots, tmp_path / "test.db")
        with members_locales(club.locales):
            yield club
    finally:
        await env.shutdown()
        for bot in bots:
            await bot.services.database.close()
    assert [r.message for r in caplog.get_records("call") if r.levelname == "ERROR"] == []


class Marked(NullTranslations):
    """Answers in English after the language's code, so that no test depends on a translation."""

    def __init__(self, code):
        super().__init__()
        self.code = code
        self.given = {}

    def gettext(self, template):
        return self.given.get(template, f"{self.code}: {template}")

    def pgettext(self, _, template):
        return self.gettext(template)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@pytest.fixture
def marked(monkeypatch):
    """Each language's catalogue, by its code."""
    catalogues = {code: Marked(code) for code in languages.codes()}
    for code, catalogue in catalogues.items():
        monkeypatch.setitem(vars(languages.load(code)), "catalogue", catalogue)
    return catalogues
