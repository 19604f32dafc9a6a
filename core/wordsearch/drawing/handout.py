"""Puzzles or their keys as a PDF, a page each unless a list needs more. Lengths are in points."""

from collections.abc import Iterable, Sequence
from functools import cache

from fpdf import FPDF

from core.phrases import tr, tr_as
from core.wordsearch.drawing.printing import (
    CAPITAL_HEIGHT,
    Font,
    Paper,
    heading,
    in_columns,
    message_slots,
    printable,
    ring,
    wrap,
)
from core.wordsearch.grid import BLANK, Size
from core.wordsearch.puzzle import Listing, Puzzle
from core.wordsearch.shapes import Shape

_MARGIN = 42
_GAP = 22
_DATE_BLANK = 110
_LINE_SPACING = 1.45
_NOTE_SIZE = 8
_MOST_NOTES = 4
_RING_GREY = 130
_MESSAGE_GREY = 220
_SLOT_WIDTH, _SLOT_HEIGHT = 18, 26

Columns = list[list[str]]


def draw_handouts(
    puzzles: Iterable[Puzzle], font: Font, paper: Paper, *, key: bool, large_print: bool
) -> bytes:
    handout = _Handout(font, paper, key=key, large_print=large_print)
    for puzzle in puzzles:
        handout.add(printable(puzzle, font))
    return bytes(handout.pdf.output())


