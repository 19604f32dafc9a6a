"""The world's larger cities with their time zones, from GeoNames. See LICENSE.txt."""

from functools import cache
from pathlib import Path

from core.time_zones import City, ZonePicker


@cache
def zone_picker() -> ZonePicker:
    lines = Path(__file__).with_name("cities.txt").read_text(encoding="utf-8").splitlines()
    return ZonePicker(City(*line.split("|")) for line in lines)
