"""Fires every deadline. Deadlines are stored by their owners, who arm them again at start-up."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Any

from cogs.engine import clock
from core.phrases import speak

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[object]]

RETRY_SECONDS = (1, 2, 6, 10, 10, 10, 30, 60)


class Scheduler:
    """Owns every timer and background task. A timed job that raises is run again, so each must be
    safe to run twice."""

    def __init__(self) -> None:
        self._timers: dict[Hashable, tuple[asyncio.TimerHandle, float, Job]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def at(self, key: Hashable, moment: float, job: Job, failures: int = 0) -> None:
        """Run the job at that time, in place of whatever was waiting under the key."""
        self.cancel(key)
        if not self._closed:
            # A job may rely on the clock having reached its moment, so aim just past it.
            wait = max(moment - clock.now() + 0.001, 0)
            loop = asyncio.get_running_loop()
            timer = loop.call_later(wait, self._fire, key, moment, job, failures)
            self._timers[key] = timer, moment, job

    def cancel(self, key: Hashable) -> None:
        if key in self._timers:
            self._timers.pop(key)[0].cancel()

    def follow_clock(self) -> None:
        """Set every timer again, after the clock has jumped."""
        for key, (_, moment, job) in list(self._timers.items()):
            self.at(key, moment, job)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run work in the background, once. Unlike a timed job, it keeps the caller's reader."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    async def close(self) -> None:
        self._closed = True
        for key in list(self._timers):
            self.cancel(key)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _fire(self, key: Hashable, moment: float, job: Job, failures: int) -> None:
        del self._timers[key]
        if clock.now() < moment:
            self.at(key, moment, job, failures)
        else:
            self.spawn(self._run(key, job, failures))

    async def _run(self, key: Hashable, job: Job, failures: int) -> None:
        # Whoever set the timer is not who will read what the job says.
        speak(None)
        try:
            await job()
        except Exception as error:
            wait = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
            log.error("%s failed, next try in %d s: %r", key, wait, error, exc_info=not failures)
            if key not in self._timers:
                self.at(key, clock.now() + wait, job, failures + 1)

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)
