"""A day's name. Discord's timestamps would not do: in another time zone they show another day."""

from datetime import date

from core.phrases import phrase_as, tr

_WEEKDAYS = (
    phrase_as("short weekday", "Mon"),
    phrase_as("short weekday", "Tue"),
    phrase_as("short weekday", "Wed"),
    phrase_as("short weekday", "Thu"),
    phrase_as("short weekday", "Fri"),
    phrase_as("short weekday", "Sat"),
    phrase_as("short weekday", "Sun"),
)
_MONTHS = (
    phrase_as("short month, in a date", "Jan"),
    phrase_as("short month, in a date", "Feb"),
    phrase_as("short month, in a date", "Mar"),
    phrase_as("short month, in a date", "Apr"),
    phrase_as("short month, in a date", "May"),
    phrase_as("short month, in a date", "Jun"),
    phrase_as("short month, in a date", "Jul"),
    phrase_as("short month, in a date", "Aug"),
    phrase_as("short month, in a date", "Sep"),
    phrase_as("short month, in a date", "Oct"),
    phrase_as("short month, in a date", "Nov"),
    phrase_as("short month, in a date", "Dec"),
)


def day_name(day: date) -> str:
    weekday, month = _WEEKDAYS[day.weekday()].worded(), _MONTHS[day.month - 1].worded()
    # Translators: a short date, such as "Sat 2 Jan".
    return tr("{weekday} {day} {month}", weekday=weekday, day=day.day, month=month)
