"""Worker processes, which keep solving, packing and drawing off the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from core.errors import InputError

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
        self._executor: Executor | None = None
        self._jobs = 0
        self._idle: asyncio.TimerHandle | None = None

    async def __call__(self, job: Callable[[*Arguments], T], /, *arguments: *Arguments) -> T:
        if self._jobs >= self._queue_limit:
            raise InputError("I have a lot waiting just now. Try again in a minute.")
        if self._idle:
            self._idle.cancel()
        self._jobs += 1
        try:
            try:
                return await self._run(job, *arguments)
            except BrokenProcessPool:
                log.warning("A worker died. Giving its job to a new one.")
                return await self._run(job, *arguments)
        finally:
            self._jobs -= 1
            if self._background and self._executor and not self._jobs:
                self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.stop)

    def stop(self) -> None:
        if self._idle:
            self._idle.cancel()
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
            self._executor = None

    async def _run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        executor = self._executor = self._executor or new_executor(self._background)
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, job, *arguments)
        except BrokenProcessPool:
            if self._executor is executor:
                self.stop()
            raise


def new_executor(background: bool) -> Executor:
    # A forked worker would inherit the bot's threads and all of its memory.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, context, initializer=_settle_in, initargs=(background,))


def _settle_in(background: bool) -> None:
    # Ctrl-C reaches every process in the terminal, and it is the bot's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if background and hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
