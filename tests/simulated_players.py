"""Months of Boggle on really dealt boards, between modelled people and someone with a solver."""

from dataclasses import dataclass
from random import Random

from core.boggle.deal import DealRequest, deal
from core.boggle.sizes import SIZES
from core.standings.report import Find, Ladder, PlayerReport, RoundReport
from core.tiers import Tier
from data.bundled import languages


@dataclass(frozen=True)
class Person:
    """Finds about `words` a round. `recall` is by tier, and `reach` is for each further letter."""

    words: int
    recall: tuple[float, ...]
    reach: float
    # A Scrabble player knows the shortest words whatever their tier.
    short_recall: float = 0

    def __call__(self, rng, board):
        def wait(word):
            extra = len(word) - board.min_length
            known = max(self.recall[board.words[word] - 1], self.short_recall * (extra <= 1))
            return rng.expovariate(max(known, 1e-9) * self.reach**extra)

        return sorted(playable(board), key=wait)[: round(self.words * rng.uniform(0.7, 1.3))]


def playable(board):
    return sorted(word for word, tier in board.words.items() if tier is not Tier.RUDE)


CASUAL = Person(12, (1, 0.4, 0.05, 0.01, 0.005), 0.45)
KEEN = Person(28, (1, 0.7, 0.2, 0.05, 0.02), 0.6)
EXPERT = Person(50, (1, 0.9, 0.4, 0.15, 0.08), 0.7, short_recall=0.3)
SOLVERS = {
    "any 45": lambda rng, board: rng.sample(playable(board), 45),
    "the longest 45": lambda _, board: board.best_first(playable(board))[:45],
    "the first 45 by alphabet": lambda _, board: playable(board)[:45],
    "the shortest 45": lambda _, board: sorted(playable(board), key=len)[:45],
    "the longest 45 common": lambda _, board: board.best_first(board.common)[:45],
}


def dealt_boards(count, size=4, seed=0, code="en"):
    rng = Random(seed)
    return [deal(DealRequest(size, language=code), languages.load(code), rng) for _ in range(count)]


def play(rng, board, players, *, race):
    """A round between `players`, by id. In a race each word goes to whoever types it first."""
    size = SIZES[len(str(board.board).split("/"))]
    typed = []
    for player, finder in players.items():
        words = finder(rng, board)
        typed += [((n + rng.random()) / len(words), player, word) for n, word in enumerate(words)]
    found, taken = {}, set()
    for _, player, word in sorted(typed):
        if not (race and word in taken):
            taken.add(word)
            found.setdefault(player, []).append(Find(word, size.points(word), board.words[word]))
    reports = tuple(
        PlayerReport(
            player=player,
            points=sum(find.points for find in finds),
            won=False,
            words=len(finds),
            common_words=sum(find.tier.is_common for find in finds),
            finds=tuple(finds),
        )
        for player, finds in found.items()
    )
    mode = "race" if race else "classic"
    common = len(board.common)
    return RoundReport(
        Ladder.BOGGLE,
        mode,
        size.side,
        size.seconds,
        common,
        reports,
        language=board.language,
        rare_share=1 - common / len(board.words),
    )
