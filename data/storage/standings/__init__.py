"""Results and what they add up to. Each query takes the connection first."""

from core.standings.news import RoundNews
from data.storage.standings.daily import (
    DailyRow,
    average_share,
    daily_table,
    most_improved,
    unranked_try,
)
from data.storage.standings.erasing import erase_some_of_member, erase_some_of_server
from data.storage.standings.ratings import rating_of
from data.storage.standings.rounds import counted_players, outcome, record
from data.storage.standings.streaks import current_day, daily_streaks, server_streak

__all__ = [
    "DailyRow",
    "RoundNews",
    "average_share",
    "counted_players",
    "current_day",
    "daily_streaks",
    "daily_table",
    "erase_some_of_member",
    "erase_some_of_server",
    "most_improved",
    "outcome",
    "rating_of",
    "record",
    "server_streak",
    "unranked_try",
]
