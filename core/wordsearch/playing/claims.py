"""Reads claims such as COMET B3 out of what someone typed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.wordsearch.grid import Cell, parse_cell
from core.wordsearch.letters import grid_letters, is_mark, unaccented
from core.wordsearch.puzzle import Answer

# None stands for a word that is not on the list.
_Part = Answer | Cell | None


@dataclass(frozen=True, slots=True)
class Claim:
    """Either half may be missing."""

    answer: Answer | None
    cell: Cell | None


class ClaimReader:
    def __init__(self, answers: Sequence[Answer]) -> None:
        # Accents are slow to type, so they matter only where they tell two entries apart.
        self._answers = {unaccented(answer.letters): answer for answer in answers}
        self._answers |= {answer.letters: answer for answer in answers}
        self._longest = max(map(len, self._answers))

    def read(self, text: str) -> list[Claim]:
        """In any case, with the cell first or last, and with other words in between."""
        return [claim for line in text.splitlines() for claim in _pair(list(self._parts(line)))]

    def is_entry(self, text: str) -> bool:
        return grid_letters(text) in self._answers

    def _parts(self, line: str) -> Iterator[_Part]:
        spaced = "".join(c if c.isalnum() or is_mark(c) else " " for c in line)
        tokens = [token for token in map(grid_letters, spaced.split()) if token]
        at = 0
        part: _Part = None
        while at < len(tokens):
            answer, length = self._longest_entry(tokens[at : at + self._longest])
            cell = parse_cell(tokens[at])
            # An entry may look like a cell, as the vitamin B6 does. After an entry it is one.
            is_cell = cell and (answer is None or (length == 1 and isinstance(part, Answer)))
            part = cell if is_cell else answer
            yield part
            at += length

    def _longest_entry(self, tokens: Sequence[str]) -> tuple[Answer | None, int]:
        """The entry that these tokens begin with, and how many of them it takes."""
        best: tuple[Answer | None, int] = None, 1
        letters = ""
        for length, token in enumerate(tokens, 1):
            letters += token
            if len(letters) > self._longest:
                break
            if letters in self._answers:
                best = self._answers[letters], length
        return best


def _pair(parts: Sequence[_Part]) -> list[Claim]:
    """An entry takes the cell after it, unless the line puts its cells first."""
    known = [part for part in parts if part is not None]
    free = {at: part for at, part in enumerate(known) if isinstance(part, Cell)}
    entries = {at: part for at, part in enumerate(known) if isinstance(part, Answer)}
    ends_with_entry = len(entries) == 1 and isinstance(known[-1], Answer)
    side = -1 if ends_with_entry or (parts and isinstance(parts[0], Cell)) else 1
    claims = {at: Claim(entry, free.pop(at + side, None)) for at, entry in entries.items()}
    # With no unknown word on the line, a spare cell is only where a word ends: COMET B3-F3.
    if None in parts or not entries:
        claims |= {at: Claim(None, cell) for at, cell in free.items()}
    return [claims[at] for at in sorted(claims)]
