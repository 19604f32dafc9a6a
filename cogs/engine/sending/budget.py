"""Discord's global limit of 50 calls a second, which discord.py meets only by running into it."""

import asyncio
import heapq
import itertools
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import IntEnum

# Two are left for logging in and syncing commands.
CALLS_A_SECOND = 48
# Each call in flight holds a connection, and many systems allow a process 1,024 open files.
REDRAWS_AT_ONCE = 250
# Few enough that each pass of the event loop stays short, and soon comes round to the gateway.
REDRAWS_A_PASS = 16


@dataclass(slots=True)
class Meters:
    """Hooks for the metrics endpoint. They do nothing until it is switched on."""

    confirmed: Callable[[float], None] = lambda seconds: None
    rate_limited: Callable[[float], None] = lambda seconds: None


class Priority(IntEnum):
    RESULTS = 0
    ANNOUNCEMENT = 1
    HISTORY = 2
    BOARD = 3
    TIDYING = 4
    REACTION = 5


class Budget:
    """A call holds a slot until a second after its answer, so no delay can bunch calls up."""

    def __init__(self, meters: Meters, share: float = 1.0) -> None:
        self._meters = meters
        self._slots = max(1, int(CALLS_A_SECOND * share))
        self._redraws = asyncio.Semaphore(REDRAWS_AT_ONCE)
        self._starting_redraws = asyncio.Semaphore(REDRAWS_A_PASS)
        self._in_flight = 0
        self._free_at: deque[float] = deque()
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._tickets = itertools.count()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def has_plenty(self) -> bool:
        """Whether there is room for a call that could as well be left out."""
        return not self._waiting and self._used() < self._slots / 2

    @asynccontextmanager
    async def slot(self, priority: Priority) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        granted: asyncio.Future[None] = loop.create_future()
        heapq.heappush(self._waiting, (priority, next(self._tickets), granted))
        self._grant()
        try:
            if not granted.done():
                asked_at = loop.time()
                await granted
                self._meters.rate_limited(loop.time() - asked_at)
            yield
        finally:
            if not granted.cancelled():
                self._in_flight -= 1
                self._free_at.append(loop.time() + 1)
                self._grant()

    @asynccontextmanager
    async def redraw(self) -> AsyncIterator[None]:
        """A turn to draw through a token, which has no limit but the bot's own strength.

        Under too much load boards queue here, so words are still stored and commands answered.
        """
        async with self._redraws:
            async with self._starting_redraws:
                await asyncio.sleep(0)
            yield

    def _used(self) -> int:
        now = asyncio.get_running_loop().time()
        while self._free_at and self._free_at[0] <= now:
            self._free_at.popleft()
        return self._in_flight + len(self._free_at)

    def _grant(self) -> None:
        while self._waiting and self._used() < self._slots:
            *_, granted = heapq.heappop(self._waiting)
            if not granted.cancelled():
                self._in_flight += 1
                granted.set_result(None)
        if self._timer:
            self._timer.cancel()
        if self._waiting and self._free_at:
            self._timer = asyncio.get_running_loop().call_at(self._free_at[0], self._grant)
