"""The days of the week in words. Each has its own templates, since many languages inflect them."""

from cogs.engine.screens.choices import choice
from core.phrases import phrase, tr
from core.schedule import WEEKDAYS

_NAMES = (
    phrase("Monday"),
    phrase("Tuesday"),
    phrase("Wednesday"),
    phrase("Thursday"),
    phrase("Friday"),
    phrase("Saturday"),
    phrase("Sunday"),
)
DAY_CHOICES = [choice(name, day.lower()) for name, day in zip(_NAMES, WEEKDAYS, strict=True)]


def weekly(weekday: int, minute: int) -> str:
    time = f"{minute // 60:02}:{minute % 60:02}"
    return (
        tr("Mondays at {time}", time=time),
        tr("Tuesdays at {time}", time=time),
        tr("Wednesdays at {time}", time=time),
        tr("Thursdays at {time}", time=time),
        tr("Fridays at {time}", time=time),
        tr("Saturdays at {time}", time=time),
        tr("Sundays at {time}", time=time),
    )[weekday]
