"""Days and weekly times in a server's own time zone."""

import re
from datetime import date, datetime, time, timedelta, tzinfo

from core.errors import RefusalError

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_TIME = re.compile(r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))?\s*(?:([ap])\.?m?\.?)?", re.IGNORECASE)


def next_daily(now: float, zone: tzinfo, last_day: date | None) -> tuple[date, float]:
    """The day that a new daily is for, and when it ends. No change of zone repeats a day."""
    day = datetime.fromtimestamp(now, zone).date()
    if last_day:
        day = max(day, last_day + timedelta(days=1))
    return day, datetime.combine(day + timedelta(days=1), time(), zone).timestamp()


def next_weekly(after: float, zone: tzinfo, weekday: int, minute: int) -> float:
    """A time that daylight saving skips comes an hour later, and a repeated one comes once."""
    today = datetime.fromtimestamp(after, zone).date()
    first = today + timedelta(days=(weekday - today.weekday()) % 7)
    moments = (
        datetime.combine(day, time(*divmod(minute, 60)), zone).timestamp()
        for day in (first, first + timedelta(days=7))
    )
    return next(moment for moment in moments if moment > after)


def minute_of_day(typed: str) -> int:
    if match := _TIME.fullmatch(typed.strip()):
        hour, minute, half = int(match[1]), int(match[2] or 0), (match[3] or "").lower()
        if not half and 1 <= hour <= 12 and not (match[2] and len(match[1]) == 2):
            clock = f"{hour}:{minute:02}"
            raise RefusalError("Morning or evening? Write {clock}am or {clock}pm.", clock=clock)
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return (hour % 12 + 12 * (half == "p") if half else hour) * 60 + minute
    raise RefusalError("I can't read that time. Write it like 19:30 or 7:30pm.")
