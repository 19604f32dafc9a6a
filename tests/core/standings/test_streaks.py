import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.standings.streaks import Streak, streak


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ("xxx", Streak(3)),
        ("xxx.", Streak(3)),
        ("xxx..", Streak(0)),
        ("xxxxxx.x", Streak(1)),
        ("xxxxxxx", Streak(7, may_miss_one=True)),
        ("xxxxxxx..", Streak(7)),
        ("xxxxxxx.x", Streak(8)),
        ("xxxxxxx..x", Streak(1)),
        ("xxxxxxx.x.x", Streak(1)),
        ("xxxxxxx.xxxxxxx.x", Streak(15)),
        ("xxxxxxxxxxxxxx.x.x", Streak(1)),
    ],
)
def test_a_week_earns_one_missed_day(days, expected):
    assert streak([n for n, day in enumerate(days, 1) if day == "x"], len(days)) == expected


@given(st.text("xxxxxx.s", min_size=1, max_size=50))
def test_it_agrees_with_going_day_by_day(days):
    """A day is played (x), missed (.), or missed but excused (s)."""
    length, spare = 0, False
    for day in days[:-1] + days[-1].replace(".", "s"):
        if day == "x":
            length += 1
            spare = spare or length % 7 == 0
        elif day == ".":
            length, spare = length * spare, False
    played, excused = ([n for n, day in enumerate(days, 1) if day == mark] for mark in "xs")
    assert streak(played, len(days), excused) == Streak(length, spare)
