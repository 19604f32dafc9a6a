"""Steps toward a common word that the asker has not got yet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from core.boggle.round import Round
from core.errors import RefusalError
from core.moves import MoveKind

TEAM_HINTS = 10


@dataclass(frozen=True, slots=True)
class Hint:
    """Step 1 gives the length and first tile, step 2 the meaning, and each further step a tile."""

    word: str
    step: int
    # In co-op, how many more the team may ask for.
    left: int | None

    def tiles_shown(self, has_meaning: bool) -> int:
        return max(1, self.step - has_meaning)


def next_hint(round_: Round, player: int, at: float) -> Hint:
    if round_.ended_at is not None or not round_.starts_at <= at <= round_.deadline:
        raise RefusalError("Hints are for a round that is running.")
    together = round_.mode.together
    given = _given(round_, player)
    if together and len(given) >= TEAM_HINTS:
        raise RefusalError(
            "The team has used all {most} hints. Try Rotate for a fresh look.", most=TEAM_HINTS
        )
    steps = Counter(given)
    board = round_.deal.board

    def open_to_hints(word: str) -> bool:
        # A hint never spells the whole word.
        return not round_.may_see(player, word, at) and (
            not steps[word] or steps[word] + 1 < len(board.path(word) or ())
        )

    words = sorted(round_.deal.common)
    Random(f"{round_.rules.seed} {0 if together else player}").shuffle(words)
    # Words that repay the cost come first.
    words.sort(key=lambda word: -min(len(word), 6))
    word = next(filter(open_to_hints, [*given[-1:], *words]), None)
    if word is None:
        raise RefusalError("There is no common word left to hint at. Only rare ones remain.")
    return _last_of([*given, word], together)


def latest_hint(round_: Round, player: int) -> Hint:
    return _last_of(_given(round_, player), round_.mode.together)


def _last_of(given: Sequence[str], together: bool) -> Hint:
    return Hint(given[-1], given.count(given[-1]), TEAM_HINTS - len(given) if together else None)


def _given(round_: Round, player: int) -> Sequence[str]:
    if round_.mode.together:
        return [move.word for move in round_.moves if move.kind is MoveKind.HINT]
    return round_.hinted.get(player, ())
