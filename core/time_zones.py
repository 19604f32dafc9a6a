"""Finding the time zone that someone means by a city, a country, an abbreviation or an offset."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from core.errors import RefusalError

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([-+−])\s*([0-9]{1,2})(?:[:.]?([0-9]{2}))?", re.IGNORECASE)
# The database's fixed zones have their sign reversed: Etc/GMT-2 is two hours ahead.
_FIXED = {f"Etc/GMT{-hours:+}": f"UTC{hours:+}" for hours in range(-12, 15) if hours}
_FIXED["UTC"] = "UTC"
_COUNTRIES = {"usa": "united states", "us": "united states", "uk": "united kingdom"}


class City(NamedTuple):
    name: str
    state: str
    country: str
    zone: str


class ZonePicker:
    """Searches cities, given largest first, and then the zone database's own names."""

    def __init__(self, cities: Iterable[City]) -> None:
        known = available_timezones()
        self._places = [
            (f"{city.name}, {city.country}", city.zone, tuple(map(_search_key, city[:3])))
            for city in cities
            if city.zone in known
        ]
        # Of the bare names, EST and MST have no daylight saving, which nobody expects.
        named = [name for name in sorted(known) if "/" in name and not name.startswith("Etc/")]
        self._names: dict[str, str] = {}
        for zone in ("UTC", "CET", "EET", "WET", *named):
            keys = _search_key(zone), _search_key(zone.rpartition("/")[2])
            self._places.append(("", zone, keys))
            self._names[keys[0]] = zone

    def suggestions(self, typed: str, now: float) -> dict[str, str]:
        """A label for each zone that fits, likeliest first. `zone_for` accepts each of the keys."""
        found = self._exact(typed, now)
        if not found:
            wanted = f" {_search_key(typed)}"
            found = self._labels(
                place for place in self._places if any(wanted in f" {key}" for key in place[2])
            )
        return {zone_name(zone): label for zone, label in found.items()}

    def zone_for(self, typed: str, now: float) -> str:
        """Refuses text that fits several zones whose clocks differ."""
        found = list(self._exact(typed, now))
        key = _search_key(typed)
        own_name = [zone for zone in found if key == _search_key(zone.rpartition("/")[2])]
        if key in self._names or (found and found[0] in _FIXED):
            return found[0]
        found = own_name or found or list(self.suggestions(typed, now))
        if len({_seasons(zone, _year(now))[0] for zone in found}) != 1:
            raise RefusalError(
                "I can't tell which zone that is. Type a big city and pick from the list."
            )
        return found[0]

    def _exact(self, typed: str, now: float) -> dict[str, str]:
        if match := _OFFSET.fullmatch(typed.strip()):
            return self._at_offset(match, now)
        key = _search_key(typed)
        key = _COUNTRIES.get(key, key)
        first = [("", self._names[key], ())] if key in self._names else []
        # Reading every zone's rules takes a moment, so only what may be an abbreviation does it.
        year = _year(now) if 3 <= len(key) <= 4 and key.endswith("t") else None
        fitting = [
            place
            for place in self._places
            if key
            and (key in place[2] or (year and place[0] and key in _seasons(place[1], year)[1]))
        ]
        return self._labels([*first, *fitting])

    def _at_offset(self, match: re.Match[str], now: float) -> dict[str, str]:
        sign = 1 if match[1] == "+" else -1
        offset = sign * timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        fixed = f"Etc/GMT{-offset / timedelta(hours=1):+g}" if offset else "UTC"
        zones = {zone for city, zone, _ in self._places if city}
        there = {z for z in zones if datetime.fromtimestamp(now, ZoneInfo(z)).utcoffset() == offset}
        first = {fixed: f"{_FIXED[fixed]}, with no daylight saving"} if fixed in _FIXED else {}
        return first | self._labels(place for place in self._places if place[1] in there)

    @staticmethod
    def _labels(places: Iterable[tuple[str, str, tuple[str, ...]]]) -> dict[str, str]:
        labels: dict[str, str] = {}
        for city, zone, _ in places:
            labels.setdefault(zone, f"{city} ({zone})" if city else zone)
        return labels


def zone_name(zone: str) -> str:
    """What to call a zone in front of members."""
    return _FIXED.get(zone, zone)


def _search_key(text: str) -> str:
    """Lower case words with no accents, so that "sao paulo" finds São Paulo and Sao_Paulo."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters).casefold()))


def _year(now: float) -> int:
    return datetime.fromtimestamp(now, ZoneInfo("UTC")).year


@cache
def _seasons(zone: str, year: int) -> tuple[tuple[timedelta | None, ...], set[str]]:
    """A zone's offsets in January and July, and its abbreviations."""
    moments = [datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7)]
    offsets = tuple(moment.utcoffset() for moment in moments)
    return offsets, {(moment.tzname() or "").lower() for moment in moments}
