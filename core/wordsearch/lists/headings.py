"""Telling the title lines of a list from its words."""

import re
from collections.abc import Sequence

from core.errors import RefusalError
from core.wordsearch.lists.entries import (
    LINES_JUDGED,
    Line,
    cells_of,
    is_number,
    is_numbered,
    located,
)

MOST_TITLE_LINES = 5

WORD_COLUMN = re.compile(
    r"(?:(?:spelling|vocabulary|vocab|key|sight|hidden) )?(?:words?|terms?)(?: ?\d+)?"
    r"|vocab(?:ulary)?|spellings?|word ?(?:list|bank)",
    re.IGNORECASE,
)
_MARKED = re.compile(r"#+\s+\w.*|[^,;\t]*\w:[,;\t]*")
_SUBJECT = r"spellings?|vocab(?:ulary)?|words|word ?(?:list|bank)|list of"
_PERIOD = r"(?:week|unit|lesson|chapter|grade|year|term|list|set|class|module) #?\d+[a-z]?"
_SOUNDS_LIKE_TITLE = re.compile(
    rf"(?:^|\s)(?:{_SUBJECT}|{_PERIOD})$|^(?:list of|words (?:for|with)|{_PERIOD})\b", re.IGNORECASE
)
_TITLE_TALK = re.compile(
    rf"\b(?:{_SUBJECT}|{_PERIOD}|word|list|test|sight|key|my|our|the|this|for|week['’]?s?)\b|\W",
    re.IGNORECASE,
)
_LONGEST_TITLE = 200


def split_headings(lines: Sequence[Line]) -> tuple[list[str], list[Line]]:
    """Lines that say they are headings, with # or a colon, and the rest."""
    rest = [line for line in lines if not _MARKED.fullmatch(line.text)]
    if not rest:
        return [], list(lines)
    return [line.text for line in lines if _MARKED.fullmatch(line.text)], rest


def split_titles(lines: list[Line]) -> tuple[list[str], list[Line]]:
    """First lines that are plainly titles, and the rest. One that may be either is refused."""
    for at, line in enumerate(lines[:MOST_TITLE_LINES]):
        if not line.text[0].isupper():
            break
        below = lines[at + 1 : LINES_JUDGED]
        if (
            at
            and below
            and WORD_COLUMN.fullmatch(line.text)
            and all(each.text[0].islower() for each in below)
        ):
            return [each.text for each in lines[: at + 1]], lines[at + 1 :]
    titles: list[str] = []
    while (
        len(lines) > 1
        and len(titles) < MOST_TITLE_LINES
        and _is_title(lines[0], lines[1:LINES_JUDGED])
    ):
        titles.append(lines[0].text)
        lines = lines[1:]
    return titles, lines


def split_labels(lines: Sequence[Line]) -> tuple[list[str], list[Line]]:
    """Titles that share a line with their words, as in “Week 3: cat, dog”, and the rest."""
    labels, rest = [], []
    for line in lines:
        label, colon, words = line.text.partition(":")
        labelled = colon and (is_title_phrase(label) or WORD_COLUMN.fullmatch(label))
        labels += [label] if labelled else []
        rest.append(line._replace(text=words) if labelled else line)
    return labels, rest


def is_title_phrase(text: str) -> bool:
    """Made only of what titles say: Spelling words, Week 3, Unit 4 vocabulary."""
    return (
        " " in text
        and len(text) <= _LONGEST_TITLE
        and bool(_SOUNDS_LIKE_TITLE.search(text))
        and not _TITLE_TALK.sub("", text)
    )


def _is_title(first: Line, rest: Sequence[Line]) -> bool:
    cells = cells_of(first.text)
    if is_numbered(first.text) or is_number(cells[0]) or split_labels([first])[0]:
        return False
    if first.underlined or all(map(is_title_phrase, cells)):
        return True
    if len(rest) > 1 and all(is_numbered(line.text) for line in rest):
        return len(cells) == 1 or _doubt(first)
    below = [cell for line in rest for cell in cells_of(line.text) if not is_number(cell)]
    capitalised = cells[0][0].isupper() and all(cell[0].islower() for cell in below)
    above_rows = len(cells) == 1 and all(len(cells_of(line.text)) > 1 for line in rest)
    set_apart = above_rows or (first.gap_below and not any(line.gap_below for line in rest[:-1]))
    if len(cells) == 1 and WORD_COLUMN.fullmatch(cells[0]):
        return capitalised or set_apart or _doubt(first)
    if any(" " in cell and _SOUNDS_LIKE_TITLE.search(cell) for cell in cells):
        return (len(cells) == 1 and set_apart) or _doubt(first)
    gaps, most_gaps = cells[0].count(" "), max((cell.count(" ") for cell in below), default=0)
    stands_out = capitalised or (cells[0][0].isupper() and gaps > most_gaps)
    if len(cells) == 1 and len(below) > 1 and ((set_apart and stands_out) or gaps > most_gaps + 2):
        return _doubt(first)
    return False


def _doubt(line: Line) -> bool:
    raise RefusalError(
        "Line {number}, {text}, may be a title. If it is, delete it or start it with “# ”. "
        "To hide it in the grid, move it further down the list.",
        **located(line),
    )
