import pytest

from bot.settings import Settings
from bot.shard_locks import holding_shards
from core.errors import InputError


def shards(count=None, ids=None):
    return holding_shards(Settings(shard_count=count, shard_ids=ids))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ((), (), "for every shard"),
        ((), (2, [1]), "for every shard"),
        ((2, [1]), (), "with SHARD_COUNT=2"),
        ((2, [0]), (4, [1]), "with SHARD_COUNT=2"),
        ((2,), (2, [1]), "for shard 1"),
        ((4, [1, 2]), (4, [2, 3]), "for shard 2"),
    ],
)
def test_a_clash_is_refused_until_the_first_stops(first, second, expected):
    with shards(*first), pytest.raises(InputError, match=expected), shards(*second):
        pass
    with shards(*second), pytest.raises(InputError, match="already running"), shards(*second):
        pass


def test_a_refusal_keeps_no_shard_and_frees_none():
    with shards(3, [1]):
        with pytest.raises(InputError, match="shard 1"), shards(3, [0, 1]):
            pass
        with shards(3, [0, 2]), pytest.raises(InputError, match="shard 1"), shards(3, [1]):
            pass


def test_a_path_that_cannot_be_used_names_the_setting(tmp_path):
    (tmp_path / "file").touch()
    settings = Settings(database_path=tmp_path / "file" / "games.db")
    with pytest.raises(InputError, match="DATABASE_PATH"), holding_shards(settings):
        pass