class _Handout:
    """One PDF. Its pages share the font, and copies of one list share their layout."""

    def __init__(self, font: Font, paper: Paper, *, key: bool, large_print: bool) -> None:
        self.pdf = pdf = FPDF(unit="pt", format=paper.value)
        pdf.set_auto_page_break(False)
        pdf.set_margin(_MARGIN)
        pdf.add_font("letters", fname=font.path)
        pdf.set_font("letters")
        self._font, self._key, self._large = font, key, large_print
        self._text_size = 18 if large_print else 11
        self._letter_ems = cache(lambda letter: pdf.get_string_width(letter) / pdf.font_size_pt)
        self._share_page = cache(self._share_page_anew)

    def add(self, puzzle: Puzzle) -> None:
        pdf = self.pdf
        if not pdf.page:
            key_title = tr("{title}: answer key", title=puzzle.title)
            pdf.set_title(key_title if self._key else puzzle.title)
        pdf.add_page()
        pdf.set_draw_color(0)
        if self._key:
            self._centre(tr("Answer key"), 13, _MARGIN + 10)
        else:
            self._name_line()
        title = heading(puzzle)
        self._centre(title, min(26, pdf.epw / max(1, self._ems(title))), 100)
        instructions = " ".join(said.worded() for said in puzzle.instructions)
        top = self._paragraph([instructions], self._text_size, 106) + 16
        bottom = self._message(puzzle, self._notes(puzzle))

        entries = tuple(puzzle.entries(solved=self._key))
        wordy = puzzle.listing is Listing.CLUES
        cell, size, columns = self._share_page(entries, puzzle.size, bottom - top - _GAP, wordy)
        self._grid(puzzle, cell, top)
        self._list(columns, size, top + cell * puzzle.size.height + _GAP, bottom)

    def _ems(self, text: str) -> float:
        return sum(map(self._letter_ems, text))

    def _centre(self, text: str, size: float, baseline: float) -> None:
        self.pdf.set_font_size(size)
        self.pdf.text((self.pdf.w - self._ems(text) * size) / 2, baseline, text)

    def _lines(self, texts: Iterable[str], size: float) -> list[str]:
        return [line for text in texts for line in wrap(text, self.pdf.epw / size, self._ems)]

    def _paragraph(self, texts: Iterable[str], size: float, top: float) -> float:
        """Returns where it ends."""
        for line in self._lines(texts, size):
            top += size * _LINE_SPACING
            self._centre(line, size, top)
        return top

    def _name_line(self) -> None:
        pdf, baseline = self.pdf, _MARGIN + 14
        pdf.set_font_size(self._text_size + 1)
        pdf.set_line_width(0.6)
        # Translators: each is followed by a line for a pupil to write on.
        name, date = tr_as("handout", "Name"), tr_as("handout", "Date")
        date_at = min(0.67, 1 - (pdf.get_string_width(date) + _DATE_BLANK) / pdf.epw)
        for label, start, end in ((name, 0, date_at - 0.05), (date, date_at, 1)):
            left = _MARGIN + start * pdf.epw
            pdf.text(left, baseline, label)
            left += pdf.get_string_width(label) + 6
            pdf.line(left, baseline + 2, _MARGIN + end * pdf.epw, baseline + 2)

    def _notes(self, puzzle: Puzzle) -> float:
        """They are for whoever marks the puzzle. Returns where the page above them ends."""
        notes = [note.worded() for note in puzzle.notes if self._key]
        lines = self._lines(filter(self._font.characters.issuperset, notes), _NOTE_SIZE)
        if lines[_MOST_NOTES:]:
            lines = [*lines[: _MOST_NOTES - 1], "…"]
        top = self.pdf.h - _MARGIN - len(lines) * _NOTE_SIZE * _LINE_SPACING
        self._paragraph(lines, _NOTE_SIZE, top)
        return top

    def _message(self, puzzle: Puzzle, bottom: float) -> float:
        """A blank for each letter, filled in on the key. Returns where the page above it ends."""
        pdf, scale = self.pdf, 1.3 if self._large else 1
        width, height = scale * _SLOT_WIDTH, scale * _SLOT_HEIGHT
        lines = message_slots(puzzle, int(pdf.epw / width))
        top = bottom - len(lines) * height - (_GAP / 2 if lines else 0)
        pdf.set_font_size(14 * scale)
        pdf.set_line_width(0.6)
        for number, line in enumerate(lines, 1):
            baseline = top + number * height
            for slot in line:
                x = pdf.w / 2 + slot.offset * width
                if slot.hidden:
                    pdf.line(x - 0.4 * width, baseline + 3, x + 0.4 * width, baseline + 3)
                if self._key or not slot.hidden:
                    pdf.text(x - pdf.get_string_width(slot.text) / 2, baseline, slot.text)
        return top

    def _share_page_anew(
        self, entries: Sequence[str], grid: Size, height: float, wordy: bool
    ) -> tuple[float, float, Columns]:
        """The cell size, the list's type size and its columns, so that both can be read.

        Where one page is too small for that, the grid fills it and the list runs on to the next.
        """
        width = self.pdf.epw
        largest = min(64 if self._large else 46, width / grid.width, height / grid.height)
        least_cell = min(largest, 26) if self._large else 0.55 * largest
        choices = []
        for size in (18, 20) if self._large else range(8 if wordy else 4, 15):
            columns = in_columns(entries, width / size, self._ems)
            spare = height - max(map(len, columns), default=0) * size * _LINE_SPACING
            if (cell := min(largest, spare / grid.height)) >= least_cell:
                choices.append((cell, size, columns))
        if choices:
            return max(choices, key=lambda choice: choice[0] ** 2 * choice[1])
        return largest, self._text_size, in_columns(entries, width / self._text_size, self._ems)

    def _grid(self, puzzle: Puzzle, cell: float, top: float) -> None:
        pdf = self.pdf
        left = (pdf.w - cell * puzzle.size.width) / 2
        pdf.set_line_width(min(1.2, cell / 20))
        if puzzle.shape is Shape.SQUARE:
            pdf.rect(left - 3, top - 3, cell * puzzle.size.width + 6, cell * puzzle.size.height + 6)
        if self._key:
            with pdf.local_context(fill_color=_MESSAGE_GREY, draw_color=_RING_GREY):
                for row, column in puzzle.message_cells:
                    x, y = left + (column + 0.15) * cell, top + (row + 0.15) * cell
                    pdf.rect(x, y, 0.7 * cell, 0.7 * cell, "F")
                for answer in puzzle.answers:
                    pdf.polygon([(left + x * cell, top + y * cell) for x, y in ring(answer.cells)])
        size = cell * (0.74 if self._large else 0.64)
        pdf.set_font_size(size)
        halves = {x: self._ems(x) * size / 2 for x in set().union(*puzzle.grid)}
        for row, letters in enumerate(puzzle.grid):
            baseline = top + (row + 0.5) * cell + size * CAPITAL_HEIGHT / 2
            for column, letter in enumerate(letters):
                if letter != BLANK:
                    pdf.text(left + (column + 0.5) * cell - halves[letter], baseline, letter)

    def _list(self, columns: Columns, size: float, top: float, bottom: float) -> None:
        pdf, spacing = self.pdf, size * _LINE_SPACING
        lines = [line for column in columns for line in column]
        if not lines:
            return
        pitch = pdf.epw / len(columns)
        indent = max(0, pitch - max(map(self._ems, lines)) * size) / 2
        pages = [columns]
        if top + max(map(len, columns)) * spacing > bottom + 0.01:
            top, rows = _MARGIN, int((pdf.h - 2 * _MARGIN) / spacing)
            if max(map(len, columns)) > rows:
                columns = [lines[at : at + rows] for at in range(0, len(lines), rows)]
            each = round(pdf.epw / pitch)
            pages = [[]] + [columns[at : at + each] for at in range(0, len(columns), each)]
        for number, page in enumerate(pages):
            if number:
                pdf.add_page()
            pdf.set_font_size(size)
            for column, texts in enumerate(page):
                for row, text in enumerate(texts):
                    pdf.text(_MARGIN + indent + column * pitch, top + size + row * spacing, text)
