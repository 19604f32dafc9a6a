"""What the games, periods and orders of a leaderboard are called."""

from collections.abc import Mapping
from typing import Any

from discord import app_commands

from core.errors import RefusalError
from core.standings.periods import Period
from core.standings.ranks import Order
from core.standings.report import Ladder

GAMES = {
    Ladder.BOGGLE: "Boggle",
    Ladder.SOLO: "Solo",
    Ladder.DAILY: "Daily",
    Ladder.WORDSEARCH: "Word search",
}
PERIODS = {
    Period.TODAY: "Today",
    Period.WEEK: "This week",
    Period.MONTH: "This month",
    Period.SEASON: "This season",
    Period.ALL: "All time",
}
ORDERS = {
    Order.POINTS: "Points",
    Order.WINS: "Wins",
    Order.RATING: "Rating",
    Order.BEST: "Best round",
}
SeasonNumber = app_commands.Range[int, 1, 100_000]


def choices(labels: Mapping[Any, str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=label, value=key.value) for key, label in labels.items()]


def period_title(period: Period | int) -> str:
    return f"Season {period}" if isinstance(period, int) else PERIODS[period]


def chosen_period(period: str | None, season: int | None) -> Period | int | None:
    if season and period not in {None, Period.SEASON}:
        raise RefusalError("A season is a period of its own. Give either period or season.")
    return season or (Period(period) if period else None)
