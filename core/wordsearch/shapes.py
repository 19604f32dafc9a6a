"""Which cells of a rectangle a shape keeps."""

from enum import StrEnum
from itertools import pairwise, product
from math import ceil, cos, floor, sin, tau

from core.wordsearch.grid import Cell, Size

MIN_SHAPE_SIDE = 8

Point = tuple[float, float]


class Shape(StrEnum):
    SQUARE = "square"
    CIRCLE = "circle"
    DIAMOND = "diamond"
    HEART = "heart"
    STAR = "star"


def shape_cells(shape: Shape, size: Size) -> list[Cell]:
    """In reading order. Every row and column keeps at least one cell."""
    if shape is Shape.SQUARE:
        return [Cell(*cell) for cell in product(range(size.height), range(size.width))]
    outline = _stretch(_outline(shape), size)
    if shape is Shape.STAR:
        # The top edge of the arms must lie along a row, or their tips come loose.
        outline = [(x, round(y)) for x, y in outline]
    cells = {Cell(round(y), round(x)) for x, y in outline}
    for row in range(size.height):
        crossings = sorted(
            x1 + (x2 - x1) * (row - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]])
            if (y1 <= row) != (y2 <= row)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            cells.update(Cell(row, x) for x in range(ceil(left - 0.5), floor(right + 0.5) + 1))
    mirrored = {Cell(row, size.width - 1 - column) for row, column in cells}
    return sorted(cells | mirrored)


def _outline(shape: Shape) -> list[Point]:
    """Corners of a polygon, with y growing downwards."""
    corners = {Shape.DIAMOND: 4, Shape.STAR: 10}.get(shape, 120)
    angles = [tau * corner / corners for corner in range(corners)]
    if shape is Shape.HEART:
        return [
            (sin(a) * abs(sin(a)), 5 * cos(2 * a) + 2 * cos(3 * a) + cos(4 * a) - 13 * cos(a))
            for a in angles
        ]
    radii = (1, 0.45) if shape is Shape.STAR else (1, 1)
    return [(radii[i % 2] * sin(a), -radii[i % 2] * cos(a)) for i, a in enumerate(angles)]


def _stretch(outline: list[Point], size: Size) -> list[Point]:
    def fit(values: tuple[float, ...], cells: int) -> list[float]:
        low, high = min(values), max(values)
        # Rounded, so that the last digit of a machine's sine cannot move a cell.
        return [round((value - low) / (high - low) * (cells - 1), 6) for value in values]

    xs, ys = zip(*outline, strict=True)
    return list(zip(fit(xs, size.width), fit(ys, size.height), strict=True))
