import sqlite3
from contextlib import closing

import pytest

from data.storage.migrations import migrate


@pytest.fixture(scope="session")
def empty_database():
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        migrate(db)
        image = db.serialize()

    def connect():
        db = sqlite3.connect(":memory:", isolation_level=None)
        db.deserialize(image)
        return closing(db)

    return connect


@pytest.fixture
def db(empty_database):
    with empty_database() as db:
        yield db
