"""Removes what deleted rows leave behind in the files of the data folder."""

import asyncio
import logging
from functools import partial

from cogs.engine import clock
from cogs.engine.services import Services
from data.storage import leftovers, retention
from data.storage.database import StorageError

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
RETRY_AFTER_FAILURE_SECONDS = 3600


async def scrub(services: Services) -> bool:
    """Do now what can be done without delaying a game, and come back until all is done.

    Old copies of a row stay in the unused parts of pages until the file is rewritten, and in
    SQLite's log until every reader has let go of it. Says whether they are all gone.
    """
    database = services.database
    await asyncio.to_thread(leftovers.remove_dead_drafts, database.path.parent)
    erasure, due = await database.read(retention.rewrite_wanted, clock.now())
    wait = RETRY_SECONDS if erasure and not due else 0
    if erasure and due:
        try:
            await database.rewrite()
            await database.write(retention.note_rewritten, erasure)
        except StorageError as error:
            log.warning(
                "Traces of deleted data remain, since the database could not be rewritten: %s. "
                "That takes free space of twice its size. Next try in an hour.",
                error,
            )
            wait = RETRY_AFTER_FAILURE_SECONDS
    if not await database.empty_log():
        wait = wait or RETRY_SECONDS
    if wait:
        services.scheduler.at("scrub", clock.now() + wait, partial(scrub, services))
    return not wait
