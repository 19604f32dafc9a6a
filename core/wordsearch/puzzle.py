"""What a member asks for, and the finished word search."""

from dataclasses import dataclass, replace
from enum import StrEnum

from core.languages.language import ENGLISH
from core.phrases import Phrase, phrase, phrase_count
from core.wordsearch.grid import Cell, Difficulty, Direction, Grid, Size, unused_cells
from core.wordsearch.labels import Labels
from core.wordsearch.letters import Word, grid_letters, split_letters
from core.wordsearch.lists.documents import ListFile
from core.wordsearch.shapes import Shape
from core.wordsearch.validating.validator import Rule

MAX_COPIES = 100


class Listing(StrEnum):
    """What a sheet shows for each word."""

    WORDS = "words"
    CLUES = "clues"
    SCRAMBLED = "scrambled"
    NONE = "none"


@dataclass(frozen=True, kw_only=True)
class PuzzleRequest:
    """With no `theme`, `words` or `files`, the seed chooses a theme."""

    theme: str | None = None
    """Several, with commas between them, give a puzzle each."""
    words: str | None = None
    """A list as it was typed."""
    files: tuple[ListFile, ...] = ()
    column: str = ""
    size: str | None = None
    """As it was typed: 15, 12x8 or tightest."""
    difficulty: Difficulty = Difficulty.MEDIUM
    shape: Shape = Shape.SQUARE
    corners: bool = True
    seed: int | None = None
    pick: int | None = None
    message: str = ""
    lowercase: bool = False
    title: str = ""
    listing: Listing = Listing.WORDS
    copies: int = 1
    large_print: bool = False
    language: str = ENGLISH
    """The code of the language that its words are in."""
    drop_accents: bool = False

    def for_each_list(self) -> list["PuzzleRequest"]:
        bare = replace(self, theme=None, words=None, files=())
        themes = filter(None, (name.strip().lower() for name in (self.theme or "").split(",")))
        typed = [] if self.words is None else [replace(bare, words=self.words)]
        files = [replace(bare, files=(file,)) for file in self.files]
        return [*typed, *files, *(replace(bare, theme=theme) for theme in themes)] or [bare]

    @property
    def has_list(self) -> bool:
        return self.words is not None or bool(self.files)

    @property
    def is_batch(self) -> bool:
        return self.copies > 1 or len(self.for_each_list()) > 1

    @property
    def own_list(self) -> ListFile | None:
        """The typed list or the first file, in a request from `for_each_list`."""
        return ListFile("", self.words) if self.words is not None else next(iter(self.files), None)


@dataclass(frozen=True)
class Answer(Word):
    """Its `clue` is what the sheet shows in place of the word, if anything."""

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
    """In alphabetical order, or in the order of their clues."""
    notes: tuple[Phrase, ...]
    """What the list lost, and each rule that does not hold. They give no cells."""
    validated: tuple[Rule, ...]
    """The rules that the validator found to hold without exception."""
    message: str = ""
    theme: str | None = None
    message_step: int = 1
    """The message is in every second unused cell, or every third, and so on."""
    right_to_left: bool = False
    listing: Listing = Listing.WORDS
    origin: Phrase | None = None
    """How many words were read, and from where."""
    copy: int | None = None
    """Its number among several copies."""
    language: str = ENGLISH
    drop_accents: bool = False
    """The grid has its words as the language folds them, while the list keeps their spelling."""
    labels: Labels = Labels.LATIN
    """Stored, so that a posted puzzle keeps the letters over its columns."""

    @property
    def size(self) -> Size:
        return Size(len(self.grid[0]), len(self.grid))

    @property
    def rows(self) -> list[str]:
        return ["".join(row) for row in self.grid]

    @property
    def instructions(self) -> list[Phrase]:
        said = [self.difficulty.hint(right_to_left=self.right_to_left)]
        if self.listing is Listing.CLUES:
            said.insert(0, phrase("Find the word for each clue."))
        elif self.listing is Listing.SCRAMBLED:
            said.insert(0, phrase("Unscramble each word, then find it."))
        elif self.listing is Listing.NONE:
            said.insert(0, phrase("Words to find: {count}.", count=len(self.answers)))
        count, step = len(self.message_cells), self.message_step
        if count and step == 1:
            said.append(
                phrase_count(
                    "The first {count} unused letter, row by row, spells a message.",
                    "The first {count} unused letters, row by row, spell a message.",
                    count,
                )
            )
        elif count:
            said.append(
                phrase_count(
                    "Then count the unused letters in groups of {step}, row by row. "
                    "The last letter of the first {count} group spells a message.",
                    "Then count the unused letters in groups of {step}, row by row. "
                    "The last letters of the first {count} groups spell a message.",
                    count,
                    step=step,
                )
            )
        return said

    @property
    def message_cells(self) -> list[Cell]:
        if not self.message:
            return []
        used = {cell for answer in self.answers for cell in answer.cells}
        unused = unused_cells(self.grid, used, right_to_left=self.right_to_left)
        step = self.message_step
        return unused[step - 1 :: step][: len(split_letters(grid_letters(self.message)))]

    def entries(self, *, solved: bool = False) -> list[str]:
        """The list as a sheet shows it, one item for each answer. A key adds the words."""
        if self.listing is Listing.NONE and not solved:
            return []
        if self.listing in (Listing.WORDS, Listing.NONE):
            return [answer.listed for answer in self.answers]
        shown = [f"{a.listed}: {a.clue}" if solved else a.clue for a in self.answers]
        if self.listing is Listing.CLUES:
            return [f"{number}. {clue}" for number, clue in enumerate(shown, 1)]
        return shown
