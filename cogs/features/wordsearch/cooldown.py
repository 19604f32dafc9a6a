"""A few requests in a row for each member, and then a wait."""

import contextlib
from collections import deque
from collections.abc import Iterator

from discord import app_commands

from cogs.engine import clock


class Cooldown:
    """Unlike discord.py's, it covers buttons and forms, and charges nothing for a refusal."""

    def __init__(self, turns: int, seconds: float) -> None:
        self._limit = app_commands.Cooldown(turns, seconds)
        self._taken: deque[tuple[float, int]] = deque()

    @contextlib.contextmanager
    def turn(self, member: int) -> Iterator[None]:
        now = clock.now()
        while self._taken and self._taken[0][0] <= now:
            self._taken.popleft()
        own = [expiry for expiry, taker in self._taken if taker == member]
        if len(own) >= self._limit.rate:
            raise app_commands.CommandOnCooldown(self._limit, own[0] - now)
        turn = now + self._limit.per, member
        self._taken.append(turn)
        try:
            yield
        except Exception:
            with contextlib.suppress(ValueError):
                self._taken.remove(turn)
            raise
