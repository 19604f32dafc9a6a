"""Finding the time zone that someone means by a city, a country, an abbreviation or an offset."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from core.errors import RefusalError
from core.phrases import Phrase, phrase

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
    # Search keys, parted by commas: the city, its country and its time as other people name them.
    other_names: str = ""


class _Place(NamedTuple):
    city: str
    zone: str
    keys: tuple[str, ...]
    # One string with a comma on both sides of each, since a tuple of them is large.
    other_keys: str = ""


ZoneLabels = dict[str, str | Phrase]


class ZonePicker:
    """Searches cities, given largest first, then the zone database's own names, and last the names
    that places have in other languages."""

    def __init__(self, cities: Iterable[City]) -> None:
        known = available_timezones()
        self._places = [
            _Place(
                f"{city.name}, {city.country}",
                city.zone,
                tuple(map(search_key, city[:3])),
                f",{city.other_names},",
            )
            for city in cities
            if city.zone in known
        ]
        # Of the bare names, EST and MST have no daylight saving, which nobody expects.
        named = [name for name in sorted(known) if "/" in name and not name.startswith("Etc/")]
        self._names: dict[str, str] = {}
        for zone in ("UTC", "CET", "EET", "WET", *named):
            keys = search_key(zone), search_key(zone.rpartition("/")[2])
            self._places.append(_Place("", zone, keys))
            self._names[keys[0]] = zone

    def suggestions(self, typed: str, now: float) -> ZoneLabels:
        """A label for each zone that fits, likeliest first. `zone_for` accepts each of the keys."""
        found, key = self._exact(typed, now), search_key(typed)
        if not found:
            begun = [p for p in self._places if any(f" {key}" in f" {own}" for own in p.keys)]
            found = self._labels(
                [*self._also_called(key), *begun]
                or [place for place in self._places if f",{key}" in place.other_keys]
            )
        return {zone_name(zone): label for zone, label in found.items()}

    def zone_for(self, typed: str, now: float) -> str:
        """Refuses text that fits several zones whose clocks differ."""
        found = list(self._exact(typed, now))
        key = search_key(typed)
        if key in self._names or (found and found[0] in _FIXED):
            return found[0]
        others = [] if found else self._also_called(key)
        found = found or [place.zone for place in others] or list(self.suggestions(typed, now))
        if not _one_clock(found, now):
            # Of two cities with one name, such as London, take the one that a zone is named after.
            names = {key, *(place.keys[0] for place in others)}
            found = [zone for zone in found if search_key(zone.rpartition("/")[2]) in names]
        if not _one_clock(found, now):
            raise RefusalError(
                "I can't tell which zone that is. Type a big city and pick from the list."
            )
        return found[0]

    def _also_called(self, key: str) -> list[_Place]:
        return [place for place in self._places if key and f",{key}," in place.other_keys]

    def _exact(self, typed: str, now: float) -> ZoneLabels:
        if match := _OFFSET.fullmatch(typed.strip()):
            return self._at_offset(match, now)
        key = search_key(typed)
        key = _COUNTRIES.get(key, key)
        first = [_Place("", self._names[key], ())] if key in self._names else []
        # Reading every zone's rules takes a moment, so only what may be an abbreviation does it.
        year = _year(now) if 3 <= len(key) <= 4 and key.endswith("t") else None
        fitting = [
            place
            for place in self._places
            if key
            and (
                key in place.keys or (year and place.city and key in _seasons(place.zone, year)[1])
            )
        ]
        return self._labels([*first, *fitting])

    def _at_offset(self, match: re.Match[str], now: float) -> ZoneLabels:
        sign = 1 if match[1] == "+" else -1
        offset = sign * timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
        fixed = f"Etc/GMT{-offset / timedelta(hours=1):+g}" if offset else "UTC"
        zones = {place.zone for place in self._places if place.city}
        there = {z for z in zones if datetime.fromtimestamp(now, ZoneInfo(z)).utcoffset() == offset}
        first: ZoneLabels = {}
        if fixed in _FIXED:
            # Translators: a time zone in a list, in 60 characters at most. {offset} is like UTC+2.
            first[fixed] = phrase("{offset}, with no daylight saving", offset=_FIXED[fixed])
        return first | self._labels(place for place in self._places if place.zone in there)

    @staticmethod
    def _labels(places: Iterable[_Place]) -> ZoneLabels:
        labels: ZoneLabels = {}
        for city, zone, *_ in places:
            labels.setdefault(zone, f"{city} ({zone})" if city else zone)
        return labels


def zone_name(zone: str) -> str:
    """What to call a zone in front of members."""
    return _FIXED.get(zone, zone)


def search_key(text: str) -> str:
    """Lower case words with no accents, so that "sao paulo" finds São Paulo and Sao_Paulo."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters).casefold()))


def _one_clock(zones: Iterable[str], now: float) -> bool:
    return len({_seasons(zone, _year(now))[0] for zone in zones}) == 1


def _year(now: float) -> int:
    return datetime.fromtimestamp(now, ZoneInfo("UTC")).year


@cache
def _seasons(zone: str, year: int) -> tuple[tuple[timedelta | None, ...], set[str]]:
    """A zone's offsets in January and July, and its abbreviations."""
    moments = [datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7)]
    offsets = tuple(moment.utcoffset() for moment in moments)
    return offsets, {(moment.tzname() or "").lower() for moment in moments}
