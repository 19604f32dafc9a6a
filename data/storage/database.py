"""The open database.

A query is a plain function whose first argument is a `sqlite3.Connection`. It runs whole on
aiosqlite's thread: on a busy event loop, a hop for each statement costs more than the SQL.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar, TypeVarTuple

import aiosqlite

from core.errors import InputError
from data.storage.files import prepare, repair

P = ParamSpec("P")
T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
_Job = Callable[[sqlite3.Connection], Any]

LOCK_WAIT_SECONDS = 2
# While several games are writing, this pause before a commit lets more share the next one.
GATHER_SECONDS = 0.03
# Leaves the file's lock free for the processes of other shards.
STEP_PAUSE_SECONDS = 0.005


class StorageError(Exception):
    """The database is locked, full, damaged or unreachable. Nothing of the query was stored."""


class _Connection(aiosqlite.Connection):
    def __init__(self, path: Path, pragmas: str) -> None:
        def connect() -> sqlite3.Connection:
            db = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
            db.executescript(pragmas)
            return db

        super().__init__(connect, iter_chunk_size=64)
        # A crash must end the process, not wait for this thread. SQLite's log makes that safe.
        self._thread.daemon = True
        self._path = path
        self._repaired = False

    async def transact(self, begin: str, jobs: Sequence[_Job], pause: float = 0) -> list[Any]:
        def run(db: sqlite3.Connection) -> list[Any]:
            if pause:
                time.sleep(pause)
            try:
                with db:
                    db.execute(begin)
                    return [job(db) for job in jobs]
            except sqlite3.DatabaseError as error:
                # Python's own errors, such as for a text that is not UTF-8, have no code.
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if code and isinstance(error, sqlite3.OperationalError):
                    raise StorageError(str(error)) from error
                if code != sqlite3.SQLITE_CORRUPT:
                    raise
                if self._repaired:
                    raise StorageError(f"{self._path} is damaged. Restore a backup.") from error
            self._repaired = True
            try:
                repair(self._path)
            except InputError as error:
                raise StorageError(str(error)) from error
            return run(db)

        results: list[Any] = await self._execute(run, self._conn)  # type: ignore[no-untyped-call]
        return results


class Database:
    """One connection writes and another reads, so that a long report delays no guess."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = _Connection(
            path, "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
        )
        self._reader = _Connection(path, "PRAGMA query_only = ON")
        self._waiting: list[tuple[_Job, asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._crowded = False

    @classmethod
    async def open(cls, path: Path) -> Self:
        database = cls(path)
        await database.connect()
        return database

    async def connect(self) -> None:
        await asyncio.to_thread(prepare, self.path)
        await self._writer
        await self._reader

    async def close(self) -> None:
        if self._committing:
            await self._committing
        await self._reader.close()
        await self._writer.close()

    async def rewrite(self) -> None:
        """Build the file anew from its rows. Writes wait meanwhile, and reads do not."""
        await self._writer.transact("", [lambda db: db.execute("VACUUM")])

    async def empty_log(self) -> bool:
        """Move SQLite's log into the file and cut it to nothing. False if a reader needs it."""

        def checkpoint(db: sqlite3.Connection) -> bool:
            # Writes wait while this does, so it gives up quickly.
            db.execute("PRAGMA busy_timeout = 20")
            try:
                return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            finally:
                db.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")

        return bool((await self._writer.transact("", [checkpoint]))[0])

    async def read(
        self,
        query: Callable[Concatenate[sqlite3.Connection, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run a query against one snapshot."""
        result: T
        (result,) = await self._reader.transact("BEGIN", [lambda db: query(db, *args, **kwargs)])
        return result

    async def write(
        self,
        query: Callable[Concatenate[sqlite3.Connection, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run a query whole or not at all, and return once it is on disk.

        Writes that arrive together share a transaction. When one of them raises, the others run
        again, so a query must change nothing but the database.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda db: query(db, *args, **kwargs), done))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return await done

    async def write_in_steps(
        self, step: Callable[[sqlite3.Connection, *Arguments], bool], *arguments: *Arguments
    ) -> None:
        """Write `step`, each time in a new transaction, until it says that nothing is left."""
        while await self.write(step, *arguments):  # noqa: ASYNC110
            await asyncio.sleep(STEP_PAUSE_SECONDS)

    async def _commit_waiting(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._commit(batch)
                self._crowded = len(batch) > 1
        finally:
            self._committing = None

    async def _commit(self, batch: list[tuple[_Job, asyncio.Future[Any]]]) -> None:
        pause, self._crowded = GATHER_SECONDS * self._crowded, False
        try:
            results = await self._writer.transact(
                "BEGIN IMMEDIATE", [job for job, _ in batch], pause
            )
        except Exception as error:
            if len(batch) == 1 or isinstance(error, StorageError):
                for _, done in batch:
                    if not done.cancelled():
                        done.set_exception(error)
            else:
                for write in batch:
                    await self._commit([write])
        else:
            for (_, done), result in zip(batch, results, strict=True):
                if not done.cancelled():
                    done.set_result(result)
