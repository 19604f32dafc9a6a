"""Boards and paths as monospace text. Only ASCII joins the tiles: phones turn arrows to emoji."""

from collections.abc import Sequence
from itertools import pairwise

from core.boggle.board import Board


def draw_board(board: Board) -> str:
    """Every tile gets two columns, so that Qu keeps the rows aligned."""
    return "\n".join(
        " ".join(f"{tile.capitalize():2}" for tile in row).rstrip() for row in board.rows
    )


def draw_path(board: Board, path: Sequence[int]) -> str:
    """The path's tiles, numbered and joined. The others are dots."""
    labels = {cell: f"{step}{board.tiles[cell].capitalize()}" for step, cell in enumerate(path, 1)}
    width = max(3, *map(len, labels.values()))
    # Tiles stand at even rows and columns, and their joins between them.
    canvas = [
        [" " if row % 2 or column % 2 else "." for column in range(2 * board.columns - 1)]
        for row in range(2 * board.height - 1)
    ]
    for cell, label in labels.items():
        row, column = divmod(cell, board.columns)
        canvas[2 * row][2 * column] = label
    for start, end in pairwise(path):
        (top, left), (bottom, right) = sorted(divmod(cell, board.columns) for cell in (start, end))
        join = "-" if top == bottom else "|" if left == right else "\\" if left < right else "/"
        crossed = canvas[top + bottom][left + right] != " "
        canvas[top + bottom][left + right] = "X" if crossed else join
    return "\n".join(
        "".join(mark if n % 2 else f"{mark:^{width}}" for n, mark in enumerate(row)).rstrip()
        for row in canvas
    )
