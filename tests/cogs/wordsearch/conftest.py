import secrets
from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", Random(3).randrange)


@pytest.fixture
def club(club):
    """SimCord counts a refusal as an error. A real one is logged, which fails the test too."""
    club.env.raise_errors = lambda: None
    return club
