"""A puzzle as a text file: the number of words, a word a line, then the rows."""

import re

from core.errors import RefusalError
from core.phrases import phrase
from core.wordsearch.grid import BLANK, MAX_SIDE, Grid
from core.wordsearch.letters import (
    Word,
    capitals,
    holds_slur,
    make_word,
    quote,
    split_letters,
    tidy,
)
from core.wordsearch.lists.word_list import MAX_WORDS, distinct
from core.wordsearch.puzzle import Puzzle

_FORM = phrase("A puzzle file has the number of words, then a word a line, then the rows.")
_MOST_LINES = 5000

Line = tuple[int, str]


def write_puzzle(puzzle: Puzzle) -> str:
    words = [answer.letters for answer in puzzle.answers]
    return "\n".join([str(len(words)), *words, *puzzle.rows]) + "\n"


def read_puzzle(text: str, slurs: frozenset[str] = frozenset()) -> tuple[tuple[Word, ...], Grid]:
    # ß would become two letters in capitals, and it has one cell.
    texts = capitals(tidy(text).replace("ß", "ẞ")).splitlines()
    if len(texts) > _MOST_LINES:
        raise RefusalError("The file has over {most:,} lines. {form}", most=_MOST_LINES, form=_FORM)
    lines = list(enumerate(texts, 1))
    written = [(number, line.strip()) for number, line in lines if line.strip()]
    (first, heading), *rest = written or [(1, "")]
    count = int(heading) if re.fullmatch(r"[0-9]{1,9}", heading) else 0
    if not 1 <= count <= MAX_WORDS:
        raise RefusalError(
            "Line {line} is not a number from 1 to {most}. {form}",
            line=first,
            most=MAX_WORDS,
            form=_FORM,
        )
    if len(rest) <= count:
        raise RefusalError("The file has no grid after its words. {form}", form=_FORM)
    for number, line in rest[:count]:
        if holds_slur(line, slurs):
            raise RefusalError("Line {number} holds a slur. Remove it.", number=number)
    words = distinct(make_word(line) for _, line in rest[:count])
    return words, _grid(lines[rest[count - 1][0] :])


def _grid(lines: list[Line]) -> Grid:
    """Blank lines and spaces around the letters count only as far as they complete a square."""
    written = [index for index, (_, line) in enumerate(lines) if line.strip()]
    above, below = written[0], len(lines) - 1 - written[-1]
    lines = lines[written[0] : written[-1] + 1]
    rows = [split_letters(line.rstrip()) for _, line in lines[: MAX_SIDE + 1]]
    if all(set(row[1::2]) <= {BLANK} for row in rows) and max(map(len, rows)) > len(rows):
        rows = [row[::2] for row in rows]  # Typed with a space between letters.
    width = max(map(len, rows))
    if max(width, len(rows)) > MAX_SIDE:
        raise RefusalError("The grid is too large: a side has at most {most} cells.", most=MAX_SIDE)
    for (number, _), row in zip(lines, rows, strict=True):
        if strays := [x for x in row if x != BLANK and not x[0].isalnum()]:
            raise RefusalError(
                "Line {number} has {symbol} in the grid. A cell is a letter or a space.",
                number=number,
                symbol=quote(repr(strays[0][0])[1:-1]),
            )
    width = max(width, min(len(rows), max(len(line) for _, line in lines)))
    above = max(0, min(above, width - len(rows)))
    below = max(0, min(below, width - len(rows) - above))
    rows = [()] * above + rows + [()] * below
    return tuple(row + (BLANK,) * (width - len(row)) for row in rows)
