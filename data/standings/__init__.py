"""Results and what they add up to. Each query takes the connection first."""

from core.standings.outcome import Outcome
from data.standings.daily import DailyPlace, daily_streaks, daily_table
from data.standings.privacy import (
    erase_some_of_member,
    erase_some_of_server,
    export_member,
)
from data.standings.rounds import outcome, record
from data.standings.steps import in_steps

__all__ = [
    "DailyPlace",
    "Outcome",
    "daily_streaks",
    "daily_table",
    "erase_some_of_member",
    "erase_some_of_server",
    "export_member",
    "in_steps",
    "outcome",
    "record",
]
