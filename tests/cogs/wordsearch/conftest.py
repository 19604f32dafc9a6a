import secrets
from random import Random

import pytest
import simcord


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", Random(3).randrange)


@pytest.fixture(autouse=True)
def no_real_waiting(monkeypatch):
    """SimCord looks only every 50 ms for the bot to settle, and sits out short sleeps."""
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.002)
    monkeypatch.setattr("cogs.host.game.ARRIVAL_SECONDS", 0.1)
