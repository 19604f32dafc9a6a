"""When each call may go. Discord's limits are learnt from its answers, never configured."""

import asyncio
import heapq
import itertools
import math
import time
from collections import Counter, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

# With a burst on top, this stays under Discord's 50 in any second.
CALLS_A_SECOND = 46
BURST = 3
SLOWEST_PACE = 10
# At these many calls a second, redraws are gathered on a beat. At more they come together anyway.
BUSY_CALLS, BEAT_SECONDS = range(200, 900), 0.125
# A pace that was cut tries again, to find out whether the limit is still there. Below the usual
# pace it gains a tenth this often, and above it doubles this often.
GAINING_SECONDS, DOUBLING_SECONDS = 10, 300
# Each call in flight holds a connection, and many systems allow a process 1,024 open files.
CALLS_AT_ONCE = 250
# Discord bans an address for 10,000 answers of 401, 403 or 429 in ten minutes.
BAN_SECONDS = 600
MOST_REFUSALS = 950
MOST_REFUSALS_FOR_EXTRAS = 300
# After this many 401s and 403s, a call for that channel or server is refused without being made.
MOST_FORBIDDEN_A_BUCKET, MOST_FORBIDDEN_A_SERVER = 10, 100
# Discord takes no first answer to an interaction after this.
ANSWER_SECONDS = 3
# This many buckets' 429s in a second come from one shared limit, whatever each of them says.
SHARED_REFUSALS = 5
# Answers whose limits reset this close together speak of the same window.
SAME_WINDOW_SECONDS = 0.5


class Priority(IntEnum):
    """A call's worth, as a head start in seconds. So among equals the longest wait goes first,
    and nothing waits for ever."""

    RESULTS = 600
    ANNOUNCEMENT = 60
    HISTORY = 30
    BOARD = 0
    REPOST = -1
    TIDYING = -60
    REACTION = -120


@dataclass(slots=True)
class Meters:
    """Hooks for the metrics endpoint. They do nothing until it is switched on."""

    confirmed: Callable[[float], None] = lambda seconds: None
    rate_limited: Callable[[float], None] = lambda seconds: None


