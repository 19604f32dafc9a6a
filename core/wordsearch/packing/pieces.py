"""What gets placed: a word, with the listed words that are spelled inside it."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.wordsearch.grid import Difficulty
from core.wordsearch.letters import Letters, Word, split_letters


@dataclass(frozen=True)
class Piece:
    word: Word
    letters: Letters
    offsets: dict[str, range]
    """For the word and each word inside it, where its letters are, from first to last."""


def make_pieces(words: Sequence[Word], difficulty: Difficulty) -> list[Piece]:
    """Longest first. A word gets a piece of its own only if it is not inside another."""
    pieces: list[Piece] = []
    spelled = [(split_letters(word.letters), word) for word in words]
    for letters, word in sorted(spelled, key=lambda pair: -len(pair[0])):
        backwards = "".join(reversed(letters))
        for piece in pieces:
            if word.letters not in piece.word.letters and backwards not in piece.word.letters:
                continue
            may_reverse = difficulty is Difficulty.HARD or len(letters) == len(piece.letters)
            if offsets := _find(letters, piece.letters, may_reverse):
                piece.offsets[word.letters] = offsets
                break
        else:
            pieces.append(Piece(word, letters, {word.letters: range(len(letters))}))
    return pieces


def _find(letters: Letters, host: Letters, may_reverse: bool) -> range | None:
    spans = [range(start, start + len(letters)) for start in range(len(host) - len(letters) + 1)]
    if may_reverse:
        spans += [span[::-1] for span in spans]
    return next((span for span in spans if tuple(host[i] for i in span) == letters), None)
