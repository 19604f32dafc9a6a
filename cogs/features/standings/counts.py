"""The things that tables, stats and streaks count, each with its number."""

from core.phrases import tr_count


def rounds(number: int) -> str:
    return tr_count("{count:,} round", "{count:,} rounds", number)


def wins(number: int) -> str:
    return tr_count("{count:,} win", "{count:,} wins", number)


def days(number: int) -> str:
    return tr_count("{count:,} day", "{count:,} days", number)


def players(number: int) -> str:
    return tr_count("{count:,} player", "{count:,} players", number)
