"""Finds everywhere that words can be read in a grid, in all eight directions."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from core.errors import RefusalError
from core.phrases import phrase_count
from core.wordsearch.grid import BLANK, Cell, Grid
from core.wordsearch.letters import split_letters
from core.wordsearch.offensive import RudeWords

MOST_SIGHTINGS = 30_000
"""Enough for a word that starts in every cell of the largest grid, in every direction."""

Run = tuple[Cell, ...]
Trie = dict[str, Any]


class Reading:
    """The rows are laid end to end with a blank after each, so a straight line is a `range`."""

    def __init__(self, grid: Grid, words: Iterable[str]) -> None:
        stride = len(grid[0]) + 1
        self._steps = [1, -1, stride, -stride, stride + 1, stride - 1, 1 - stride, -1 - stride]
        self._flat = [letter for row in grid for letter in (*row, BLANK)]
        self._flat += [BLANK] * (stride + 1)
        self._cells = _cells(len(grid), stride)
        self.sightings = list(islice(self._find(_trie(words)), MOST_SIGHTINGS + 1))
        if len(self.sightings) > MOST_SIGHTINGS:
            raise RefusalError(
                phrase_count(
                    "The words can be read over {count:,} time in this grid, too many to "
                    "check. A puzzle hides each word once: look for one letter filling the grid.",
                    "The words can be read over {count:,} times in this grid, too many to "
                    "check. A puzzle hides each word once: look for one letter filling the grid.",
                    MOST_SIGHTINGS,
                )
            )
        # From one cell in one direction, the longest word is found last.
        self._longest = {(at.start, at.step): (word, len(at)) for word, at in self.sightings}
        self._reach = max((length for _, length in self._longest.values()), default=0)

    def rude_words(self, rude: RudeWords) -> Iterator[range]:
        """There are thousands, so each run that begins like one is looked up at every length."""
        text = rude.plain(self._flat)
        for step in (step for step in self._steps if step > 0):
            # Every line of this direction, end to end. Each is `width` long and ends in a blank.
            width = -(-len(text) // step)
            lines = "".join([text[first::step].ljust(width) for first in range(step)])
            for signed, line in ((step, lines), (-step, lines[::-1])):
                for at in rude.likely_starts(line):
                    first, along = divmod(at if signed > 0 else len(line) - 1 - at, width)
                    start = first + along * step
                    for length in range(2, min(rude.longest, len(line) - at) + 1):
                        if line[at : at + length] in rude.words:
                            yield range(start, start + length * signed, signed)

    def hosts(self, span: range, longer_by: int = 0) -> list[str]:
        """Listed words that hold all of the span."""
        hosts = []
        for start, step in ((span[0], span.step), (span[-1], -span.step)):
            for before in range(self._reach - len(span) + 1):
                host = self._longest.get((start - before * step, step))
                if host and host[1] >= len(span) + max(before, longer_by):
                    hosts.append(host[0])
        return hosts

    def letters(self, span: range) -> str:
        return "".join(map(self._flat.__getitem__, span))

    def cells(self, span: range) -> Run:
        return tuple(map(self._cells.__getitem__, span))

    def _find(self, trie: Trie) -> Iterator[tuple[str, range]]:
        flat, steps = self._flat, self._steps
        for start, letter in enumerate(flat):
            if (first := trie.get(letter)) is None:
                continue
            for step in steps:
                if flat[start + step] not in first:
                    continue
                node, at = first, start + step
                while flat[at] in node:
                    node = node[flat[at]]
                    at += step
                    if "" in node:
                        yield node[""], range(start, at, step)


@lru_cache(maxsize=3)
def _cells(height: int, stride: int) -> list[Cell]:
    """Runs share their cells: new ones for each of 30,000 runs would take 100 MB."""
    return [Cell(row, column) for row in range(height) for column in range(stride)]


def _trie(words: Iterable[str]) -> Trie:
    root: Trie = {}
    for word in words:
        node = root
        for letter in split_letters(word):
            node = node.setdefault(letter, {})
        node[""] = word
    return root
