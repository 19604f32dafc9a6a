"""Streaks of days on which the daily was played."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

DAYS_TO_EARN_A_MISS = 7


@dataclass(frozen=True, slots=True)
class Streak:
    # Days played. A day that was missed adds nothing, even if it was forgiven.
    days: int = 0
    may_miss_one: bool = False


def streak(played: Iterable[int], today: int, excused: Collection[int] = ()) -> Streak:
    """Days are consecutive numbers, and none that was played is after today.

    Every seventh day of a streak earns one missed day, of which only one is held at a time. Today
    is not missed until it is over, and an excused day never is.
    """
    days, may_miss_one, last = 0, False, 0
    played = set(played)
    for day in sorted({*played, today}):
        if missed := day - last - 1:
            missed -= sum(last < each < day for each in excused)
        if missed > may_miss_one:
            days = 0
        if day in played:
            days += 1
        earned = day in played and days % DAYS_TO_EARN_A_MISS == 0
        may_miss_one, last = earned or (may_miss_one and not missed), day
    return Streak(days, may_miss_one)
