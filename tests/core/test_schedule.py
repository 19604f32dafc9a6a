from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core.errors import InputError
from core.schedule import DailyDay, minute_of_day, next_daily, next_weekly
from data.bundled import languages

NEW_YORK = ZoneInfo("America/New_York")
LANGUAGES = [languages.load(code) for code in languages.codes()]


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
        ("20 h 30", 1230),
        ("20u30", 1230),
        ("Um 19:30 Uhr", 1170),
        ("19 Uhr 30", 1170),
        ("kl 19", 1140),
        ("Kl. 19.30", 1170),
        ("a las 19:30", 1170),
        ("a\u0300s 20h", 1200),
        ("o godz. 19", 1140),
        ("В 19 часов", 1140),
        ("at 7 pm", 1140),
    ],
)
def test_times_as_people_type_them(typed, minute):
    assert minute_of_day(typed, LANGUAGES) == minute


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("7", "Morning or"),
        ("7:30", "07:30 or 19:30"),
        ("12", "00:00 or 12:00"),
        ("25:00", "like"),
        ("13pm", "like"),
        ("soon", "like"),
        ("7 Uhr", "Morning or"),
        ("7 de la tarde", "like"),
        ("10:30 Uhr abends", "like"),
        ("halb 20", "like"),
        ("19 à 20", "like"),
        ("19:30 UTC", "like"),
    ],
)
def test_an_unclear_time_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        minute_of_day(typed, LANGUAGES)
