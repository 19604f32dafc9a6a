"""Worker processes, which keep solving, packing and drawing off the event loop."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

from core.errors import RefusalError

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

IDLE_SECONDS = 120


class Worker:
    """One process and its queue. It starts with its first job, and again if it dies.

    A background worker yields the processor to the bot, and exits when idle to free its memory.
    """

    def __init__(self, *, queue_limit: int, background: bool) -> None:
        self._queue_limit = queue_limit
        self._background = background
        self._process: Subprocess | None = None
        self._jobs = 0
        self._idle: asyncio.TimerHandle | None = None

    async def __call__(self, job: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        if self._jobs >= self._queue_limit:
            raise RefusalError("I have a lot waiting just now. Try again in a minute.")
        if self._idle:
            self._idle.cancel()
        process = self._process = self._process or Subprocess(self._background)
        self._jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(
                process.thread, process.run, job, *arguments
            )
        finally:
            self._jobs -= 1
            if self._background and self._process and not self._jobs:
                self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.stop)

    def stop(self) -> None:
        if self._idle:
            self._idle.cancel()
        if self._process:
            self._process.stop()
            self._process = None


class Subprocess:
    """A process, and the thread that waits for its answers.

    ProcessPoolExecutor would cost 18 MB more, mostly for the tracker process that it starts.
    """

    def __init__(self, background: bool) -> None:
        self.thread = ThreadPoolExecutor(1)
        self._options = ["--background"] if background else []
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False

    def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """It blocks, so call it on `thread`."""
        request = pickle.dumps((job, arguments))
        result: T
        try:
            result, error = self._ask(request)
        except BrokenExecutor:
            if self._stopped:
                raise
            log.warning("A worker died. Giving its job to a new one.")
            result, error = self._ask(request)
        if error:
            raise error
        return result

    def stop(self) -> None:
        self._stopped = True
        self.thread.shutdown(wait=False, cancel_futures=True)
        self._end_process()

    def _ask(self, request: bytes) -> Any:
        process = self._process = self._process or subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.worker_process", *self._options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            process.stdin.write(request)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except Exception as error:
            self._end_process()
            raise BrokenExecutor("The worker gave no answer") from error

    def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()
