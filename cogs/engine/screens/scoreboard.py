"""A game's standings, the same in every game: live, in its results and in full."""

from collections.abc import Sequence

from cogs.engine.screens import text

# More would push the board off a phone.
LEADERS = 5
PLAYERS_IN_RESULTS = 30
_RESULTS_LENGTH = 2800


def line(rank: int, shown_name: str, points: int, words: int) -> str:
    return text.standing(rank, shown_name, text.count(points, "pt"), text.count(words, "word"))


def leaders(lines: Sequence[str]) -> list[str]:
    rest = len(lines) - LEADERS
    return [*lines[:LEADERS], *([f"-# and {rest:,} more"] if rest > 0 else [])]


def final(lines: Sequence[str]) -> tuple[str, bool]:
    """The table for the results, and whether it leaves anyone out."""
    listed = next(text.pages(lines[:PLAYERS_IN_RESULTS], _RESULTS_LENGTH))
    rest = len(lines) - len(listed)
    table = "\n".join([*listed, *([f"and {rest:,} more"] if rest else [])])
    return table or "Nobody found a word.", bool(rest)


def verdict(winners: Sequence[str]) -> str:
    return f"{winners[0]} wins" if len(winners) == 1 else "It's a tie"


def footer(game_id: int, counts_as: str | None, *, stopped: bool) -> str:
    unranked = "Stopped early, unranked" if stopped else "Unranked"
    return f"Round #{game_id} · {counts_as or unranked}"
