import pytest

from core.errors import RefusalError
from core.time_zones import zone_name
from data.bundled.cities import zone_picker

JANUARY = 1_800_000_000


@pytest.mark.parametrize(
    ("typed", "zone"),
    {
        "Mumbai": "Asia/Kolkata",
        "beijing": "Asia/Shanghai",
        "Seattle": "America/Los_Angeles",
        "São Paulo": "America/Sao_Paulo",
        "sao paulo": "America/Sao_Paulo",
        "India": "Asia/Kolkata",
        "London": "Europe/London",
        "UK": "Europe/London",
        "CET": "CET",
        "UTC+2": "Etc/GMT-2",
        "gmt -05:00": "Etc/GMT+5",
        "UTC+0": "UTC",
        "+5:45": "Asia/Kathmandu",
        "Asia/Tokyo": "Asia/Tokyo",
        "Bangalore": "Asia/Kolkata",
        "München": "Europe/Berlin",
        "India Standard Time": "Asia/Kolkata",
        "Wien": "Europe/Vienna",
        "Nueva York": "America/New_York",
        "Londres": "Europe/London",
        "Москва": "Europe/Moscow",
        "Екатеринбург": "Asia/Yekaterinburg",
        "Warszawa": "Europe/Warsaw",
        "Deutschland": "Europe/Berlin",
        "Sverige": "Europe/Stockholm",
    }.items(),
)
def test_a_zone_is_found_and_offered_first(typed, zone):
    assert zone_picker().zone_for(typed, JANUARY) == zone
    assert next(iter(zone_picker().suggestions(typed, JANUARY))) == zone_name(zone)


@pytest.mark.parametrize(
    "typed",
    ["", "Texas", "PST", "UTC+99", "Etc/GMT+5", "../../etc", "東京", "Россия", "Central Time"],
)
def test_text_that_fits_no_single_clock_is_refused(typed):
    with pytest.raises(RefusalError):
        zone_picker().zone_for(typed, JANUARY)


def test_india_is_not_indiana():
    assert list(zone_picker().suggestions("India", JANUARY)) == ["Asia/Kolkata"]


def test_every_suggestion_can_be_picked():
    for name, label in zone_picker().suggestions("", JANUARY).items():
        assert zone_name(zone_picker().zone_for(name, JANUARY)) == name
        assert len(label) <= 100


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Eastern Time", "America/New_York"),
        ("pacific ti", "America/Los_Angeles"),
        ("Новосиб", "Asia/Novosibirsk"),
    ],
)
def test_another_name_for_a_place_or_its_time_is_offered_as_it_is_typed(typed, zone):
    assert next(iter(zone_picker().suggestions(typed, JANUARY))) == zone
