"""A puzzle as a PNG picture."""

from collections.abc import Collection, Sequence
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont

from core.wordsearch.drawing.printing import (
    CAPITAL_HEIGHT,
    Font,
    heading,
    in_columns,
    message_slots,
    printable,
    ring,
    wrap,
)
from core.wordsearch.grid import BLANK, Cell
from core.wordsearch.puzzle import Listing, Puzzle

_RING_COLOURS = ("#d62839", "#1769d1", "#17893f", "#e07000", "#8a3fd1", "#008c95")
_GREY, _GUIDE = "#666666", "#cccccc"
_MESSAGE_SHADE = "#ffe9a8"
_SLOT_WIDTH, _SLOT_HEIGHT = 26, 40
_MARGIN = 28
_MIN_WIDTH = 560
_HINT_SIZE, _HINT_LINE = 18, 25
_LONG_LIST = 60
_MOST_LINES = 70
_SMOOTHING = 2


def draw_picture(puzzle: Puzzle, font: Font, circled: Collection[str] = ()) -> bytes:
    """The title, grid and list. Words whose letters are in `circled` are shown as found."""
    puzzle = printable(puzzle, font)
    solved = all(answer.letters in circled for answer in puzzle.answers)
    # Cells and type shrink as the puzzle grows, which keeps the largest to a few million pixels.
    cell = max(22, min(56, 1200 // max(puzzle.size)))
    list_size, list_line = (22, 32) if len(puzzle.answers) <= _LONG_LIST else (15, 21)
    face = FreeTypeFont(font.path, list_size)
    letter_ems = cache(lambda letter: face.getlength(letter) / list_size)

    def ems(text: str) -> float:
        return sum(map(letter_ems, text))

    inner = max(cell * (puzzle.size.width + 2) - _MARGIN, _MIN_WIDTH)
    hint = wrap(" ".join(said.worded() for said in puzzle.instructions), inner / _HINT_SIZE, ems)
    entries = puzzle.entries(solved=solved)
    columns = [
        [*column[:_MOST_LINES], "…"] if column[_MOST_LINES:] else column
        for column in in_columns(entries, inner / list_size, ems)
    ]
    left = _MARGIN + (inner - cell * puzzle.size.width) // 2
    top = 80 + len(hint) * _HINT_LINE + cell
    list_top = top + cell * (puzzle.size.height + 1) + list_line
    message_top = list_top + max(map(len, columns), default=0) * list_line - list_line // 2
    message = message_slots(puzzle, inner // _SLOT_WIDTH)
    height = message_top + len(message) * _SLOT_HEIGHT + _MARGIN
    # Only found words have colour, and grey takes a quarter of the memory.
    image = Image.new("RGB" if circled else "L", (inner + 2 * _MARGIN, height), "white")
    pen, middle = ImageDraw.Draw(image), image.width / 2

    title = heading(puzzle)
    title_face = FreeTypeFont(font.path, min(36, inner / max(1, ems(title))))
    pen.text((middle, 56), title, "black", title_face, "ms")
    hint_face = FreeTypeFont(font.path, _HINT_SIZE)
    for number, line in enumerate(hint):
        pen.text((middle, 88 + number * _HINT_LINE), line, _GREY, hint_face, "ms")
    y: float
    for number, slots in enumerate(message, 1):
        for slot in slots:
            x, y = middle + slot.offset * _SLOT_WIDTH, message_top + number * _SLOT_HEIGHT
            if slot.hidden:
                pen.line((x - 0.4 * _SLOT_WIDTH, y + 5, x + 0.4 * _SLOT_WIDTH, y + 5), _GREY, 2)
            if solved or not slot.hidden:
                pen.text((x, y), slot.text, "black", face, "ms")

    _draw_guides(pen, puzzle, (left, top), cell)
    for row, column in puzzle.message_cells if solved else ():
        x, y = left + (column + 0.12) * cell, top + (row + 0.12) * cell
        pen.rectangle((x, y, x + 0.76 * cell, y + 0.76 * cell), _MESSAGE_SHADE)
    colours = {}
    for number, answer in enumerate(puzzle.answers):
        if answer.letters in circled:
            colour = _RING_COLOURS[number % len(_RING_COLOURS)]
            _circle(image, answer.cells, (left, top), cell, colour)
            if entries and (solved or puzzle.listing is not Listing.NONE):
                colours[entries[number]] = colour
    _draw_letters(pen, puzzle, font, (left, top), cell)

    for across, lines in enumerate(columns):
        for down, line in enumerate(lines):
            x, y = _MARGIN + across * inner / len(columns), list_top + down * list_line
            pen.text((x, y), line, colours.get(line, "black"), face, "lm")
            if line in colours and not solved:
                pen.line((x, y, x + face.getlength(line), y), colours[line], 2)
    png = BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _draw_guides(
    pen: ImageDraw.ImageDraw, puzzle: Puzzle, corner: tuple[int, int], cell: int
) -> None:
    """Faint lines lead the eye from a letter to its labels."""
    (left, top), (width, height) = corner, puzzle.size
    right, bottom = left + width * cell, top + height * cell
    for x in range(left, right + 1, cell):
        pen.line((x, top, x, bottom), _GUIDE)
    for y in range(top, bottom + 1, cell):
        pen.line((left, y, right, y), _GUIDE)
    pen.rectangle((left - 1, top - 1, right + 1, bottom + 1), None, _GREY, 2)


def _draw_letters(
    pen: ImageDraw.ImageDraw, puzzle: Puzzle, font: Font, corner: tuple[int, int], cell: int
) -> None:
    letter_face = FreeTypeFont(font.path, cell * 0.58)
    label_face = FreeTypeFont(font.path, max(min(13, cell / 2), cell * 0.42))

    def write(row: int, column: int, text: str, face: FreeTypeFont, colour: str) -> None:
        x = corner[0] + (column + 0.5) * cell
        y = corner[1] + (row + 0.5) * cell + face.size * CAPITAL_HEIGHT / 2
        pen.text((x, y), text, colour, face, "ms")

    width, height = puzzle.size
    for column in range(width):
        for side in (-1, height):
            write(side, column, puzzle.labels.column(column), label_face, _GREY)
    for row, letters in enumerate(puzzle.grid):
        for side in (-1, width):
            write(row, side, str(row + 1), label_face, _GREY)
        for column, letter in enumerate(letters):
            if letter != BLANK:
                write(row, column, letter, letter_face, "black")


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
