"""What pictures and PDFs share: the font, the layout of text, and the ring around a found word."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import atan2, ceil, cos, pi, sin
from pathlib import Path
from typing import NamedTuple

from core.errors import RefusalError
from core.phrases import tr
from core.wordsearch.grid import Cell
from core.wordsearch.letters import capitals, is_turkish, quote, split_letters
from core.wordsearch.puzzle import Puzzle

CAPITAL_HEIGHT = 0.73
"""Of the font's size: a letter is centred by setting its baseline half of this below the middle."""
_WIDEST_COLUMN, _COLUMN_GAP = 20, 1.5

Measure = Callable[[str], float]
"""The width of a text in ems, which are multiples of the type size."""


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True)
class Font:
    path: Path
    characters: frozenset[str]


class Slot(NamedTuple):
    offset: float
    """Slots from the middle of the line."""
    text: str
    hidden: bool
    """A letter gets a blank to write on. Punctuation is given."""


def printable(puzzle: Puzzle, font: Font) -> Puzzle:
    """Without the emoji and symbols that the font lacks. A letter that it lacks is refused."""

    def kept(text: str) -> str:
        if font.characters.issuperset(text):
            return text
        if missing := [c for c in dict.fromkeys(text) if c.isalnum() and c not in font.characters]:
            raise RefusalError(
                "The font has no {missing}: pictures and PDFs cover Latin, "
                "Greek and Cyrillic. Use the puzzle as text, or leave those characters out.",
                missing=quote(" ".join(missing[:5])),
            )
        return " ".join("".join(filter(font.characters.__contains__, text)).split())

    answers = tuple(replace(a, listed=kept(a.listed), clue=kept(a.clue)) for a in puzzle.answers)
    kept("".join(puzzle.rows) + capitals(puzzle.message))
    return replace(puzzle, title=kept(puzzle.title), message=kept(puzzle.message), answers=answers)


def heading(puzzle: Puzzle) -> str:
    if puzzle.copy is None:
        return puzzle.title
    # Translators: one of several numbered versions of a printed puzzle.
    return tr("{title} · No. {number}", title=puzzle.title, number=puzzle.copy)


def wrap(text: str, width: float, ems: Measure, indent: str = "") -> list[str]:
    """Lines of at most `width` ems. A word that is wider still is cut."""
    if ems(text) <= width:
        return [text]
    lines = [""]
    for word in text.split(" "):
        if lines[-1].strip() and ems(f"{lines[-1]} {word}") > width:
            lines.append(indent)
        for letter in f" {word}" if lines[-1].strip() else word:
            if len(word) > width / 2 and lines[-1].strip() and ems(lines[-1] + letter) > width:
                lines.append(indent)
            lines[-1] += letter
    return lines


def in_columns(entries: Sequence[str], width: float, ems: Measure) -> list[list[str]]:
    """The lines of each column of a list that is `width` ems wide. Long entries wrap."""
    if not entries:
        return []
    pitch = min(max(map(ems, entries)), _WIDEST_COLUMN) + _COLUMN_GAP
    count = max(1, min(int(width / pitch), len(entries), max(4, len(entries) // 8)))
    rows = ceil(len(entries) / count)
    room = width / ceil(len(entries) / rows) - _COLUMN_GAP / 2
    return [
        [line for entry in entries[at : at + rows] for line in wrap(entry, room, ems, "    ")]
        for at in range(0, len(entries), rows)
    ]


def message_slots(puzzle: Puzzle, width: int) -> list[list[Slot]]:
    """The hidden message in centred lines of at most `width` slots, less its spaces."""
    turkish = is_turkish([answer.listed + answer.letters for answer in puzzle.answers])
    lines = map(split_letters, textwrap.wrap(capitals(puzzle.message, turkish=turkish), width))
    return [
        [
            Slot(at - (len(line) - 1) / 2, letter, letter[0].isalnum())
            for at, letter in enumerate(line)
            if letter != " "
        ]
        for line in lines
    ]


def ring(cells: Sequence[Cell], radius: float = 0.42) -> list[tuple[float, float]]:
    """Corners (x, y) of a rounded outline, in cells from the grid's top left corner."""
    first, last = cells[0], cells[-1]
    heading = atan2(last.row - first.row, last.column - first.column)
    return [
        (end.column + 0.5 + radius * cos(angle), end.row + 0.5 + radius * sin(angle))
        for end, start in ((last, heading - pi / 2), (first, heading + pi / 2))
        for angle in (start + pi * step / 10 for step in range(11))
    ]
