"""Places in a table."""

from collections.abc import Sequence


def shared_ranks(scores: Sequence[float]) -> list[int]:
    """The rank of each score, given best first. Ties share one: 1, 1, 3."""
    ranks: list[int] = []
    for place, score in enumerate(scores):
        ranks.append(ranks[-1] if place and score == scores[place - 1] else place + 1)
    return ranks
