"""Reads claims such as COMET B3 out of what someone typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.languages.language import Language
from core.wordsearch.grid import Cell
from core.wordsearch.letters import grid_letters, is_mark, unaccented
from core.wordsearch.puzzle import Answer, Puzzle

# None stands for a word that is not on the list.
_Part = Answer | Cell | None
_AND = re.compile(r"(?<= )and(?= )", re.IGNORECASE)
_LOOSE_CELL = re.compile(r"([^\d ]{1,2}) ([0-9]{1,2})|([0-9]{1,2}) ?([^\d ]{1,2})")


@dataclass(frozen=True, slots=True)
class Claim:
    """Either half may be missing."""

    answer: Answer | None
    cell: Cell | None


class ClaimReader:
    """Finds one puzzle's words in a message, and the cell that goes with each."""

    def __init__(self, puzzle: Puzzle, language: Language) -> None:
        self._labels, self._width, self._language = puzzle.labels, puzzle.size.width, language
        answers = puzzle.answers
        spelled = [(a.letters, a) for a in answers]
        spelled += [(grid_letters(a.listed), a) for a in answers]
        spelled += [
            (grid_letters(a.listed.replace("&", "and")), a) for a in answers if "&" in a.listed
        ]
        spelled += [
            (grid_letters(_AND.sub("", a.listed)), a) for a in answers if _AND.search(a.listed)
        ]
        # Accents are slow to type, so the exact spelling matters only to tell two entries apart.
        self._answers = {self._folded(letters): answer for letters, answer in reversed(spelled)}
        self._beginnings = {key[: end + 1] for key in self._answers for end in range(len(key))}
        self._answers |= {answer.letters: answer for answer in answers}
        self._longest = max(map(len, self._answers))

    def read(self, text: str) -> list[Claim]:
        """In any case, with the cell first or last, and with other words in between."""
        return [claim for line in text.splitlines() for claim in _pair(list(self._parts(line)))]

    def is_attempt(self, text: str) -> bool:
        """Whether half a claim was meant as one: a word alone, or one with a number after it."""
        parts = text.split()
        if 1 < len(parts) < 5 and any(map(str.isdecimal, parts[-1])):
            before = grid_letters(" ".join(parts[:-1]))
            if self._entry(before) or (len(parts) == 2 and not self._is_remark(before)):
                return True
        letters = grid_letters(text)
        return bool(self._entry(letters)) and not self._is_remark(letters)

    def _entry(self, letters: str) -> Answer | None:
        return self._answers.get(letters) or self._answers.get(self._folded(letters))

    def _is_remark(self, letters: str) -> bool:
        return self._folded(letters) in self._language.remarks

    def _is_prose(self, token: str) -> bool:
        return len(token) > 1 and token.isalpha() and not self._is_remark(token)

    def _folded(self, letters: str) -> str:
        """A list may be in any script, and the vowel signs of some are no accents."""
        if letters.isascii():
            return letters
        return "".join(unaccented(c) if is_mark(c) else self._language.fold(c) for c in letters)

    def _parts(self, line: str) -> Iterator[_Part]:
        spaced = "".join(c if c.isalnum() or is_mark(c) else " " for c in line)
        tokens = [token for token in map(grid_letters, spaced.split()) if token]
        at = 0
        part: _Part = None
        while at < len(tokens):
            answer, length = self._longest_entry(tokens[at : at + self._longest])
            cell = self._labels.parse(tokens[at])
            # An entry may look like a cell, as the vitamin B6 does. After an entry it is one.
            is_cell = cell and (answer is None or (length == 1 and isinstance(part, Answer)))
            loose = None
            if answer is None and cell is None:
                loose = self._loose_cell(tokens, at, after_entry=isinstance(part, Answer))
            part, length = loose or (cell if is_cell else answer, length)
            if part or not self._is_remark(tokens[at]):
                yield part
            at += length

    def _loose_cell(
        self, tokens: Sequence[str], at: int, *, after_entry: bool
    ) -> tuple[Cell, int] | None:
        """1A or A 11, and its length. Only beside an entry and in the grid: 5am is no cell."""
        for length in (1, 2):
            match = _LOOSE_CELL.fullmatch(" ".join(tokens[at : at + length]))
            cell = match and self._labels.parse(f"{match[1] or match[4]}{match[2] or match[3]}")
            if cell and cell.column < self._width:
                following = tokens[at + length : at + length + self._longest]
                # One letter can be a word, so "comet a 5 letter word" names no cell.
                goes_on = length == 2 and any(map(self._is_prose, following[:1]))
                if (after_entry and not goes_on) or self._longest_entry(following)[0]:
                    return cell, length
        return None

    def _longest_entry(self, tokens: Sequence[str]) -> tuple[Answer | None, int]:
        """The entry that these tokens begin with, and how many of them it takes."""
        best: tuple[Answer | None, int] = None, 1
        letters = folded = ""
        for length, token in enumerate(tokens, 1):
            letters, folded = letters + token, folded + self._folded(token)
            if folded not in self._beginnings:
                break
            if answer := self._answers.get(letters) or self._answers.get(folded):
                best = answer, length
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
