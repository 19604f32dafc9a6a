import secrets
from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", Random(3).randrange)


@pytest.fixture(autouse=True)
def no_real_waiting(monkeypatch):
    """SimCord sits out short sleeps in real time."""
    monkeypatch.setattr("core.play.Play.grace", 0.1)
