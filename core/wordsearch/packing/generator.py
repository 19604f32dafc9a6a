"""From a word list to a validated puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from core.errors import RefusalError
from core.wordsearch.grid import BLANK, Difficulty, Grid, Size
from core.wordsearch.letters import Word, capitals, grid_letters, split_letters
from core.wordsearch.lists.word_list import MAX_WORDS
from core.wordsearch.packing.accidents import Watchlist
from core.wordsearch.packing.effort import Effort
from core.wordsearch.packing.packer import Job
from core.wordsearch.packing.pieces import make_pieces
from core.wordsearch.packing.sizing import Fit, OnProgress, Sizer
from core.wordsearch.puzzle import Answer, Puzzle
from core.wordsearch.shapes import Shape
from core.wordsearch.validating.validator import Report, Rule, validate

DEFAULT_TITLE = "Word Search"


@dataclass(frozen=True)
class PuzzleOptions:
    seed: int
    size: Size | Literal["tightest"] | None = None
    difficulty: Difficulty = Difficulty.MEDIUM
    shape: Shape = Shape.SQUARE
    message: str = ""
    lowercase: bool = False
    title: str = DEFAULT_TITLE


def generate(
    words: Sequence[Word],
    options: PuzzleOptions,
    rude: frozenset[str] = frozenset(),
    progress: OnProgress | None = None,
    effort: Effort | None = None,
) -> Puzzle:
    """Hide every one of `words`, which are distinct, and spell none of `rude` by accident."""
    if not 1 <= len(words) <= MAX_WORDS:
        raise RefusalError(
            "The list has {count:,} words, and a puzzle holds from 1 to {most}. "
            "Shorten it, or use the pick option to take some of them.",
            count=len(words),
            most=MAX_WORDS,
        )
    message = grid_letters(options.message)
    spellings = [word.letters for word in words]
    pieces = make_pieces(words, options.difficulty)
    effort = effort or Effort()
    watchlist = Watchlist(spellings, rude, effort)
    job = Job(pieces, options.difficulty, watchlist, split_letters(message), effort)
    sizer = Sizer(job, options.shape, options.seed, progress)
    if isinstance(options.size, Size):
        fit = sizer.exactly(options.size)
    else:
        fit = sizer.tightest() if options.size else sizer.comfortable()

    grid = _grid(fit)
    key = {
        tenant.word.letters: tuple(fit.lanes.cells[spot.cells[i]] for i in tenant.offsets)
        for piece, spot in zip(pieces, fit.layout.spots, strict=True)
        for tenant in piece.tenants
    }
    report = validate(
        grid, spellings, difficulty=options.difficulty, key=key, rude=rude, message=message
    )
    for verdict in report.verdicts:
        if verdict.problems and verdict.rule in (Rule.ONCE, Rule.KEY, Rule.CLEAN):
            raise RuntimeError(f"Seed {options.seed} made a faulty grid: {verdict.problems[0]}")

    case = str.lower if options.lowercase else capitals
    return Puzzle(
        title=options.title,
        seed=options.seed,
        difficulty=options.difficulty,
        shape=options.shape,
        grid=tuple(tuple(map(str.lower, row)) for row in grid) if options.lowercase else grid,
        answers=tuple(Answer(case(word.listed), word.letters, key[word.letters]) for word in words),
        notes=tuple(_notes(report, options.shape, fit.size, len(pieces))),
        validated=tuple(v.rule for v in report.verdicts if not v.problems and not v.excused),
        message=options.message,
    )


def _grid(fit: Fit) -> Grid:
    rows = [[BLANK] * fit.size.width for _ in range(fit.size.height)]
    for cell, letter in zip(fit.lanes.cells, fit.letters, strict=True):
        rows[cell.row][cell.column] = letter
    return tuple(map(tuple, rows))


def _notes(report: Report, shape: Shape, size: Size, pieces: int) -> Iterator[str]:
    if shape is not Shape.SQUARE:
        no_corners = f"the grid is a {shape}"
    elif pieces < 4:
        no_corners = "the list has too few to reach them"
    else:
        no_corners = f"this list does not reach them all in {size}"
    unmet = {
        Rule.LINES: f"Some rows or columns hold no word: {size} is large for this list.",
        Rule.SQUARE: f"The grid is a {size} rectangle, not a square.",
        Rule.CORNERS: f"Words do not cover all four corners: {no_corners}.",
        Rule.DIRECTIONS: f"Not all eight directions are used twice: {size} leaves no room for it.",
    }
    for verdict in report.verdicts:
        yield from (f"{excuse}." for excuse in verdict.excused)
        if verdict.problems:
            yield unmet[verdict.rule]
