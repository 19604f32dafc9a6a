"""A slow and obvious reading of a grid, to hold the real code against."""

from dataclasses import replace
from itertools import product
from pathlib import Path

from cogs.features.wordsearch.jobs import puzzle_language
from core.wordsearch.lists.word_list import parse_list
from core.wordsearch.offensive import RudeWords
from core.wordsearch.packing.generator import generate
from core.wordsearch.puzzle import PuzzleRequest

REFERENCE = Path(__file__).with_name("computing-18x18.txt").read_text(encoding="utf-8")
COMPUTING = ",".join(REFERENCE.splitlines()[1:58])
STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def english(rude=(), slurs=()):
    """With only these words to avoid."""
    return replace(puzzle_language(), rude=RudeWords(rude), slurs=frozenset(slurs))


def read_list(source, slurs=(), column=""):
    return parse_list(source, english(slurs=slurs), column)


def make(words, rude=frozenset(), seed=1, size=None, **options):
    request = PuzzleRequest(seed=seed, size=size and str(size), **options)
    return generate(read_list(words).words, request, english(rude))


def notes(noted):
    return [note.worded() for note in noted.notes]


def places(grid, word):
    """The set of cells of each appearance of a word."""
    at = {(r, c): letter for r, row in enumerate(grid) for c, letter in enumerate(row)}
    runs = (
        [(r + i * down, c + i * right) for i in range(len(word))]
        for (r, c), (down, right) in product(at, STEPS)
        if at[r, c] == word[0]
    )
    return {frozenset(run) for run in runs if [at.get(cell) for cell in run] == list(word)}


def covered(puzzle):
    return {cell for answer in puzzle.answers for cell in answer.cells}


def assert_four_rules(puzzle):
    for answer in puzzle.answers:
        assert places(puzzle.grid, answer.letters) == {frozenset(answer.cells)}
    side, cells = len(puzzle.grid), covered(puzzle)
    assert {len(row) for row in puzzle.grid} == {side}
    assert {r for r, _ in cells} == {c for _, c in cells} == set(range(side))
    assert cells >= set(product((0, side - 1), repeat=2))
