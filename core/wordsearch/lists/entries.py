"""From the lines of a list to its entries, without their bullets and numbers."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from core.wordsearch.letters import grid_letters, quote, tidy

LINES_JUDGED = 200
"""The form of a list is told from this many of its first lines."""
SEPARATOR = re.compile(r"[,;\t|、،؛•]")
_EDGES = re.compile(r"^[\W_]+")
_NUMBER = re.compile(r"^\d+(?:[.):\]]+(?!\d)|\s+[-–—]\s)")
_BULLET = re.compile(r"^[-*•–]\s")
# These also begin real entries (101 Dalmatians, T. rex), so every line must have one.
_DOUBTFUL_NUMBER = re.compile(r"^(?:\d+[\s-]|(?:[^\W\d_]|[ivxIVX]+)[.)]\s|[oxX]\]?\s)")
# Excel's separator hint, and the fence of a Markdown code block.
_MARKUP = re.compile(r'"?sep=."?|```\w*')
_UNDERLINE = re.compile(r"={3,}|-{3,}")


class Line(NamedTuple):
    number: int
    text: str
    gap_below: bool = False
    underlined: bool = False


def read_lines(text: str) -> Iterator[Line]:
    """Only those with a letter or a digit."""
    texts = (line.strip(" ") for line in chain(tidy(text).splitlines(), [""]))
    seen: set[str] = set()
    for number, (line, below) in enumerate(pairwise(texts), 1):
        if _is_blank(line) or _MARKUP.fullmatch(line):
            continue
        # Repeats could fill a hundred megabytes. A quote may belong to a cell of several lines.
        if number > LINES_JUDGED and '"' not in line:
            if line in seen:
                continue
            seen.add(line)
        yield Line(number, line, _is_blank(below), bool(_UNDERLINE.fullmatch(below)))


def read_entries(lines: Sequence[str], *, whole: bool) -> list[str]:
    """Unless it is to stay `whole`, a lone line with no separator is split at its spaces."""
    if len(lines) == 1 and not whole and not SEPARATOR.search(lines[0]):
        return [trim(_NUMBER.sub("", trim(part))) for part in lines[0].split()]
    cells = [cell for line in lines for cell in cells_of(line)]
    numbered = len(cells) > 1 and all(_DOUBTFUL_NUMBER.match(cell) for cell in cells)
    return [trim((_DOUBTFUL_NUMBER if numbered else _NUMBER).sub("", cell)) for cell in cells]


def cells_of(line: str) -> list[str]:
    return [cell for cell in map(trim, SEPARATOR.split(line)) if cell]


def is_numbered(line: str) -> bool:
    return bool(_NUMBER.match(line) or _BULLET.match(line))


def is_number(entry: str) -> bool:
    return grid_letters(entry).isdecimal()


def located(line: Line) -> dict[str, str | int]:
    return {"number": line.number, "text": quote(line.text)}


def trim(entry: str) -> str:
    """Without the bullets, quotes and spaces around it."""
    if entry.isalnum():
        return entry
    entry = " ".join(_EDGES.sub("", entry).split())
    end = len(entry)
    while end and unicodedata.category(entry[end - 1])[0] not in "LMN":
        end -= 1
    closes_bracket = entry[end : end + 1] == ")" and "(" in entry
    return entry[: end + closes_bracket]


def _is_blank(line: str) -> bool:
    return not trim(line)
