"""Results and what they add up to. Each query takes the connection first."""

from core.standings.news import RoundNews
from data.storage.standings.daily import DailyRow, daily_streaks, daily_table, unranked_try
from data.storage.standings.privacy import (
    erase_some_of_member,
    erase_some_of_server,
    export_member,
    in_steps,
)
from data.storage.standings.rounds import outcome, record

__all__ = [
    "DailyRow",
    "RoundNews",
    "daily_streaks",
    "daily_table",
    "erase_some_of_member",
    "erase_some_of_server",
    "export_member",
    "in_steps",
    "outcome",
    "record",
    "unranked_try",
]
