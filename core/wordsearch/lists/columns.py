"""Lists that are tables, where only one column holds the words."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from core.errors import RefusalError
from core.phrases import Phrase, phrase
from core.wordsearch.lists.entries import (
    LINES_JUDGED,
    Line,
    cells_of,
    is_number,
    located,
    read_entries,
    trim,
)
from core.wordsearch.lists.headings import MOST_TITLE_LINES, WORD_COLUMN, is_title_phrase

_DELIMITERS = "\t|;,"
_GLOSSARY_MARK = re.compile(r"(?<=[^\d\s])(?:\s[-–—=]|:)\s")
_OTHER_COLUMN = re.compile(
    r"(?:definition|meaning|clue|hint|description|translation|(?:example )?sentence|example|note"
    r"|remark|comment"
    r"|number|num|no|nr|id|index|rank|category|topic|theme|level|difficulty|week|unit|length"
    r"|point|score|count|frequency|type|part of speech|synonym)s?|\d*",
    re.IGNORECASE,
)
_PHRASE_WORDS = 3


class WordColumn(NamedTuple):
    entries: list[str]
    headings: list[str]
    note: Phrase | None


class _Row(NamedTuple):
    line: Line
    cells: list[str]


def headed_table(lines: Sequence[Line]) -> WordColumn | None:
    """One with a header such as `word,definition`. What is above the header is its title."""
    for at, line in enumerate(lines[: min(MOST_TITLE_LINES, len(lines) - 1)]):
        delimiter = _delimiter([line])
        names = [trim(name) for name in line.text.split(delimiter)] if delimiter else []
        wanted = [column for column, name in enumerate(names) if WORD_COLUMN.fullmatch(name)]
        others = [name for column, name in enumerate(names) if column not in wanted]
        if not wanted or not _delimiter(lines[at + 1 : at + 2]):
            continue
        if any(
            len(cells_of(above.text)) >= len(names)
            for above in lines[:at]
            if not is_title_phrase(above.text)
        ):
            break
        several = any(others) or len(wanted) > 1 or "#" in line.text
        if several and 2 * sum(not _OTHER_COLUMN.fullmatch(name) for name in others) <= len(others):
            rows = _rows(lines[at + 1 :], delimiter)
            words = [cell for row in rows for cell in _word_cells(row, wanted)]
            note = phrase("Only the words under “{name}” are in the grid.", name=names[wanted[0]])
            above = [each.text for each in lines[: at + 1]]
            return WordColumn(read_entries(words, whole=True), above, note)
        if at == 0 and any(others) and _width(lines[1:], delimiter) == len(names):
            raise RefusalError(
                "Line {number}, {text}, may name columns. If it does, call each one “word” or "
                "“notes”. If those are words to hide, move the line further down.",
                **located(line),
            )
    return None


def glossary(lines: Sequence[Line]) -> WordColumn | None:
    """One with no header, where each line has a word and what it means."""
    judged = lines[:LINES_JUDGED]
    marked = [line for line in judged if _GLOSSARY_MARK.search(line.text)]
    if len(marked) == len(judged):
        rows = [_Row(line, _GLOSSARY_MARK.split(line.text, maxsplit=1)) for line in lines]
    elif len(lines) > 1 and (delimiter := _delimiter(judged)):
        rows = _rows(lines, delimiter)
    else:
        rows = []
    filled = [[cell for cell in row.cells if trim(cell) and not is_number(cell)] for row in rows]
    filled = [cells for cells in filled if cells]
    doubtful = len(marked) > len(judged) / 2
    for column, others in ((0, slice(1, None)), (-1, slice(-1))):
        pairs = [
            (_most_words([cells[column]]), _most_words(cells[others]))
            for cells in filled[:LINES_JUDGED]
        ]
        explained = sum(other >= _PHRASE_WORDS and other > word for word, other in pairs)
        if len(pairs) > 1 and explained >= 0.75 * len(pairs):
            words = [cells[column] for cells in filled]
            note = phrase("Definitions are not in the grid.")
            return WordColumn(read_entries(words, whole=True), [], note)
        longer = sum(other > word for word, other in pairs)
        if len(pairs) > 2 and {len(cells) for cells in filled} == {2}:
            doubtful |= longer >= 0.75 * len(pairs)
        doubtful |= len(pairs) > 1 and explained > len(pairs) / 2
    if doubtful:
        raise RefusalError(
            "Line {number}, {text}, may hold a label or a definition beside its words. "
            "Keep only what is to be hidden, one entry a line, with no colon or dash after it.",
            **located(lines[0]),
        )
    return None


def _delimiter(lines: Sequence[Line]) -> str:
    """The one that most of the lines have, or none."""
    for mark in _DELIMITERS:
        if sum(mark in line.text for line in lines) > len(lines) / 2:
            return mark
    return ""


def _rows(lines: Sequence[Line], delimiter: str) -> list[_Row]:
    """A quoted cell may hold the delimiter or span lines. Quotes that do not pair are text."""
    texts = (f"{line.text}\n" for line in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [_Row(lines[reader.line_num - 1], cells) for cells in reader]
    except csv.Error:
        return [_Row(line, line.text.split(delimiter)) for line in lines]


def _width(lines: Sequence[Line], delimiter: str) -> int:
    """0 if the rows differ."""
    widths = {len(row.cells) for row in _rows(lines, delimiter)}
    return widths.pop() if len(widths) == 1 else 0


def _word_cells(row: _Row, wanted: Sequence[int]) -> list[str]:
    cells = [row.cells[column] for column in wanted if column < len(row.cells)]
    if not any(map(trim, cells)) and not all(map(is_number, cells_of(row.line.text))):
        raise RefusalError(
            "Line {number}, {text}, has nothing in the column of words.",
            **located(row.line),
        )
    return [part for cell in cells for part in cell.splitlines()]


def _most_words(cells: Sequence[str]) -> int:
    parts = read_entries(cells, whole=True)
    return max((len(part.split()) for part in parts), default=0)
