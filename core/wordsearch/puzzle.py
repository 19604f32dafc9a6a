"""What a member asks for, and the finished word search."""

from dataclasses import dataclass
from typing import Any

from core.phrases import Phrase, phrase
from core.wordsearch.grid import Cell, Difficulty, Direction, Grid, Size, unused_cells
from core.wordsearch.letters import Word, grid_letters, split_letters
from core.wordsearch.shapes import Shape
from core.wordsearch.validating.validator import Rule


@dataclass(frozen=True)
class PuzzleRequest:
    """With neither `theme` nor `words`, the seed chooses a theme."""

    theme: str | None = None
    words: Any = None
    """A list as it was typed (`str`), or a file (`bytes`). It is never stored."""
    size: str | None = None
    """As it was typed: 15, 12x8 or tightest."""
    difficulty: Difficulty = Difficulty.MEDIUM
    shape: Shape = Shape.SQUARE
    seed: int | None = None
    pick: int | None = None
    message: str = ""
    lowercase: bool = False
    title: str = ""


@dataclass(frozen=True)
class Answer(Word):
    cells: tuple[Cell, ...]

    @property
    def direction(self) -> Direction:
        return Direction.of(self.cells)


@dataclass(frozen=True)
class Puzzle:
    """A grid with its answers, as the validator passed it."""

    title: str
    seed: int
    difficulty: Difficulty
    shape: Shape
    grid: Grid
    """Rows of cells, as they are shown. A cell outside the shape is a space."""
    answers: tuple[Answer, ...]
    """In alphabetical order."""
    notes: tuple[Phrase, ...]
    """What the list lost, and each rule that does not hold. They give no cells."""
    validated: tuple[Rule, ...]
    """The rules that the validator found to hold without exception."""
    message: str = ""
    theme: str | None = None

    @property
    def size(self) -> Size:
        return Size(len(self.grid[0]), len(self.grid))

    @property
    def rows(self) -> list[str]:
        return ["".join(row) for row in self.grid]

    @property
    def instructions(self) -> Phrase:
        if not self.message:
            return self.difficulty.hint
        return phrase(
            "{directions} The first {count} unused letters, row by row, spell a message.",
            directions=self.difficulty.hint,
            count=len(self.message_cells),
        )

    @property
    def message_cells(self) -> list[Cell]:
        used = {cell for answer in self.answers for cell in answer.cells}
        return unused_cells(self.grid, used)[: len(split_letters(grid_letters(self.message)))]
