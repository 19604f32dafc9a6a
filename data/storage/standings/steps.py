"""Long changes, made a few milliseconds at a time so that guesses are saved in between."""

import asyncio
import sqlite3
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from data.storage.database import Database

P = ParamSpec("P")

# Leaves the file's lock free for the processes of other shards.
PAUSE_SECONDS = 0.005


async def in_steps(
    database: Database,
    step: Callable[Concatenate[sqlite3.Connection, P], bool],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Write `step`, each time in a new transaction, until it says that nothing is left."""
    while await database.write(step, *args, **kwargs):  # noqa: ASYNC110
        await asyncio.sleep(PAUSE_SECONDS)
