from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from core.standings.periods import Period, span


@pytest.mark.parametrize(
    ("zone", "now", "period", "since"),
    [
        ("UTC", "2027-01-02T08:00Z", Period.WEEK, "2026-12-28T00:00Z"),
        ("America/Los_Angeles", "2027-01-01T05:00Z", Period.TODAY, "2026-12-31T08:00Z"),
        ("America/Los_Angeles", "2027-01-01T05:00Z", Period.MONTH, "2026-12-01T08:00Z"),
        ("Pacific/Kiritimati", "2027-01-03T10:00Z", Period.WEEK, "2027-01-03T10:00Z"),
        # The clocks went forward between the start and now.
        ("Europe/Berlin", "2026-03-29T20:00Z", Period.TODAY, "2026-03-28T23:00Z"),
        # This day has no midnight: it starts at one o'clock.
        ("America/Havana", "2026-03-08T20:00Z", Period.TODAY, "2026-03-08T05:00Z"),
    ],
)
def test_periods_start_at_local_midnight(zone, now, period, since):
    covered = span(period, datetime.fromisoformat(now).timestamp(), ZoneInfo(zone), [])
    assert covered.since == datetime.fromisoformat(since).timestamp()
