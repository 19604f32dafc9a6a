"""The blocks of lines in a text that could be a grid, however its letters are divided."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import gcd

from core.wordsearch.grid import BLANK, MAX_SIDE, Grid
from core.wordsearch.letters import Letters, split_letters
from core.wordsearch.lists.entries import has_letters

_DELIMITER = re.compile(r"[,;\t|│]")
_UNFILLED = re.compile(r"[.·_*#\-\[\]\"']")
_ROW_NUMBER = re.compile(r"\s*(\d{1,2})\b[.:|]?")


@dataclass(frozen=True)
class Block:
    lines: range
    grid: Grid
    counted: bool = False
    """The file begins with the number of lines above the block, so each of them is a word."""


def find_blocks(lines: list[str]) -> Iterator[Block]:
    written = [at for at, line in enumerate(lines) if line.strip()]
    count = lines[written[0]].strip(" ,;\t") if written else ""
    if re.fullmatch("[0-9]{1,3}", count) and 0 < int(count) < len(written) - 1:
        span = range(written[int(count)] + 1, len(lines))
        if grid := _grid(lines[span.start :]):
            yield Block(span, grid, counted=True)
    for span in dict.fromkeys(_spans(lines)):
        if len(span) > 1 and (grid := _grid(lines[span.start : span.stop])):
            yield Block(span, grid)


def _spans(lines: list[str]) -> Iterator[range]:
    """Runs of lines that are alike: not empty, made of single letters, or of one length."""
    cells = [_is_split(line) for line in lines]
    lengths = [len(split_letters(line.strip())) if has_letters(line) else 0 for line in lines]
    for run in _runs([bool(line.strip()) for line in lines]):
        # The top row of a shape is indented, even where no empty line sets it off.
        yield from (
            run,
            range(next((at for at in run if lines[at][0] == BLANK), run.start), run.stop),
        )
    yield from _runs(cells)
    if True in cells:  # Its rows may have empty lines between them.
        first, last = cells.index(True), len(cells) - cells[::-1].index(True)
        if all(cells[at] or not lines[at].strip() for at in range(first, last)):
            yield range(first, last)
    for run in (run for run in _runs(lengths) if len(run) <= MAX_SIDE):
        side = lengths[run.start]
        # Words as long as a row may lie right above or below the grid.
        yield from (run, run[:side], run[-side:], run[1:], run[:-1])


def _runs(kinds: Sequence[int]) -> Iterator[range]:
    for kind, group in groupby(range(len(kinds)), kinds.__getitem__):
        if kind:
            run = list(group)
            yield range(run[0], run[-1] + 1)


def _is_split(line: str) -> bool:
    tokens = _DELIMITER.sub(" ", _UNFILLED.sub(" ", re.sub(r"^\s*\d+", "", line))).split()
    return has_letters(line) and all(len(split_letters(token)) == 1 for token in tokens)


def _grid(lines: list[str]) -> Grid | None:
    """Empty lines and spaces around the letters count only as far as they complete a square."""
    written = [at for at, line in enumerate(lines) if line.strip()]
    if not written or len(written) > MAX_SIDE + 2:
        return None
    above, below = written[0], len(lines) - 1 - written[-1]
    lines = lines[above : written[-1] + 1]
    if len(written) > 2 and all(at % 2 == above % 2 for at in written):
        lines = lines[::2]
    rows = _cells([_UNFILLED.sub(" ", line) for line in _unlabelled(lines)])
    filled = [at for row in rows for at, cell in enumerate(row) if cell != BLANK] or [-1]
    indent = max(0, min(*filled, max(filled) + 1 - len(rows)))
    width = max(max(filled) + 1 - indent, min(len(rows), max(map(len, rows))))
    rows = [row[indent : indent + width] for row in rows]
    if not 0 < width <= MAX_SIDE or len(rows) > MAX_SIDE:
        return None
    if any(cell != BLANK and not cell[0].isalnum() for row in rows for cell in row):
        return None
    above = max(0, min(above, width - len(rows)))
    below = max(0, min(below, width - len(rows) - above))
    rows = [()] * above + rows + [()] * below
    return tuple(row + (BLANK,) * (width - len(row)) for row in rows)


def _unlabelled(lines: list[str]) -> list[str]:
    """Without the numbers of the rows, and the one or two lines that name the columns."""
    for top in range(min(3, len(lines) - 1)):
        labels = [_ROW_NUMBER.match(line) for line in lines[top:]]
        numbers = [int(label[1]) if label else -1 for label in labels]
        if numbers in (list(range(len(labels))), list(range(1, len(labels) + 1))):
            if _DELIMITER.search(lines[top].strip()):
                return [re.sub(r"^\s*\d+ *[,;\t|]?", "", line) for line in lines[top:]]
            end = max(label.end() for label in labels if label)
            return [line[end + 1 :] for line in lines[top:]]
    return lines


def _cells(lines: list[str]) -> list[Letters]:
    if any(_DELIMITER.search(line.strip()) for line in lines):
        rows = [_DELIMITER.split(line.strip(" |│")) for line in lines]
        single = all(len(split_letters(cell.strip())) < 2 for row in rows for cell in row)
        # A longer cell is no letter, and a question mark has the grid turned down.
        return [tuple(cell.strip() or BLANK for cell in row) if single else ("?",) for row in rows]
    spelled = [split_letters(line.replace("\t", "    ")) for line in lines]
    tokens = [tuple(cell for cell in row if cell != BLANK) for row in spelled]
    split = all(map(_is_split, filter(has_letters, lines)))
    if split and len(set(map(len, tokens))) == 1 and len(tokens[0]) >= min(3, len(lines)):
        return tokens
    places = {at for row in spelled for at, cell in enumerate(row) if cell != BLANK}
    pitch = gcd(*(at - min(places) for at in places)) if split and places else 1
    if pitch > 1 and max(places) >= len(lines):
        return [row[min(places) % pitch :: pitch] for row in spelled]
    return spelled
