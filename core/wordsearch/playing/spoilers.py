"""Whether solving one grid would give away another that is being played."""

from collections.abc import Iterator

from core.wordsearch.grid import BLANK, Grid, straight_lines
from core.wordsearch.letters import unaccented
from core.wordsearch.playing.hunt import fingerprint
from core.wordsearch.puzzle import Puzzle

_RUN = 6
_BLOCK = 3
_PART_OF_A_WORD = 4
_LEAST_SHARED = 3
_RUNS_A_COINCIDENCE = 2_000_000
"""Two runs of everyday letters are the same about once in ten million, so this leaves room."""


def gives_away(grid: Grid, live: list[Puzzle]) -> bool:
    """It does if they share a block of letters, or more runs than chance and their lists explain.

    Turning a grid, cutting or padding it, or changing some of its cells leaves most runs whole.
    """
    runs, blocks = set(_runs(grid)), set(_blocks(grid))
    for puzzle in live:
        theirs = set(_runs(puzzle.grid))
        words = BLANK.join(unaccented(answer.letters) for answer in puzzle.answers)
        words += BLANK + words[::-1]
        shared = sum(
            not any(
                run[at : at + _PART_OF_A_WORD] in words for at in range(_RUN - _PART_OF_A_WORD + 1)
            )
            for run in runs & theirs
        )
        by_chance = len(runs) * len(theirs) / _RUNS_A_COINCIDENCE
        if shared >= _LEAST_SHARED + by_chance or not blocks.isdisjoint(_blocks(puzzle.grid)):
            return True
    return False


def _lines(grid: Grid) -> set[str]:
    """Every straight line of the grid, forwards and backwards."""
    lines = {unaccented(line.upper()).strip() for line in straight_lines(grid)}
    return lines | {line[::-1] for line in lines}


def _runs(grid: Grid) -> Iterator[str]:
    for part in BLANK.join(_lines(grid)).split():
        for at in range(len(part) - _RUN + 1):
            yield min(part[at : at + _RUN], part[at : at + _RUN][::-1])


def _blocks(grid: Grid) -> Iterator[str]:
    """They catch a piece that is too small, or too full of words, to be known by its runs."""
    for top in range(len(grid) - _BLOCK + 1):
        for left in range(len(grid[0]) - _BLOCK + 1):
            block = tuple(row[left : left + _BLOCK] for row in grid[top : top + _BLOCK])
            if not any(BLANK in row for row in block):
                yield fingerprint(block)
