"""Telling a list's titles and column headers from its words, by how unlike the rest they are."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from operator import le

from core.wordsearch.letters import script_of
from core.wordsearch.lists.entries import SEPARATOR, has_letters, trim, word_count
from core.wordsearch.lists.known_words import KnownWords
from core.wordsearch.lists.rows import JUDGED, ListRow, share

_NUMBERED_TITLE = re.compile(r"(?:^|\s)[#№]?\d+\w?\b")
_SENTENCE = re.compile(r"(?:[^\s,;]+ ){3}[^\t]*[.!?]")
_BLOCK = 12


class Heading(Enum):
    NO = auto()
    MAYBE = auto()
    YES = auto()


def judge_header(
    first: ListRow, rows: Sequence[ListRow], known: KnownWords, *, by_shape: bool = True
) -> Heading:
    """Whether the first row of a table names its columns."""
    names = [cell for cell in first.cells if has_letters(cell)]
    # In “fiets, de” above “tafel, de”, DE is an article and not a language.
    others = [row for row in rows if row.cells != first.cells]
    usual = [
        cell
        for at, cell in enumerate(first.cells)
        if known.names_a_column(cell) and share(row.cell(at) == cell for row in others) < 0.25
    ]
    if first.underlined or (usual and 2 * len(usual) >= len(names)):
        return Heading.YES
    if not (by_shape and rows[1:]) or any(c.isdecimal() or word_count(c) > 4 for c in first.cells):
        return Heading.NO
    every = [[cell for row in rows if (cell := row.cell(at))] for at in range(len(first.cells))]
    full = [pair for pair in zip(first.cells, every, strict=True) if len(pair[1]) >= len(rows) / 2]
    named = [(name, cells) for name, cells in full if has_letters(name)]
    cased = share(_other_case(*pair) for pair in named) * all(n[0].isupper() for n in names)
    if cased == 1 or (full and not full[0][0]) or any(_is_unlike(*pair) for pair in named):
        return Heading.YES
    # Codes such as “eng,uz” are shorter than any other row.
    short = [all(len(cell) < 4 for cell in row.cells) for row in (first, *rows)]
    is_codes = short[0] and share(short[1:]) < 0.1
    if cased or is_codes or any(_stands_out(*pair) for pair in named):
        return Heading.YES if usual else Heading.MAYBE
    return Heading.NO


def _is_unlike(name: str, cells: Sequence[str]) -> bool:
    is_numbered = _NUMBERED_TITLE.search(name) and not any(map(_NUMBERED_TITLE.search, cells))
    return bool(is_numbered) or share(script_of(cell) == script_of(name) for cell in cells) < 0.1


def _stands_out(name: str, cells: Sequence[str]) -> bool:
    """One word above phrases, a name as in a program, or out of step with labels or an order."""
    low = [cell.casefold() for cell in cells]
    return (
        (word_count(name) == 1 and share(word_count(cell) > 2 for cell in cells) >= 0.9)
        or ("_" in name and not any("_" in cell for cell in cells))
        or (len(set(low)) < len(low) / 4 and name.casefold() not in low)
        or (len(low) > 5 and share(map(le, low, low[1:])) > 0.9 and name.casefold() > max(low[:3]))
    )


def judge_titles(
    rows: Sequence[ListRow], known: KnownWords, *, from_table: bool
) -> dict[int, Heading]:
    """The rows of a plain list that are or may be titles, by their place in `rows`."""
    titles: dict[int, Heading] = {}
    stems: set[str] = set()
    blocks = sum(row.opens_block for row in rows)
    spaced_out = blocks - 1 > 0.6 * (len(rows) - 1)
    few_sentences = share(_SENTENCE.fullmatch(row.text) for row in rows[:JUDGED]) < 0.34
    for at, row in enumerate(rows):
        text = row.text.rstrip(",;\t ")
        stem = re.sub(r"\d+", "0", text) if stems else ""
        below = rows[at + 1 : at + _BLOCK]
        is_marked = row.underlined or text.endswith(":") or "___" in text
        if is_marked or stem in stems or (few_sentences and _SENTENCE.fullmatch(text)):
            titles[at] = Heading.YES
        elif not at or (row.opens_block and not spaced_out) or titles.get(at - 1) is Heading.YES:
            block = takewhile(lambda each: spaced_out or not each.opens_block, below[2:])
            verdict = _judge_title(
                text, [*below[:2], *block], known, marked=blocks > 1 and not spaced_out
            )
            if verdict is Heading.MAYBE and from_table and known.names_words(text):
                verdict = Heading.YES
            if verdict is Heading.YES or (verdict is Heading.MAYBE and len(titles) == at):
                titles[at] = verdict
        elif known.names_a_list(text) and _other_case(text, [each.text for each in below]):
            # What stands right above a header is the title of the list.
            first = 0 if at < 3 and " " not in text else at
            titles |= dict.fromkeys(range(first, at + 1), Heading.YES)
        if at in titles and _NUMBERED_TITLE.search(text):
            stems.add(re.sub(r"\d+", "0", text))
    return titles


def _judge_title(
    text: str, below: Sequence[ListRow], known: KnownWords, *, marked: bool
) -> Heading:
    """`marked` says that empty lines divide the list, so a title is likely where they end."""
    cells = [cell for row in below for cell in map(trim, SEPARATOR.split(row.text, 20)) if cell]
    parts = [part for part in SEPARATOR.split(text, 20) if trim(part)]
    if len(cells) < 2 or not has_letters(text) or len(parts) > 3 or (":" in text and parts[1:]):
        return Heading.NO
    words = trim(text).split()
    is_numbered = words[1:] and _NUMBERED_TITLE.search(text)
    if is_numbered and share(map(_NUMBERED_TITLE.search, cells)) < 0.34:
        return Heading.YES if trim(text)[0].isalpha() else Heading.NO
    if parts[1:]:
        return Heading.NO
    other_case = _other_case(trim(text), cells)
    longer = len(words) - max(len(cell.split()) for cell in cells)
    above_rows = len(cells) >= 2 * len(below)
    if known.names_a_list(text):
        if other_case or marked or above_rows or (words[1:] and text[0].isupper()):
            return Heading.YES
        return Heading.NO if words[1:] else Heading.MAYBE
    if (marked or above_rows) and (other_case or (longer > 0 and text[0].isupper())):
        return Heading.YES if other_case or below[0].opens_block else Heading.MAYBE
    alone = other_case and len(cells) > 3 and len({cell[0].isupper() for cell in cells}) == 1
    return Heading.MAYBE if alone or (longer > 2 and len(cells) > 2) else Heading.NO


def _other_case(name: str, cells: Sequence[str]) -> bool:
    """Capitalised above small letters, or in capitals where the rest is not, or the reverse."""
    if not name[:1].isupper():
        return False
    lower, upper = share(cell[0].islower() for cell in cells), share(map(str.isupper, cells))
    return lower > 0.6 or (upper < 0.1 and len(name) > 3 if name.isupper() else upper > 0.9)
