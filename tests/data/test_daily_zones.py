import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from core.boggle.board import Board
from core.boggle.deal import Deal
from core.standings.report import Ladder, PlayerReport, RoundReport
from data.storage import dailies, games, servers
from data.storage.files import prepare
from data.storage.standings.daily import daily_table
from data.storage.standings.rounds import record
from data.storage.standings.streaks import current_day, daily_streaks, server_streak

GUILD, HOUR, START = 1, 3600, 1_804_464_000  # Midnight UTC, in the week that US clocks change
DEAL = Deal(Board.parse("PERS/LATG/SINE/TERS"), {}, 3)
ZONES = st.sampled_from(
    "UTC Asia/Tokyo Asia/Kathmandu Pacific/Kiritimati Etc/GMT+12 America/New_York".split()  # noqa: SIM905
)


@pytest.fixture(scope="module")
def empty(tmp_path_factory):
    prepare(path := tmp_path_factory.mktemp("zones") / "empty.db")
    with closing(sqlite3.connect(path)) as db:
        yield db


def play(db, user, now):
    daily = dailies.open_day(db, GUILD, now, DEAL)
    if not has_played(db, user, daily.day):
        db.execute(
            "INSERT INTO daily_tries VALUES (?, ?, ?, NULL)",
            (GUILD, daily.day.isoformat(), daily.hash_of(user)),
        )
        games.set_name(db, GUILD, user, "Someone")
        players = (PlayerReport(user, 1, False, 1, 1),)
        report = RoundReport(Ladder.DAILY, "daily", 4, 180, 9, players, daily.day, daily.closes_at)
        record(db, now, GUILD, now, report)


def has_played(db, user, day):
    return any(row.user_id == user for row in daily_table(db, GUILD, day))


def days_played(db, user):
    return db.execute("SELECT count(*) FROM results WHERE user_id = ?", (user,)).fetchone()[0]


@settings(max_examples=60)
@given(ZONES, st.dictionaries(st.integers(24, 96), ZONES, max_size=4), st.integers(0, 23))
@example("UTC", {3 * 24 + 16: "Asia/Tokyo"}, 18)
@example("Etc/GMT+12", {37: "Pacific/Kiritimati"}, 11)
def test_no_change_of_zone_skips_a_day_repeats_one_or_resets_a_streak(empty, first, moves, hour):
    """One member plays every 23 hours, which is often enough even when the clocks go forward. The
    board is dealt only when someone needs it."""
    with closing(sqlite3.connect(":memory:")) as db:
        empty.backup(db)
        dailies.change_zone(db, GUILD, first)
        days = []
        for passed in range(hour, 8 * 24):
            now = START + passed * HOUR + 60
            if passed in moves:
                dailies.open_day(db, GUILD, now, DEAL)
                dailies.change_zone(db, GUILD, moves[passed])
            if (passed - hour) % 23 == 0:
                play(db, 7, now)
            days.append(today := current_day(db, GUILD, now).day)
            assert daily_streaks(db, GUILD, today, [7])[7].days == days_played(db, 7)
            assert server_streak(db, GUILD, today).days == days_played(db, 7)
        assert {(later - earlier).days for earlier, later in pairwise(days)} == {0, 1}
        assert all(days.count(day) >= 12 for day in set(days) - {days[0], days[-1]})
        assert today == datetime.fromtimestamp(now, servers.settings(db, GUILD).zone).date()
