"""Decides whose job a worker does next."""

import heapq
import itertools
import math
from collections import Counter
from typing import Generic, NamedTuple, TypeVar

from cogs.engine.services import Asker
from core.errors import RefusalError

T = TypeVar("T")

# A second of the worker's time is forgotten in this many.
PAYBACK = 10
# Of the places in the queue.
MEMBERS_SHARE = 0.1
# A refused job is charged so that this many in a row use up the allowance.
REFUSALS_IN_A_ROW = 20


class _Waiting(NamedTuple):
    """It sorts by rank, and then by the order of arrival."""

    rank: tuple[float, float]
    arrival: int
    arrived_at: float
    asker: Asker
    places: int


class FairQueue(Generic[T]):
    """Jobs waiting for one worker, and how much of its time each server and member has had.

    Time used is a debt, kept as the moment when it will be paid off. The next job is from the
    server with the least debt, and there from the member with the least. A member's debt goes
    with them to other servers, and past `allowance` seconds of work they are refused for a while.
    """

    def __init__(self, *, limit: int, allowance: float) -> None:
        self._members_places = limit * MEMBERS_SHARE
        self._allowance = allowance
        self._waiting: list[tuple[_Waiting, T]] = []
        self._free_places = limit
        self._arrivals = itertools.count()
        self._server_places = Counter[int]()
        self._member_places = Counter[int]()
        self._server_paid_at: dict[int, float] = {}
        self._member_paid_at: dict[int, float] = {}

    def add(self, asker: Asker, job: T, now: float, places: int = 1) -> None:
        wait = self._member_paid_at.get(asker.member_id, now) - now - self._allowance * PAYBACK
        if wait > 0:
            raise RefusalError(
                "You have asked for a lot just now. Try again in {seconds} s.",
                seconds=math.ceil(wait),
            )
        if asker.member_id and self._member_places[asker.member_id] >= self._members_places:
            raise RefusalError("I'm still working on your last ones. Try again when they're done.")
        # A server takes no more places than it leaves free for the others.
        if self._server_places[asker.guild_id] >= self._free_places:
            raise RefusalError("I have a lot waiting just now. Try again in a minute.")
        self._occupy(asker, places)
        waiting = _Waiting(self._rank(asker, now), next(self._arrivals), now, asker, places)
        heapq.heappush(self._waiting, (waiting, job))

    def take(self) -> tuple[Asker, T]:
        """The next job. Call `charge` when it is done."""
        while True:
            waiting, job = heapq.heappop(self._waiting)
            # Debts grow while a job waits, so its place may be out of date.
            if (rank := self._rank(waiting.asker, waiting.arrived_at)) <= waiting.rank:
                break
            heapq.heappush(self._waiting, (waiting._replace(rank=rank), job))
        self._occupy(waiting.asker, -waiting.places)
        return waiting.asker, job

    def charge(self, asker: Asker, seconds: float, now: float, *, refused: bool = False) -> None:
        _owe(self._server_paid_at, asker.guild_id, seconds, now)
        if asker.member_id:
            least = self._allowance / REFUSALS_IN_A_ROW if refused else 0
            _owe(self._member_paid_at, asker.member_id, max(seconds, least), now)
        if not self._waiting:
            for debts in (self._server_paid_at, self._member_paid_at):
                for debtor in [debtor for debtor, paid_at in debts.items() if paid_at <= now]:
                    del debts[debtor]

    def _occupy(self, asker: Asker, places: int) -> None:
        self._free_places -= places
        _count(self._server_places, asker.guild_id, places)
        _count(self._member_places, asker.member_id, places)

    def _rank(self, asker: Asker, arrived_at: float) -> tuple[float, float]:
        member = max(self._member_paid_at.get(asker.member_id, 0), arrived_at)
        return max(self._server_paid_at.get(asker.guild_id, 0), member), member


def _owe(debts: dict[int, float], debtor: int, seconds: float, now: float) -> None:
    debts[debtor] = max(debts.get(debtor, now), now) + seconds * PAYBACK


def _count(held: Counter[int], owner: int, places: int) -> None:
    held[owner] += places
    if not held[owner]:
        del held[owner]
