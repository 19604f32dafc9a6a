"""Grids, keys and verdicts drawn in monospaced text, with no need of colour."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from math import inf

from core.phrases import tr, tr_as
from core.wordsearch.grid import BLANK, Cell, Grid
from core.wordsearch.labels import Labels
from core.wordsearch.puzzle import Listing, Puzzle
from core.wordsearch.validating.reading import Run
from core.wordsearch.validating.validator import Report

_STROKES = {(0, 1): "-", (1, 0): "|", (1, 1): "\\", (1, -1): "/"}
_ARROWS = ("↖↑↗", "← →", "↙↓↘")
_GAPS = {(False, True): "[", (True, False): "]"}


def draw_grid(grid: Grid, found: Collection[Cell] = (), labels: Labels | None = None) -> str:
    """Columns lettered and rows numbered, with [brackets] in the gaps around found cells.

    A grid of N narrow letters takes 2N + 2 columns, and one more for a closing bracket.
    """
    marked = set(found)
    width = _cell_width(grid)
    lines = _heading(labels or Labels.of(grid), len(grid[0]), width)
    for row, letters in enumerate(grid):
        marks = [False, *(Cell(row, column) in marked for column in range(len(letters))), False]
        gaps = [_GAPS.get(pair, " ") for pair in pairwise(marks)]
        cells = [gap + _pad(letter, width) for gap, letter in zip(gaps, letters, strict=False)]
        lines.append(f"{row + 1:>2}{''.join(cells)}{gaps[-1]}")
    return _join(lines)


def draw_answers(grid: Grid, runs: Iterable[Run], labels: Labels | None = None) -> str:
    """Only the letters of words, joined by - | / and \\, with × where two diagonals cross."""
    width = _cell_width(grid)
    sheet = [[BLANK] * (2 * len(grid[0]) - 1) for _ in range(2 * len(grid) - 1)]
    for row, letters in enumerate(grid):
        sheet[2 * row][::2] = [BLANK if letter == BLANK else "·" for letter in letters]
    for run in runs:
        for row, column in run:
            sheet[2 * row][2 * column] = grid[row][column]
        for one, other in pairwise(sorted(run)):
            stroke = _STROKES[other.row - one.row, other.column - one.column]
            between = sheet[one.row + other.row]
            column = one.column + other.column
            between[column] = stroke if between[column] in (BLANK, stroke) else "×"
    lines = _heading(labels or Labels.of(grid), len(grid[0]), width)
    for row, marks in enumerate(sheet):
        drawn = "".join(mark if i % 2 else _pad(mark, width) for i, mark in enumerate(marks))
        lines.append(f"{'' if row % 2 else row // 2 + 1:>2} {drawn}")
    return _join(lines)


def draw_key(puzzle: Puzzle, columns: float = inf) -> str:
    """A line for each word: its first cell and its direction, as an arrow where room is short."""
    longest = max(_width(answer.listed) for answer in puzzle.answers)
    starts = [
        f"{_pad(answer.listed, longest)} {puzzle.labels.cell(answer.cells[0]):<4} "
        for answer in puzzle.answers
    ]
    if puzzle.listing is Listing.CLUES:
        starts = [f"{number:>2}. {start}" for number, start in enumerate(starts, 1)]
    ways = [answer.direction.label.worded() for answer in puzzle.answers]
    if max(map(_width, starts)) + max(map(_width, ways)) > columns:
        steps = (answer.direction.value for answer in puzzle.answers)
        ways = [_ARROWS[down + 1][right + 1] for down, right in steps]
    lines = [start + way for start, way in zip(starts, ways, strict=True)]
    if puzzle.message:
        # Translators: the hidden message that a word search's unused letters spell.
        lines.append(tr("Message: {message}", message=puzzle.message))
    return _join(lines)


def draw_solution(puzzle: Puzzle) -> str:
    drawing = draw_answers(puzzle.grid, [answer.cells for answer in puzzle.answers], puzzle.labels)
    return f"{drawing}\n\n{draw_key(puzzle)}"


def draw_verdicts(report: Report) -> str:
    lines = []
    failed, passed = tr_as("rule", "FAIL"), tr_as("rule", "pass")
    indent = max(len(failed), len(passed)) + 2
    for number, verdict in enumerate(report.verdicts, 1):
        rule = tr("Rule {number}: {claim}", number=number, claim=verdict.rule.claim.worded())
        lines.append((failed if verdict.problems else passed).ljust(indent) + rule)
        lines += [
            " " * indent + remark.worded() for remark in (*verdict.problems, *verdict.excused)
        ]
    last = tr("The puzzle is valid.") if report.valid else tr("The puzzle is not valid.")
    return _join([*lines, last])


def _heading(labels: Labels, columns: int, width: int) -> list[str]:
    """Past the last letter, a column's two letters stand one above the other."""
    names = [labels.column(column).rjust(2) for column in range(columns)]
    lines = ["  " + "".join(" " + name[half].ljust(width) for name in names) for half in (0, 1)]
    return [line for line in lines if line.strip()]


def _width(text: str) -> int:
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def _cell_width(grid: Grid) -> int:
    return max(map(_width, {letter for row in grid for letter in row}))


def _pad(text: str, width: int) -> str:
    # Without a left-to-right mark, a row of Hebrew or Arabic would be shown mirrored.
    mark = "\u200e" if unicodedata.bidirectional(text[0]) in ("R", "AL") else ""
    return mark + text + mark + " " * (width - _width(text))


def _join(lines: Sequence[str]) -> str:
    return "\n".join(line.rstrip() for line in lines)