class Allowance:
    """A limit that many channels share. Calls are spread evenly, so no delay can bunch them up."""

    def __init__(self, ceiling: float, share: float) -> None:
        self._ceiling = ceiling * share
        self._safe_pace = CALLS_A_SECOND * share
        self._pace = self._ceiling
        self._lowest_pace = SLOWEST_PACE * share
        self._changed_at = -math.inf
        self._next_at = -math.inf
        self._recent_calls, self._counted_at = 0.0, 0.0
        self._refused_at: dict[Hashable, float] = {}
        self.waiting: list[tuple[float, int, _Ticket, Way]] = []

    def pace(self, now: float) -> float:
        """Calls a second."""
        if self._pace < self._safe_pace and now - self._changed_at > GAINING_SECONDS:
            gains = min((now - self._changed_at) // GAINING_SECONDS, 20)
            self._pace, self._changed_at = min(1.1**gains * self._pace, self._safe_pace), now
        elif self._pace < self._ceiling and now - self._changed_at > DOUBLING_SECONDS:
            self._pace, self._changed_at = min(2 * self._pace, self._ceiling), now
        return self._pace

    def free_at(self) -> float:
        return self._next_at - (BURST - 1) / self._pace

    def has_plenty(self, now: float) -> bool:
        """Whether there is room for a call that could as well be left out."""
        return not self.waiting and now >= self.free_at() and self.use(now) < self.pace(now) / 2

    def spend(self, now: float) -> None:
        self._next_at = max(self._next_at, now) + 1 / self.pace(now)
        self._recent_calls, self._counted_at = self.use(now) + 1, now

    def note_429(self, now: float, wait: float, bucket: Hashable | None) -> None:
        """`bucket` is None where Discord says that the limit is a shared one."""
        self._refused_at = {key: at for key, at in self._refused_at.items() if now - at < 1}
        self._refused_at[bucket] = now
        if bucket is None or len(self._refused_at) >= SHARED_REFUSALS:
            # Calls that were already on their way are no reason to cut it again.
            if now - self._changed_at > 2:
                self._pace = max(self._lowest_pace, min(0.8 * self._pace, self._safe_pace))
                self._changed_at = now
            self.pause(now + (wait if bucket is None else min(wait, 1)))

    def pause(self, until: float) -> None:
        self._next_at = max(self._next_at, until + (BURST - 1) / self._pace)

    def use(self, now: float) -> float:
        """Recent calls a second."""
        return self._recent_calls * math.exp(min(self._counted_at - now, 0))


class Way(NamedTuple):
    """One way to make a call: its allowance, and the narrower limits that it also counts on."""

    allowance: Allowance
    buckets: tuple[Hashable, ...] = ()
    # The server or direct message that it is for.
    owner: int = 0


class _Ticket:
    """A call that waits. It sleeps, and is woken early: SimCord allows no other kind of wait."""

    def __init__(self) -> None:
        self.sleeping = asyncio.create_task(asyncio.sleep(BAN_SECONDS))
        self.is_waiting = True
        self.granted: Way | None = None

    def wake(self, granted: Way | None) -> None:
        self.is_waiting, self.granted = False, granted
        self.sleeping.cancel()


class Pacer:
    """Owns every rate limit. Calls get their turns by worth, on whichever allowance is free first.

    A call that waits on one channel's limit holds nothing that others need, and refusals stay
    under a tenth of those that get the address banned.
    """

    def __init__(self, meters: Meters, share: float = 1.0) -> None:
        """Processes with one token and address each take their `share`."""
        self._meters = meters
        self._share = share
        self.bot = Allowance(CALLS_A_SECOND, share)
        # Calls with an interaction's token are documented as exempt, until Discord shows otherwise.
        self.tokens = Allowance(math.inf, share)
        self._answers_limited_until = -math.inf
        # For each narrower limit, the calls left and when it is reset.
        self._buckets: dict[Hashable, tuple[int, float]] = {}
        self._sweep_at = 0.0
        self._refusals: deque[tuple[float, tuple[Hashable, ...]]] = deque()
        self._forbidden: Counter[Hashable] = Counter()
        self._in_flight = 0
        self._numbers = itertools.count()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def refusals(self) -> int:
        """In the last ten minutes."""
        while self._refusals and self._refusals[0][0] < time.monotonic() - BAN_SECONDS:
            self._forbidden -= Counter(self._refusals.popleft()[1])
        return len(self._refusals)

    def has_plenty(self, way: Way) -> bool:
        now = time.monotonic()
        safe = self.refusals < MOST_REFUSALS_FOR_EXTRAS * self._share
        return safe and self._in_flight < CALLS_AT_ONCE / 2 and way.allowance.has_plenty(now)

    @property
    def is_quiet(self) -> bool:
        """Whether the bot has the calls and the time for ones that add little."""
        return self.tokens.use(time.monotonic()) < CALLS_A_SECOND and self.has_plenty(Way(self.bot))

    def gathered(self, wait: float) -> float:
        """The wait, put off to the next beat when the bot is busy. Calls that are made together
        take much less of the processor than the same calls one by one."""
        now = time.monotonic()
        busy = int(self.tokens.use(now)) in BUSY_CALLS
        return wait + -(now + wait) % BEAT_SECONDS if busy else wait

    def is_barred(self, way: Way) -> bool:
        """Whether it has been forbidden so often that it would use up everyone's refusals."""
        return bool(self.refusals and way.buckets) and (
            self._forbidden[way.buckets[0]] >= MOST_FORBIDDEN_A_BUCKET
            or self._forbidden[way.allowance, way.owner] >= MOST_FORBIDDEN_A_SERVER
        )

    def is_open(self, way: Way) -> bool:
        return self._opens_at(way) <= time.monotonic()

    async def turn(self, priority: Priority, ways: Sequence[Way]) -> Way:
        """Wait for the first of these ways that can take a call. Call `done` after making it."""
        asked_at = now = time.monotonic()
        while True:
            if not (open_ways := [way for way in ways if self._opens_at(way) <= now]):
                await asyncio.sleep(min(map(self._opens_at, ways)) - now)
            elif way := self._at_once(open_ways, now) or await self._queue(
                asked_at - priority, open_ways
            ):
                break
            now = time.monotonic()
        for key in way.buckets:
            if bucket := self._buckets.get(key):
                self._buckets[key] = bucket[0] - 1, bucket[1]
        if (waited := time.monotonic() - asked_at) > 0.001:
            self._meters.rate_limited(waited)
        return way

    def done(self) -> None:
        self._in_flight -= 1
        if self._timer is None:
            self._grant()

    async def before_answer(self, age: float | None) -> None:
        """Make room, ahead of all that waits, for a call of discord.py's to an interaction.

        A first response gives its interaction's `age`. It waits for nothing unless Discord has
        lately refused one, and raises TimeoutError if its turn would come too late.
        """
        now = time.monotonic()
        limited = age is None or now < self._answers_limited_until
        wait = self.tokens.free_at() - now if limited else 0
        if limited and age is not None and age + max(wait, 0) > ANSWER_SECONDS - 0.3:
            raise TimeoutError("There are more interactions than Discord lets the bot answer")
        self.tokens.spend(now)
        if wait > 0:
            await asyncio.sleep(wait)

    def note_bucket(self, key: Hashable, calls_left: int, seconds: float) -> None:
        now = time.monotonic()
        if now > self._sweep_at:
            self._buckets = {key: each for key, each in self._buckets.items() if each[1] > now}
            self._sweep_at = now + 10
        known_left, known_reset = self._buckets.get(key, (calls_left, 0.0))
        if known_reset > now + seconds - SAME_WINDOW_SECONDS:
            # Answers can overtake each other, and other calls may be on their way.
            calls_left = min(calls_left, known_left)
        self._buckets[key] = calls_left, max(now + seconds, known_reset)

    def note_refusal(self, forbidden: Way | None = None) -> None:
        """For each 401, 403 and 429. The first two give their way."""
        keys = (*forbidden.buckets[:1], (forbidden.allowance, forbidden.owner)) if forbidden else ()
        self._refusals.append((time.monotonic(), keys))
        self._forbidden.update(keys)

    def note_429(self, way: Way, wait: float, *, shared: bool, first_answer: bool = False) -> None:
        now, bucket = time.monotonic(), way.buckets[-1] if way.buckets else object()
        if first_answer and shared:
            self._answers_limited_until = now + DOUBLING_SECONDS
        way.allowance.note_429(now, wait, None if shared else bucket)
        if not shared and way.buckets:
            self.note_bucket(bucket, 0, wait)

    def note_block(self, wait: float) -> None:
        """The whole address is blocked for now, which says nothing of the right pace."""
        for allowance in (self.bot, self.tokens):
            allowance.pause(time.monotonic() + wait)

    def _opens_at(self, way: Way) -> float:
        moment = 0.0
        for key in way.buckets:
            if (bucket := self._buckets.get(key)) and bucket[0] <= 0:
                moment = max(moment, bucket[1])
        return moment

    def _has_room(self) -> bool:
        # Every call in flight could still be refused.
        return self._in_flight < min(CALLS_AT_ONCE, MOST_REFUSALS * self._share - self.refusals)

    def _at_once(self, ways: Sequence[Way], now: float) -> Way | None:
        for way in ways if self._has_room() else ():
            if not way.allowance.waiting and way.allowance.free_at() <= now:
                self._start(way, now)
                return way
        return None

    async def _queue(self, place: float, ways: Sequence[Way]) -> Way | None:
        """None if it has to ask again, as when the way's narrower limit ran out meanwhile."""
        ticket, taken = _Ticket(), None
        for way in ways:
            heapq.heappush(way.allowance.waiting, (place, next(self._numbers), ticket, way))
        self._grant()
        try:
            await asyncio.wait([ticket.sleeping])
            if ticket.granted and self.is_open(ticket.granted):
                taken = ticket.granted
        finally:
            unused = ticket.granted and not taken
            ticket.wake(None)
            if unused:
                self.done()
        return taken

    def _start(self, way: Way, now: float) -> None:
        way.allowance.spend(now)
        self._in_flight += 1

    def _grant(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        now = time.monotonic()
        while (waiting := self._allowances_in_demand()) and self._has_room():
            if not (free := [each for each in waiting if each.free_at() <= now]):
                wait = min(each.free_at() for each in waiting) - now
                self._timer = asyncio.get_running_loop().call_later(wait, self._grant)
                return
            *_, ticket, way = heapq.heappop(min(free, key=lambda each: each.waiting[0][:2]).waiting)
            self._start(way, now)
            ticket.wake(way)
        if waiting and not self._in_flight:
            # Only old refusals are in the way.
            self._timer = asyncio.get_running_loop().call_later(1, self._grant)

    def _allowances_in_demand(self) -> list[Allowance]:
        for allowance in (self.tokens, self.bot):
            while allowance.waiting and not allowance.waiting[0][2].is_waiting:
                heapq.heappop(allowance.waiting)
        return [allowance for allowance in (self.tokens, self.bot) if allowance.waiting]
