import secrets
from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", Random(3).randrange)
