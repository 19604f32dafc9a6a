"""Steps toward a common word that the asker has not got yet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

from core.boggle.round import Round
from core.errors import RefusalError
from core.moves import MoveKind
from core.phrases import phrase_count

TEAM_HINTS = 10


@dataclass(frozen=True, slots=True)
class Hint:
    """Step 1 gives the length and first tile, step 2 the meaning, and each further step a tile."""

    word: str
    step: int
    # Whether it is the word's last step. A hint never spells the whole word.
    last: bool
    # In co-op, how many more the team may ask for.
    left: int | None

    def tiles_shown(self, has_meaning: bool) -> int:
        return max(1, self.step - has_meaning)


def next_hint(round_: Round, player: int, at: float, skipped: Collection[str] = ()) -> Hint:
    if round_.ended_at is not None or not round_.starts_at <= at <= round_.deadline:
        raise RefusalError("Hints are for a round that is running.")
    together = round_.mode.together
    given = _given(round_, player)
    if together and len(given) >= TEAM_HINTS:
        raise RefusalError(
            phrase_count(
                "The team has used its {count} hint. Try Rotate for a fresh look.",
                "The team has used all {count} hints. Try Rotate for a fresh look.",
                TEAM_HINTS,
            )
        )
    if (hint := open_hint(round_, player, at)) and not hint.last:
        return _last_of(round_, [*given, hint.word])
    words = sorted(round_.deal.common)
    Random(f"{round_.rules.seed} {0 if together else player}").shuffle(words)
    # Words that repay the cost come first.
    words.sort(key=lambda word: -min(len(word), 6))
    for word in words:
        if not (word in given or word in skipped or round_.may_see(player, word, at)):
            return _last_of(round_, [*given, word])
    raise RefusalError("There is no common word left to hint at.")


def open_hint(round_: Round, player: int, at: float) -> Hint | None:
    """The player's latest hint, until its word is found."""
    given = _given(round_, player)
    return _last_of(round_, given) if given and not round_.may_see(player, given[-1], at) else None


def _last_of(round_: Round, given: Sequence[str]) -> Hint:
    word, step = given[-1], given.count(given[-1])
    last = step + 1 >= len(round_.deal.board.path(word) or ())
    return Hint(word, step, last, TEAM_HINTS - len(given) if round_.mode.together else None)


def _given(round_: Round, player: int) -> Sequence[str]:
    if round_.mode.together:
        return [move.word for move in round_.moves if move.kind is MoveKind.HINT]
    return round_.hints.get(player, ())
