"""Corrects ratings in the background after a void, and takes that up again after a restart."""

import asyncio
import logging

from data.database import Database, StorageError
from data.standings import in_steps
from data.standings.ratings import replay_some

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


class Replay:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._task: asyncio.Task[None] | None = None
        self._due = False

    def start(self) -> None:
        self._due = True
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        # A void can commit just after the last step found nothing to do.
        while self._due:
            self._due = False
            try:
                await in_steps(self._database, replay_some)
            except StorageError as error:
                log.warning("Correcting ratings will be tried again: %s", error)
                self._due = True
                await asyncio.sleep(RETRY_SECONDS)
