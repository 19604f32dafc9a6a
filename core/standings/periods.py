"""The stretch of time that a table covers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo
from enum import StrEnum

from core.errors import RefusalError


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Span:
    """From `since` up to, but not including, `until`.

    A season goes by when a result became final, so that a closed season never changes. For the
    daily that is when its day ends. Other periods go by when a round was played.
    """

    # A season is given by its number.
    period: Period | int
    since: float = 0
    until: float = math.inf

    @property
    def closed(self) -> bool:
        return self.until < math.inf


def span(period: Period | int, now: float, zone: tzinfo, closings: Sequence[float]) -> Span:
    """An integer `period` is a season's number. `closings` are when the past seasons closed."""
    current = len(closings) + 1
    if period is Period.SEASON:
        period = current
    if isinstance(period, int):
        if not 1 <= period <= current:
            raise RefusalError(
                "There is no season {period}. This server is in season {current}, "
                "so pick that or an earlier one.",
                period=period,
                current=current,
            )
        edges = [0, *closings, math.inf]
        return Span(period, edges[period - 1], edges[period])
    if period is Period.ALL:
        return Span(period)
    today = datetime.fromtimestamp(now, zone).date()
    first_day = {
        Period.TODAY: today,
        Period.WEEK: today - timedelta(today.weekday()),
        Period.MONTH: today.replace(day=1),
    }[period]
    return Span(period, datetime.combine(first_day, time(), zone).timestamp())
