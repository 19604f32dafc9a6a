"""Worker processes, which keep solving, packing and drawing off the event loop."""

import asyncio
import logging
import math
import mmap
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from bot.fair_queue import FairQueue
from bot.worker_process import run_speaking
from cogs.engine.services import Asker
from core.errors import RefusalError
from core.phrases import reader_code

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

IDLE_SECONDS = 120
# A fresh worker takes about 25. Above this it holds what a large job left behind.
HEAVY_MEGABYTES = 35
# A waiting job holds its arguments in memory, so a large one takes several places in the queue.
BYTES_A_PLACE = 125_000

# Where a job's answer goes, and its result or its error.
_Done = tuple[asyncio.Future[Any], Any, Exception | None]


@dataclass(frozen=True, slots=True)
class _Job:
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    answer: asyncio.Future[Any]


class Worker:
    """One process and its fair queue. It starts with its first job, and again if it dies.

    A member may use `allowance` seconds of it in a burst, and a job `megabytes` of memory. A
    background worker yields the processor to the bot, and exits when idle to free its memory.
    """

    def __init__(
        self, *, queue_limit: int, allowance: float, megabytes: int, background: bool
    ) -> None:
        self._queue = FairQueue[_Job](limit=queue_limit, allowance=allowance)
        self._queue_lock = threading.Lock()
        self._megabytes = megabytes
        self._background = background
        self._process: Subprocess | None = None
        self._unanswered: set[asyncio.Future[Any]] = set()
        self._idle: asyncio.TimerHandle | None = None
        self._host: Worker | None = None
        self._guest: Worker | None = None

    def make_room_for(self, guest: "Worker") -> None:
        """Keeps the two within one budget of memory. What a large job leaves behind is given
        back: by the guest at once, and by this worker whenever the guest has work."""
        self._guest, guest._host = guest, self

    async def __call__(
        self, asker: Asker, job: Callable[[*Arguments], T], /, *arguments: *Arguments
    ) -> T:
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[T] = loop.create_future()
        # A picture or a PDF is worded in the worker, for whoever the caller is speaking to.
        spoken = partial(run_speaking, reader_code(), job)
        places = math.ceil(len(pickle.dumps(arguments)) / BYTES_A_PLACE)
        with self._queue_lock:
            self._queue.add(asker, _Job(spoken, arguments, answer), loop.time(), places)
        self._unanswered.add(answer)
        if self._idle:
            self._idle.cancel()
        process = self._process = self._process or Subprocess(self._megabytes, self._background)
        if self._host and (other := self._host._process):
            other.thread.submit(other.end_if_heavy)
        # The thread picks each job itself, so it never waits for a busy event loop.
        turn = loop.run_in_executor(process.thread, self._run_next, process, loop.time)
        turn.add_done_callback(self._answer)
        try:
            return await answer
        finally:
            # An error holds this frame and the answer holds the error. That circle would keep
            # the job's files in memory until the garbage collector's next, rare, visit.
            del answer, turn

    def stop(self) -> None:
        if self._idle:
            self._idle.cancel()
        while self._unanswered:
            self._unanswered.pop().cancel()
        if self._process:
            self._process.stop()
            self._process = None

    def _run_next(self, process: "Subprocess", clock: Callable[[], float]) -> _Done:
        with self._queue_lock:
            asker, job = self._queue.take()
        result = error = None
        began = time.perf_counter()
        try:
            if not job.answer.cancelled():
                result = process.run(job.function, *job.arguments)
        except Exception as raised:
            error = raised.with_traceback(None)
        with self._queue_lock:
            seconds = time.perf_counter() - began
            self._queue.charge(asker, seconds, clock(), refused=error is not None)
        if self._host or (self._guest and self._guest._unanswered):
            process.end_if_heavy()
        return job.answer, result, error

    def _answer(self, turn: asyncio.Future[_Done]) -> None:
        if turn.cancelled():
            return
        answer, result, error = turn.result()
        self._unanswered.discard(answer)
        if self._background and self._process and not self._unanswered:
            self._idle = turn.get_loop().call_later(IDLE_SECONDS, self.stop)
        if answer.cancelled():
            return
        if error:
            answer.set_exception(error)
        else:
            answer.set_result(result)


class Subprocess:
    """A process, and the thread that waits for its answers.

    ProcessPoolExecutor would cost 18 MB more, mostly for the tracker process that it starts.
    """

    def __init__(self, megabytes: int, background: bool) -> None:
        self.thread = ThreadPoolExecutor(1)
        self._options = [str(megabytes), *(["--background"] if background else [])]
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False

    def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """It blocks, so call it on `thread`."""
        request = pickle.dumps((job, arguments))
        result: T
        was_fresh = self._process is None
        try:
            result, error = self._ask(request)
        except BrokenExecutor:
            if self._stopped:
                raise
            log.warning("A worker died. Giving its job to a new one.")
            result, error = self._ask(request)
        if isinstance(error, MemoryError):
            self._end_process()
            # What earlier jobs left behind is not this one's fault.
            if not was_fresh:
                return self.run(job, *arguments)
            log.warning("%r ran out of its worker's memory.", job)
            raise RefusalError("That needs more memory than I can spare. Try a smaller one.")
        if error:
            raise error
        return result

    def end_if_heavy(self) -> None:
        """Call it on `thread`, between jobs. Only Linux tells a process's size this way."""
        if process := self._process:
            with suppress(OSError):
                pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
                if pages * mmap.PAGESIZE > HEAVY_MEGABYTES * 10**6:
                    self._end_process()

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
