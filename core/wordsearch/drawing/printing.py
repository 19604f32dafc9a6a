"""What pictures and PDFs share: the font, the paper and the ring around a found word."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import atan2, cos, pi, sin
from pathlib import Path
from typing import NamedTuple

from core.errors import RefusalError
from core.wordsearch.grid import Cell
from core.wordsearch.letters import capitals, quote, split_letters
from core.wordsearch.puzzle import Puzzle

CAPITAL_HEIGHT = 0.73
"""Of the font's size: a letter is centred by setting its baseline half of this below the middle."""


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


def require_glyphs(puzzle: Puzzle, font: Font) -> None:
    """Refuse to draw empty boxes."""
    listed = (answer.listed for answer in puzzle.answers)
    text = "".join([*listed, puzzle.title, puzzle.message, capitals(puzzle.message), *puzzle.rows])
    if missing := [c for c in dict.fromkeys(text) if c not in font.characters]:
        raise RefusalError(
            "The font has no {missing}: pictures and PDFs cover Latin, "
            "Greek and Cyrillic. Use the puzzle as text, or leave those characters out.",
            missing=quote(" ".join(missing[:5])),
        )


def message_slots(puzzle: Puzzle, width: int) -> list[list[Slot]]:
    """The hidden message in centred lines of at most `width` slots, less its spaces."""
    lines = map(split_letters, textwrap.wrap(capitals(puzzle.message), width))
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
        for angle in (start + pi * step / 16 for step in range(17))
    ]
