"""Boards and paths as monospace text. Only ASCII joins the tiles: phones turn arrows to emoji."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from core.boggle.board import Board

# About as many columns as a phone shows of a code block, and lines that leave room for chat.
PHONE_COLUMNS, PHONE_LINES = 29, 7


def draw_board(board: Board) -> str:
    """Every tile gets two columns, so that Qu keeps the rows aligned."""
    return "\n".join(_rows(board, 3))


@lru_cache(maxsize=4096)
def draw_large_board(board: Board, *, above_chat: bool = False) -> str:
    """In the middle of a phone, and about square: a line is over twice a column's width."""
    spread = not above_chat or 2 * board.height - 1 <= PHONE_LINES
    width, gap = (5, "\n\n") if spread else (3, "\n")
    margin = " " * ((PHONE_COLUMNS - 1 - width * (board.columns - 1)) // 2)
    return gap.join(margin + row for row in _rows(board, width))


def _rows(board: Board, width: int) -> list[str]:
    return ["".join(tile.capitalize().ljust(width) for tile in row).rstrip() for row in board.rows]


def draw_path(board: Board, path: Sequence[int]) -> str:
    """The path's tiles, numbered and joined. The others are dots."""
    # Without the colon, 5O would read as fifty.
    labels = {cell: f"{step}:{board.tiles[cell].capitalize()}" for step, cell in enumerate(path, 1)}
    widths = [3] * board.columns
    # Tiles stand at even rows and columns, and their joins between them.
    canvas = [
        [" " if row % 2 or column % 2 else "." for column in range(2 * board.columns - 1)]
        for row in range(2 * board.height - 1)
    ]
    for cell, label in labels.items():
        row, column = divmod(cell, board.columns)
        canvas[2 * row][2 * column] = label
        widths[column] = max(widths[column], len(label))
    for start, end in pairwise(path):
        (top, left), (bottom, right) = sorted(divmod(cell, board.columns) for cell in (start, end))
        join = "-" if top == bottom else "|" if left == right else "\\" if left < right else "/"
        crossed = canvas[top + bottom][left + right] != " "
        canvas[top + bottom][left + right] = "X" if crossed else join
    return "\n".join(
        "".join(
            mark if n % 2 else mark.center(widths[n // 2]) for n, mark in enumerate(row)
        ).rstrip()
        for row in canvas
    )
