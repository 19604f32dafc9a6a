"""A board as a PNG of dice."""

from io import BytesIO
from pathlib import Path

from core.boggle.board import BLANK, Board
from core.phrases import tr, tr_as

# Discord fits a picture to the screen's width, so a wide one leaves room for chat on a phone.
_WIDTH = 720
_DIE, _SMALL_DIE, _GAP, _RIM = 76, 64, 6, 8
_SMOOTHING = 2
_COLOURS = 32
_TRAY, _FACE, _INK = "#b9771c", "#fffaf0", "#1e1f22"


def alt_text(board: Board) -> str:
    rows = (
        " ".join(
            tr_as("a tile with no letter", "blank") if tile == BLANK else tile.capitalize()
            for tile in row
        )
        for row in board.rows
    )
    return tr("The board, row by row: {rows}.", rows="; ".join(rows))


def draw_dice(board: Board, font: Path) -> bytes:
    # Imported here, so that only the worker process that draws pays for it.
    from PIL import Image, ImageDraw, ImageFont

    die = (_DIE if board.height <= 4 else _SMALL_DIE) * _SMOOTHING
    gap, rim, width = _GAP * _SMOOTHING, _RIM * _SMOOTHING, _WIDTH * _SMOOTHING
    across, down = (count * (die + gap) - gap + 2 * rim for count in (board.columns, board.height))
    image = Image.new("RGBA", (width, down))
    pen, left = ImageDraw.Draw(image), (width - across) // 2
    pen.rounded_rectangle((left, 0, left + across, down - 1), 2 * rim, _TRAY)
    faces = {1: ImageFont.truetype(font, die * 0.72), 2: ImageFont.truetype(font, die * 0.54)}
    for cell, tile in enumerate(board.tiles):
        row, column = divmod(cell, board.columns)
        x, y = left + rim + column * (die + gap), rim + row * (die + gap)
        pen.rounded_rectangle((x, y, x + die, y + die), die // 6, _INK if tile == BLANK else _FACE)
        if tile != BLANK:
            middle, face = (x + die / 2, y + die / 2), faces[len(tile)]
            pen.text(middle, tile.capitalize(), _INK, face, "mm", stroke_width=_SMOOTHING)
    png = BytesIO()
    image.reduce(_SMOOTHING).quantize(_COLOURS).save(png, "PNG")
    return png.getvalue()
