"""A finished word search, and how it is stored."""

import json
from dataclasses import asdict, dataclass

from core.wordsearch.grid import BLANK, Cell, Difficulty, Direction, Grid, Size
from core.wordsearch.letters import grid_letters, split_letters
from core.wordsearch.shapes import Shape
from core.wordsearch.validating.validator import Rule


@dataclass(frozen=True)
class PuzzleRequest:
    """With neither `theme` nor `words`, the seed chooses a theme."""

    theme: str | None = None
    words: str | bytes | None = None
    """A list as it was typed, or the bytes of a file."""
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
class Answer:
    listed: str
    """As the word list shows it: ICE CREAM."""
    letters: str
    """As `grid_letters` gives it, in capitals even in a lower-case puzzle: ICECREAM."""
    cells: tuple[Cell, ...]

    @property
    def direction(self) -> Direction:
        return Direction.of(self.cells)


@dataclass(frozen=True)
class Puzzle:
    title: str
    seed: int
    difficulty: Difficulty
    shape: Shape
    grid: Grid
    """Rows of cells, as they are shown. A cell outside the shape is a space."""
    answers: tuple[Answer, ...]
    """In alphabetical order."""
    notes: tuple[str, ...]
    """Sentences that name every rule that does not hold. They give no cells."""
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
    def instructions(self) -> str:
        if not self.message:
            return self.difficulty.hint
        unused = f"The first {len(self.message_cells)} unused letters, row by row,"
        return f"{self.difficulty.hint} {unused} spell a message."

    @property
    def message_cells(self) -> list[Cell]:
        used = {cell for answer in self.answers for cell in answer.cells}
        unused = [
            Cell(row, column)
            for row, letters in enumerate(self.grid)
            for column, letter in enumerate(letters)
            if letter != BLANK and (row, column) not in used
        ]
        return unused[: len(split_letters(grid_letters(self.message)))]

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Puzzle":
        stored = json.loads(text)
        typed = {
            "difficulty": Difficulty(stored["difficulty"]),
            "shape": Shape(stored["shape"]),
            "grid": tuple(map(tuple, stored["grid"])),
            "answers": tuple(
                Answer(answer["listed"], answer["letters"], tuple(map(Cell._make, answer["cells"])))
                for answer in stored["answers"]
            ),
            "notes": tuple(stored["notes"]),
            "validated": tuple(map(Rule, stored["validated"])),
        }
        return cls(**stored | typed)
