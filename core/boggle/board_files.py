"""Reads the boards in a file: a board a line, or a row a line under an optional line of sizes."""

import re
from collections.abc import Iterable, Iterator

from core.boggle.board import SIDES, Board, is_row
from core.errors import InputError

_SIZES = re.compile(r"\W*(\d{1,3})(?:[\Wx]+(\d{1,3}))?\W*", re.IGNORECASE)
# A spreadsheet saves an empty row as its separators.
_EMPTY = re.compile(r"[\s,;]*")


def read_boards(
    lines: Iterable[str], pairs: tuple[str, ...]
) -> Iterator[tuple[int, Board | InputError]]:
    """Each board, or what is wrong with it, with the number of its first line.

    A board on one line is given before the next is read, so a program can converse with it.
    """
    first = 0
    sizes: list[int] = []
    rows: list[str] = []
    for number, line in enumerate(lines, 1):
        declared = _SIZES.fullmatch(line)
        whole = None if declared or _EMPTY.fullmatch(line) else _board([line], [], pairs)
        # A faulty row stays with its board, or the rest might pass for a smaller one.
        part = sizes or (isinstance(whole, InputError) and (rows or is_row(line, pairs)))
        if whole and part and "/" not in line:
            first = first or number
            rows.append(line)
            continue
        # Empty lines part boards, but some files have one after each row.
        if not declared and not whole and len(rows) < min(sizes or SIDES):
            continue
        if rows:
            yield first, _board(rows, sizes, pairs)
        first, sizes, rows = 0, [], []
        if declared:
            first, sizes = number, sorted([int(declared[1]), int(declared[2] or declared[1])])
        elif whole:
            yield number, whole
    if first:
        yield first, _board(rows, sizes, pairs)


def _board(lines: list[str], sizes: list[int], pairs: tuple[str, ...]) -> Board | InputError:
    if any(size not in SIDES for size in sizes):
        return InputError("A board has 3 to 6 tiles along each side, and these sizes do not.")
    try:
        board = Board.parse("/".join(line.strip() for line in lines), pairs)
    except InputError as refusal:
        return refusal
    if sizes and sizes != sorted([board.height, board.columns]):
        return InputError(
            "These sizes do not fit the board below, which has "
            f"{board.height} rows of {board.columns} tiles."
        )
    return board
