"""What the games, periods and orders of a leaderboard are called."""

from collections.abc import Mapping
from typing import Any

from discord import app_commands

from cogs.engine.screens.choices import choice
from core.errors import RefusalError
from core.phrases import Phrase, phrase, phrase_as, tr
from core.standings.periods import Period
from core.standings.ranks import Order
from core.standings.report import Ladder

GAMES = {
    Ladder.BOGGLE: phrase_as("leaderboard", "Boggle"),
    # Translators: the table of rounds played alone.
    Ladder.SOLO: phrase_as("leaderboard", "Solo"),
    # Translators: the table of the board of the day.
    Ladder.DAILY: phrase_as("leaderboard", "Daily"),
    Ladder.WORDSEARCH: phrase_as("leaderboard", "Word search"),
}
PERIODS = {
    Period.TODAY: phrase("Today"),
    Period.WEEK: phrase("This week"),
    Period.MONTH: phrase("This month"),
    Period.SEASON: phrase("This season"),
    Period.ALL: phrase("All time"),
}
ORDERS = {
    Order.POINTS: phrase("Points"),
    Order.WINS: phrase("Wins"),
    # Translators: a player's strength as a number, as in chess.
    Order.RATING: phrase("Rating"),
    Order.BEST: phrase("Best round"),
}
SeasonNumber = app_commands.Range[int, 1, 100_000]


def choices(labels: Mapping[Any, Phrase]) -> list[app_commands.Choice[str]]:
    return [choice(label, key.value) for key, label in labels.items()]


def period_title(period: Period | int) -> str:
    if isinstance(period, int):
        return tr("Season {number}", number=period)
    return PERIODS[period].worded()


def chosen_period(period: str | None, season: int | None) -> Period | int | None:
    if season and period not in {None, Period.SEASON}:
        raise RefusalError("A season is a period of its own. Give either period or season.")
    return season or (Period(period) if period else None)
