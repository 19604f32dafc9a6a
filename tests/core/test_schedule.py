from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core.errors import InputError
from core.schedule import DailyDay, minute_of_day, next_daily, next_weekly

NEW_YORK = ZoneInfo("America/New_York")


def at(text, zone=NEW_YORK):
    return datetime.fromisoformat(text).replace(tzinfo=zone).timestamp()


@pytest.mark.parametrize(
    ("day", "hours"), [("2027-03-14", 23), ("2027-11-07", 25), ("2027-06-01", 24)]
)
def test_a_day_runs_to_local_midnight_through_daylight_saving(day, hours):
    today = next_daily(at(day), NEW_YORK, None)
    assert today == DailyDay(date.fromisoformat(day), at(day) + hours * 3600)
    assert next_daily(at(day), NEW_YORK, DailyDay(today.day - timedelta(1), at(day))) == today


def test_moving_west_does_not_repeat_a_day():
    utc_midnight = at("2027-01-02", ZoneInfo("UTC"))
    last = DailyDay(date(2027, 1, 1), utc_midnight)
    assert next_daily(utc_midnight, NEW_YORK, last) == DailyDay(date(2027, 1, 2), at("2027-01-03"))


def test_a_weekly_time_keeps_its_hour_through_daylight_saving():
    assert next_weekly(at("2027-03-12 19:30"), NEW_YORK, 4, 19 * 60 + 30) == at("2027-03-19 19:30")
    assert next_weekly(at("2027-03-12 19:29"), NEW_YORK, 4, 19 * 60 + 30) == at("2027-03-12 19:30")
    assert next_weekly(at("2027-03-13"), NEW_YORK, 6, 150) == at("2027-03-14 03:30")


@pytest.mark.parametrize(
    ("typed", "minute"),
    [
        ("19:30", 1170),
        ("7:30 PM", 1170),
        ("7pm", 1140),
        ("12am", 0),
        ("12 p.m.", 720),
        ("07:05", 425),
        ("20", 1200),
        ("20h", 1200),
        ("20h30", 1230),
    ],
)
def test_times_as_people_type_them(typed, minute):
    assert minute_of_day(typed) == minute


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("7", "Morning or"),
        ("7:30", "07:30 or 19:30"),
        ("12", "00:00 or 12:00"),
        ("25:00", "like"),
        ("13pm", "like"),
        ("soon", "like"),
    ],
)
def test_an_unclear_time_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        minute_of_day(typed)
