"""Cells, directions and sizes: the terms that every part of a word search shares."""

import re
from collections import defaultdict
from collections.abc import Collection
from enum import Enum, StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

from core.errors import RefusalError
from core.phrases import Phrase, phrase, phrase_as, phrase_count

MAX_SIDE = 60
BLANK = " "
TIGHTEST: Literal["tightest"] = "tightest"

Grid = tuple[tuple[str, ...], ...]


class Cell(NamedTuple):
    """Counted from 0 at the top left."""

    row: int
    column: int


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}×{self.height}"


class Direction(Enum):
    """The step from one letter to the next, in rows and columns."""

    RIGHT = (0, 1)
    DOWN = (1, 0)
    DOWN_RIGHT = (1, 1)
    UP_RIGHT = (-1, 1)
    LEFT = (0, -1)
    UP = (-1, 0)
    UP_LEFT = (-1, -1)
    DOWN_LEFT = (1, -1)

    def __str__(self) -> str:
        return self.name.lower().replace("_", "-")

    @property
    def label(self) -> Phrase:
        return {
            Direction.RIGHT: phrase_as("direction", "right"),
            Direction.DOWN: phrase_as("direction", "down"),
            Direction.DOWN_RIGHT: phrase_as("direction", "down-right"),
            Direction.UP_RIGHT: phrase_as("direction", "up-right"),
            Direction.LEFT: phrase_as("direction", "left"),
            Direction.UP: phrase_as("direction", "up"),
            Direction.UP_LEFT: phrase_as("direction", "up-left"),
            Direction.DOWN_LEFT: phrase_as("direction", "down-left"),
        }[self]

    @classmethod
    def of(cls, cells: tuple[Cell, ...]) -> "Direction":
        return cls((cells[1].row - cells[0].row, cells[1].column - cells[0].column))


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def label(self) -> Phrase:
        return {
            Difficulty.EASY: phrase_as("word search difficulty", "easy"),
            Difficulty.MEDIUM: phrase_as("word search difficulty", "medium"),
            Difficulty.HARD: phrase_as("word search difficulty", "hard"),
        }[self]

    @cached_property
    def directions(self) -> tuple[Direction, ...]:
        return tuple(Direction)[: {"easy": 2, "medium": 4, "hard": 8}[self]]

    def allows(self, direction: Direction, *, right_to_left: bool) -> bool:
        down, right = direction.value
        return Direction((down, -right if right_to_left else right)) in self.directions

    def hint(self, *, right_to_left: bool = False) -> Phrase:
        if self is Difficulty.HARD:
            return phrase("Words read in all eight directions.")
        if self is Difficulty.EASY and right_to_left:
            return phrase("Words read left and down.")
        if self is Difficulty.EASY:
            return phrase("Words read right and down.")
        if right_to_left:
            return phrase("Words read left, down and diagonally forwards.")
        return phrase("Words read right, down and diagonally forwards.")


def unused_cells(grid: Grid, used: Collection[Cell], *, right_to_left: bool = False) -> list[Cell]:
    """The other cells that hold a letter, in reading order."""
    cells = (Cell(r, c) for r, row in enumerate(grid) for c, x in enumerate(row) if x != BLANK)
    unused = [cell for cell in cells if cell not in used]
    return sorted(unused, key=lambda cell: (cell.row, -cell.column)) if right_to_left else unused


def straight_lines(grid: Grid) -> list[str]:
    """Every row, column and diagonal."""
    lines: defaultdict[tuple[int, int], str] = defaultdict(str)
    for row, cells in enumerate(grid):
        for column, cell in enumerate(cells):
            for key in enumerate((row, column, row + column, row - column)):
                lines[key] += cell
    return list(lines.values())


def parse_size(text: str) -> Size | Literal["tightest"]:
    text = text.strip().lower()
    if text == TIGHTEST:
        return TIGHTEST
    match = re.fullmatch(r"([0-9]{1,9})(?:\s*[x×*]\s*([0-9]{1,9}))?", text)
    if not match:
        # Translators: The word tightest is typed as it is, so it stays English.
        raise RefusalError("A size is a side (15), a width and a height (12x8), or “tightest”.")
    size = Size(int(match[1]), int(match[2] or match[1]))
    if min(size) < 2 or max(size) > MAX_SIDE:
        raise RefusalError(
            phrase_count(
                "A side is from 2 to {count} cell. Change the size.",
                "A side is from 2 to {count} cells. Change the size.",
                MAX_SIDE,
            )
        )
    return size
