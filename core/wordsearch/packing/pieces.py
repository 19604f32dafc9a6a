"""What gets placed: a word, with the listed words that live inside it."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.wordsearch.grid import Difficulty
from core.wordsearch.letters import Letters, Word, split_letters


@dataclass(frozen=True)
class Tenant:
    word: Word
    offsets: range
    """Where its letters are in the piece, from its first to its last."""


@dataclass(frozen=True)
class Piece:
    letters: Letters
    tenants: list[Tenant]


def make_pieces(words: Sequence[Word], difficulty: Difficulty) -> list[Piece]:
    """Longest first. A word gets a piece of its own only if it cannot live in another's."""
    pieces: list[Piece] = []
    spelled = [(split_letters(word.letters), word) for word in words]
    for letters, word in sorted(spelled, key=lambda pair: -len(pair[0])):
        backwards = "".join(reversed(letters))
        for piece in pieces:
            host = piece.tenants[0].word.letters
            if word.letters not in host and backwards not in host:
                continue
            may_reverse = difficulty is Difficulty.HARD or len(letters) == len(piece.letters)
            if offsets := _find(letters, piece.letters, may_reverse):
                piece.tenants.append(Tenant(word, offsets))
                break
        else:
            pieces.append(Piece(letters, [Tenant(word, range(len(letters)))]))
    return pieces


def _find(letters: Letters, host: Letters, may_reverse: bool) -> range | None:
    spans = [range(start, start + len(letters)) for start in range(len(host) - len(letters) + 1)]
    if may_reverse:
        spans += [span[::-1] for span in spans]
    return next((span for span in spans if tuple(host[i] for i in span) == letters), None)
