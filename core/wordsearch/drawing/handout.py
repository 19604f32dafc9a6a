"""A puzzle or its key as a one-page PDF. Lengths are in points."""

from math import ceil

from fpdf import FPDF

from core.phrases import phrase
from core.wordsearch.drawing.printing import (
    CAPITAL_HEIGHT,
    Font,
    Paper,
    message_slots,
    require_glyphs,
    ring,
)
from core.wordsearch.grid import BLANK
from core.wordsearch.puzzle import Puzzle
from core.wordsearch.shapes import Shape

_MARGIN = 42
_GRID_TOP = 138
_MAX_CELL = 46
_LIST_GAP = 22
_LINE_SPACING = 1.45
_NOTE_SIZE = 8
_MOST_NOTES = 4
_RING_GREY = 130
_MESSAGE_GREY = 220
_SLOT_WIDTH, _SLOT_HEIGHT = 18, 26


def draw_handout(puzzle: Puzzle, font: Font, paper: Paper, *, key: bool = False) -> bytes:
    require_glyphs(puzzle, font)
    pdf = FPDF(unit="pt", format=paper.value)
    pdf.set_auto_page_break(False)
    pdf.set_margin(_MARGIN)
    pdf.add_font("letters", fname=font.path)
    pdf.set_font("letters")
    pdf.set_title(
        phrase("{title}: answer key", title=puzzle.title).worded() if key else puzzle.title
    )
    pdf.add_page()

    if key:
        _centre(pdf, phrase("Answer key").worded(), 13, _MARGIN + 10)
    else:
        _name_line(pdf)
    _centre(pdf, puzzle.title, 26, 100)
    _centre(pdf, puzzle.instructions.worded(), 11, 122)

    # Notes are for whoever marks the puzzle.
    notes = [note.worded() for note in puzzle.notes if key]
    notes = list(filter(font.characters.issuperset, notes))[:_MOST_NOTES]
    if notes and len(puzzle.notes) > len(notes):
        notes[-1] += f" (+{len(puzzle.notes) - len(notes)})"
    bottom = pdf.h - _MARGIN - len(notes) * _NOTE_SIZE * _LINE_SPACING
    for number, note in enumerate(notes, 1):
        _centre(pdf, note, _NOTE_SIZE, bottom + number * _NOTE_SIZE * _LINE_SPACING)
    bottom = _draw_message(pdf, puzzle, bottom, key=key)

    cell, list_size, columns = _share_page(pdf, puzzle, bottom - _GRID_TOP - _LIST_GAP)
    _draw_grid(pdf, puzzle, cell, key=key)
    _draw_list(pdf, puzzle, list_size, columns, _GRID_TOP + cell * puzzle.size.height + _LIST_GAP)
    return bytes(pdf.output())


def _centre(pdf: FPDF, text: str, size: float, baseline: float) -> None:
    """One line, made smaller if it would not fit."""
    pdf.set_font_size(size)
    pdf.set_font_size(min(size, size * pdf.epw / max(1, pdf.get_string_width(text))))
    pdf.text((pdf.w - pdf.get_string_width(text)) / 2, baseline, text)


def _name_line(pdf: FPDF) -> None:
    baseline = _MARGIN + 14
    pdf.set_font_size(12)
    pdf.set_line_width(0.6)
    for label, start, end in (
        (phrase("Name").worded(), 0, 0.62),
        (phrase("Date").worded(), 0.67, 1),
    ):
        left = _MARGIN + start * pdf.epw
        pdf.text(left, baseline, label)
        left += pdf.get_string_width(label) + 6
        pdf.line(left, baseline + 2, _MARGIN + end * pdf.epw, baseline + 2)


def _draw_message(pdf: FPDF, puzzle: Puzzle, bottom: float, *, key: bool) -> float:
    """A blank for each letter, filled in on the key. Returns where the page above it ends."""
    lines = message_slots(puzzle, int(pdf.epw / _SLOT_WIDTH))
    top = bottom - len(lines) * _SLOT_HEIGHT - (_LIST_GAP / 2 if lines else 0)
    pdf.set_font_size(14)
    pdf.set_line_width(0.6)
    for number, line in enumerate(lines, 1):
        baseline = top + number * _SLOT_HEIGHT
        for slot in line:
            x = pdf.w / 2 + slot.offset * _SLOT_WIDTH
            if slot.hidden:
                pdf.line(x - 0.4 * _SLOT_WIDTH, baseline + 3, x + 0.4 * _SLOT_WIDTH, baseline + 3)
            if key or not slot.hidden:
                pdf.text(x - pdf.get_string_width(slot.text) / 2, baseline, slot.text)
    return top


def _share_page(pdf: FPDF, puzzle: Puzzle, height: float) -> tuple[float, float, int]:
    """The cell size, list type size and list columns that keep both grid and list readable."""
    pdf.set_font_size(10)
    ems = max(pdf.get_string_width(answer.listed) for answer in puzzle.answers) / 10 + 1.5
    count = len(puzzle.answers)
    choices = []
    for size in (half / 2 for half in range(2, 29)):
        if columns := min(int(pdf.epw / (ems * size)), count, max(4, count // 8)):
            spare = height - ceil(count / columns) * size * _LINE_SPACING
            cell = min(_MAX_CELL, pdf.epw / puzzle.size.width, spare / puzzle.size.height)
            choices.append((max(0, cell), size, columns))
    return max(choices, key=lambda choice: choice[0] ** 2 * choice[1])


def _draw_grid(pdf: FPDF, puzzle: Puzzle, cell: float, *, key: bool) -> None:
    left = (pdf.w - cell * puzzle.size.width) / 2
    pdf.set_line_width(min(1.2, cell / 20))
    if puzzle.shape is Shape.SQUARE:
        width, height = puzzle.size
        pdf.rect(left - 3, _GRID_TOP - 3, cell * width + 6, cell * height + 6)
    with pdf.local_context(fill_color=_MESSAGE_GREY):
        for row, column in puzzle.message_cells if key else ():
            x, y = left + (column + 0.15) * cell, _GRID_TOP + (row + 0.15) * cell
            pdf.rect(x, y, 0.7 * cell, 0.7 * cell, "F")
    pdf.set_draw_color(_RING_GREY)
    for answer in puzzle.answers if key else ():
        pdf.polygon([(left + x * cell, _GRID_TOP + y * cell) for x, y in ring(answer.cells)])
    size = cell * 0.64
    pdf.set_font_size(size)
    for row, letters in enumerate(puzzle.grid):
        baseline = _GRID_TOP + (row + 0.5) * cell + size * CAPITAL_HEIGHT / 2
        for column, letter in enumerate(letters):
            if letter != BLANK:
                x = left + (column + 0.5) * cell - pdf.get_string_width(letter) / 2
                pdf.text(x, baseline, letter)


def _draw_list(pdf: FPDF, puzzle: Puzzle, size: float, columns: int, top: float) -> None:
    pdf.set_font_size(size)
    rows = ceil(len(puzzle.answers) / columns)
    pitch = pdf.epw / ceil(len(puzzle.answers) / rows)
    indent = (pitch - max(pdf.get_string_width(answer.listed) for answer in puzzle.answers)) / 2
    for number, answer in enumerate(puzzle.answers):
        column, row = divmod(number, rows)
        baseline = top + size + row * size * _LINE_SPACING
        pdf.text(_MARGIN + indent + column * pitch, baseline, answer.listed)
