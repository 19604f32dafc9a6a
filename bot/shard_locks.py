"""Keeps two processes that share a database from serving the same servers.

Each holds a lock file for each of its shards, which the system frees however the process ends.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.settings import Settings
from core.errors import InputError

AUTOMATIC = "auto"


@contextmanager
def holding_shards(settings: Settings) -> Iterator[None]:
    database = settings.database_path.resolve()
    folder = database.with_name(f"{database.name}-locks")
    count = str(settings.shard_count or AUTOMATIC)
    shards = [str(shard) for shard in settings.shard_ids or range(settings.shard_count or 1)]
    with ExitStack() as held:
        try:
            database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir(mode=0o700, exist_ok=True)
            # One starter at a time, or two could each find the other's shards still free.
            with FileLock(folder / "starting"):
                for path in filter(_is_held, sorted(folder.glob("*-of-*"))):
                    their_shard, their_count = path.name.split("-of-", 1)
                    if their_count != count or their_shard in shards:
                        raise InputError(_clash(database, count, their_shard, their_count))
                for shard in shards:
                    held.enter_context(FileLock(folder / f"{shard}-of-{count}"))
        except OSError as error:
            raise InputError(
                f"Cannot write in {database.parent}: {error.strerror}."
                " Set DATABASE_PATH to a file in a folder that you can write to."
            ) from None
        yield


def _is_held(path: Path) -> bool:
    try:
        with FileLock(path, blocking=False):
            return False
    except Timeout:
        return True


def _clash(database: Path, count: str, their_shard: str, their_count: str) -> str:
    running = f"Tumbleword is already running on {database}"
    if their_count == AUTOMATIC:
        return (
            f"{running}, for every shard. Stop it first. To split the work,"
            " give each process the same SHARD_COUNT and its own SHARD_IDS."
        )
    if their_count != count:
        return (
            f"{running}, with SHARD_COUNT={their_count}. Use the same SHARD_COUNT here,"
            " or stop every process before changing it."
        )
    return f"{running}, for shard {their_shard}. Stop it first, or choose other SHARD_IDS here."
