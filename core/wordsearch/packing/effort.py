"""Work, counted in steps and never in seconds, so that a search ends alike on every machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf


class TooMuchWorkError(Exception):
    """The search passed its limit, so whether it would have succeeded is not known."""


class Effort:
    """A step is about a cell looked at once: ten million take something like a second."""

    def __init__(self, limit: float = inf) -> None:
        self.spent = 0
        self._limit = limit

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self._limit:
            raise TooMuchWorkError

    @contextmanager
    def at_most(self, steps: int) -> Iterator[None]:
        """Leave the block once it has spent this many. A limit around it still raises."""
        outer = self._limit
        self._limit = min(outer, self.spent + steps)
        try:
            yield
        except TooMuchWorkError:
            if self.spent > outer:
                raise
        finally:
            self._limit = outer
