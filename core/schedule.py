"""Days and weekly times in a server's own time zone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from itertools import chain, takewhile
from typing import NamedTuple

from core.errors import RefusalError
from core.languages.language import Language, upper

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
SHORTEST_DAY_SECONDS = 12 * 3600


class DailyDay(NamedTuple):
    day: date
    closes_at: float
    # A move east has cut it short.
    short: bool = False


def next_daily(now: float, zone: tzinfo, last: DailyDay | None) -> DailyDay:
    """The daily that is open now, given the last one that was dealt."""
    if last is None:
        today = datetime.fromtimestamp(now, zone).date()
        return DailyDay(today, _end_of(today, zone))
    return next(each for each in chain([last], _days_after(last, zone)) if each.closes_at > now)


def short_days(zone: tzinfo, last: DailyDay) -> list[date]:
    """The days that it takes to catch up with the calendar of a zone further east."""
    return [each.day for each in takewhile(lambda each: each.short, _days_after(last, zone))]


def _days_after(last: DailyDay, zone: tzinfo) -> Iterator[DailyDay]:
    """Each starts when the one before ends, so that no change of zone skips or repeats a day."""
    while True:
        day = last.day + timedelta(days=1)
        closes_at = max(_end_of(day, zone), last.closes_at + SHORTEST_DAY_SECONDS)
        last = DailyDay(day, closes_at, short=last.closes_at > _end_of(last.day, zone))
        yield last


def _end_of(day: date, zone: tzinfo) -> float:
    return datetime.combine(day + timedelta(days=1), time(), zone).timestamp()


def next_weekly(after: float, zone: tzinfo, weekday: int, minute: int) -> float:
    """A time that daylight saving skips comes an hour later, and a repeated one comes once."""
    today = datetime.fromtimestamp(after, zone).date()
    first = today + timedelta(days=(weekday - today.weekday()) % 7)
    moments = (
        datetime.combine(day, time(*divmod(minute, 60)), zone).timestamp()
        for day in (first, first + timedelta(days=7))
    )
    return next(moment for moment in moments if moment > after)


def minute_of_day(typed: str, languages: Sequence[Language] = ()) -> int:
    """A time as any of the languages writes it. Another word could change it, and is refused."""
    before = _any_of(word for each in languages for word in each.before_time)
    after = _any_of(word for each in languages for word in each.after_time)
    hour_and_minute = rf"([0-9]{{1,2}})(?:(?:[:.]| ?{after} ?)?([0-9]{{2}}))?"
    pattern = rf"(?:{before} ?)?{hour_and_minute} ?(?:([AP])\.?M?\.?|{after})?"
    if match := re.fullmatch(pattern, " ".join(upper(typed).split())):
        hour, minute, half = int(match[1]), int(match[2] or 0), (match[3] or "").lower()
        if not half and 1 <= hour <= 12 and not (match[2] and len(match[1]) == 2):
            # Translators: am and pm are typed so. {morning} and {evening} are 07:30 and 19:30.
            raise RefusalError(
                "Morning or evening? Write {clock}am or {clock}pm ({morning} or {evening}).",
                clock=f"{hour}:{minute:02}",
                morning=f"{hour % 12:02}:{minute:02}",
                evening=f"{hour % 12 + 12}:{minute:02}",
            )
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return (hour % 12 + 12 * (half == "p") if half else hour) * 60 + minute
    raise RefusalError("I can't read that time. Write it like 19:30 or 7:30pm.")


def _any_of(words: Iterable[str]) -> str:
    """A pattern for one of the words, which may end in a full stop."""
    return rf"(?:{'|'.join(re.escape(upper(word)) for word in words)})\.?"
