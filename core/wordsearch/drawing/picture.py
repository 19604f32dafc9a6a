"""A puzzle as a PNG picture."""

from collections.abc import Collection, Sequence
from io import BytesIO
from math import ceil

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont

from core.wordsearch.drawing.printing import (
    CAPITAL_HEIGHT,
    Font,
    message_slots,
    require_glyphs,
    ring,
)
from core.wordsearch.grid import Cell, column_name
from core.wordsearch.puzzle import Puzzle
from core.wordsearch.shapes import Shape

_RING_COLOURS = ("#d62839", "#1769d1", "#17893f", "#e07000", "#8a3fd1", "#008c95")
_GREY = "#666666"
_MESSAGE_SHADE = "#ffe9a8"
_SLOT_WIDTH, _SLOT_HEIGHT = 26, 40
_MARGIN = 28
_MIN_WIDTH = 560
_LONG_LIST = 60
_SMOOTHING = 2


def draw_picture(puzzle: Puzzle, font: Font, circled: Collection[str] = ()) -> bytes:
    """The title, grid and word list. Words whose letters are in `circled` are shown as found."""
    require_glyphs(puzzle, font)
    # Cells and type shrink as the puzzle grows, which keeps the largest to a few million pixels.
    cell = max(22, min(56, 1200 // max(puzzle.size)))
    list_size, list_line = (22, 32) if len(puzzle.answers) <= _LONG_LIST else (15, 21)
    list_face = FreeTypeFont(font.path, list_size)
    column_width = max(list_face.getlength(answer.listed) for answer in puzzle.answers) + _MARGIN
    grid_width = cell * (puzzle.size.width + 1)
    inner = max(grid_width, _MIN_WIDTH, ceil(column_width))
    columns = min(int(inner // column_width), len(puzzle.answers))
    rows = ceil(len(puzzle.answers) / columns)
    left = _MARGIN + (inner - grid_width) // 2 + cell * 3 // 4
    top = 104 + cell
    list_top = top + cell * puzzle.size.height + _MARGIN + list_line // 2
    message_top = list_top + rows * list_line - list_line // 2
    message = message_slots(puzzle, inner // _SLOT_WIDTH)
    height = message_top + len(message) * _SLOT_HEIGHT + _MARGIN
    # Only found words have colour, and grey takes a quarter of the memory.
    image = Image.new("RGB" if circled else "L", (inner + 2 * _MARGIN, height), "white")
    pen = ImageDraw.Draw(image)

    solved = all(answer.letters in circled for answer in puzzle.answers)
    hint = puzzle.instructions.worded()
    for text, size, baseline, colour in ((puzzle.title, 36, 56, "black"), (hint, 18, 88, _GREY)):
        fitted = min(size, size * inner / max(1, FreeTypeFont(font.path, size).getlength(text)))
        pen.text((image.width / 2, baseline), text, colour, FreeTypeFont(font.path, fitted), "ms")

    y: float
    for number, line in enumerate(message, 1):
        for slot in line:
            x, y = image.width / 2 + slot.offset * _SLOT_WIDTH, message_top + number * _SLOT_HEIGHT
            if slot.hidden:
                pen.line((x - 0.4 * _SLOT_WIDTH, y + 5, x + 0.4 * _SLOT_WIDTH, y + 5), _GREY, 2)
            if solved or not slot.hidden:
                pen.text((x, y), slot.text, "black", list_face, "ms")
    for row, column in puzzle.message_cells if solved else ():
        x, y = left + (column + 0.12) * cell, top + (row + 0.12) * cell
        pen.rectangle((x, y, x + 0.76 * cell, y + 0.76 * cell), _MESSAGE_SHADE)

    for number, answer in enumerate(puzzle.answers):
        x = _MARGIN + number // rows * inner / columns + _MARGIN / 2
        y = list_top + number % rows * list_line
        found = answer.letters in circled
        colour = _RING_COLOURS[number % len(_RING_COLOURS)] if found else "black"
        pen.text((x, y), answer.listed, colour, list_face, "lm")
        if found:
            _circle(image, answer.cells, (left, top), cell, colour)
        if found and not solved:
            pen.line((x, y, x + list_face.getlength(answer.listed), y), colour, 2)

    _draw_grid(pen, puzzle, font, (left, top), cell)
    png = BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _draw_grid(
    pen: ImageDraw.ImageDraw, puzzle: Puzzle, font: Font, corner: tuple[int, int], cell: int
) -> None:
    letter_face = FreeTypeFont(font.path, cell * 0.58)
    label_face = FreeTypeFont(font.path, max(min(13, cell / 2), cell * 0.36))

    def write(row: int, column: int, text: str) -> None:
        face, colour = (label_face, _GREY) if min(row, column) < 0 else (letter_face, "black")
        x = corner[0] + (column + 0.5) * cell
        y = corner[1] + (row + 0.5) * cell + face.size * CAPITAL_HEIGHT / 2
        pen.text((x, y), text, colour, face, "ms")

    for column in range(puzzle.size.width):
        write(-1, column, column_name(column))
    for row, letters in enumerate(puzzle.grid):
        for column, text in enumerate((str(row + 1), *letters), -1):
            write(row, column, text)
    if puzzle.shape is not Shape.SQUARE:
        return
    right, bottom = corner[0] + cell * puzzle.size.width, corner[1] + cell * puzzle.size.height
    pen.rounded_rectangle((corner[0] - 2, corner[1] - 2, right + 2, bottom + 2), 8, None, _GREY, 2)


def _circle(
    image: Image.Image, cells: Sequence[Cell], corner: tuple[int, int], cell: int, colour: str
) -> None:
    """Pillow does not smooth lines, so each ring is drawn large on a small mask and shrunk."""
    rows, columns = zip(*cells, strict=True)
    top, left = min(rows), min(columns)
    scale = cell * _SMOOTHING
    mask = Image.new("L", ((max(columns) - left + 1) * scale, (max(rows) - top + 1) * scale))
    points = [((x - left) * scale, (y - top) * scale) for x, y in ring(cells)]
    pen = ImageDraw.Draw(mask)
    pen.polygon(points, 28)
    pen.line([*points, *points[:2]], 255, scale // 18, "curve")
    image.paste(colour, (corner[0] + left * cell, corner[1] + top * cell), mask.reduce(_SMOOTHING))
