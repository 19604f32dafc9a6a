"""From the text of a list to rows of cells, without markup, bullets and numbering."""

import csv
import html
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from core.errors import RefusalError
from core.wordsearch.letters import tidy

MAX_ENTRIES = 60_000
JUDGED = 200
"""The shape of a list is told from this many of its first rows."""

PAIR_MARK = re.compile(r"-+>|=+>?|[→–—]|--+|(?<!\d):+|:(?!\d)|\s-|(?<=\w)-\s")
_LATIN, _NOT_LATIN = "[A-Za-zÀ-ɏḀ-ỿ]", "[\u0400-\u1cff\u3040-\ud7af]"
NEW_SCRIPT = re.compile(rf"(?<={_LATIN}) (?={_NOT_LATIN})|(?<={_NOT_LATIN}) (?={_LATIN})")
# What follows a word with only a space before it: (a remark), /a sound/, "adj.", or a count.
_TAIL = re.compile(rf"(?<=\w) (?=[(\[]|/\S|[a-z]{{1,4}}\.|[\d.,]+$)|{NEW_SCRIPT.pattern}")
_GAP = re.compile(r" {2,}")

_QUOTED = re.compile(r'(?:^|(?<=[,;\t]))"(?:[^"]++|"")*+"(?=[,;\t]|$)', re.MULTILINE)
_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]{0,200}>", re.IGNORECASE)
_MARKUP = re.compile(
    r"</?[A-Za-z][^<>]{0,200}>|\[sound:[^\[\]]{0,200}\]|\*\*|\{\{c\d+::|\}\}"
    r"|\[([^\[\]]{1,200})\]\([^()\s]{0,300}\)"
)
_ENTITY = re.compile(r"&#?\w{1,10};")
# Excel's separator hint, and the fence of a Markdown code block.
_DIRECTIVE = re.compile(r'"?sep=."?|```\w*')
_UNDERLINE = re.compile(r"[|:\s]*[-=]{3}[-=|:\s]*")
# Not #N/A or #REF!, which are a spreadsheet's errors.
_COMMENT = re.compile(r"(?!#[A-Z/0]+[!?,;\t])(?:#+|//) ?[^\W\d]|#+ \w")
_NUMBER = re.compile(r"[(#]?\d{1,5}(?:[.):\]、]+(?!\d)|\s+[-–—]\s)[ \t]*")
_NEXT_NUMBER = re.compile(r"[\s,;](?=\d{1,3}[.)]\s*[^\W\d])")
_BULLET = re.compile(r"(?:[-*+–]\s+|-(?=\w)|[•·▪◦●○■□☐☑✓\uf0b7]\s*)(?:\[[ xX]\]\s)?|\[[ xX]\]\s")
# These also begin real entries (101 Dalmatians, T. rex), so nearly every line must have one.
_DOUBTFUL_NUMBER = re.compile(r"#?\d+[ -]+(?=\D)|(?:[^\W\d_]|[ivxIVX]+)[.)]\s+|[ox]\s+")
# Inside round brackets nothing separates, so there such marks are swapped for unused characters.
_BRACKETED = re.compile(r"\([^()\t]{0,200}\)")
_MARKS = ",;:=|/-–—"
_STAND_INS = "".join(chr(0xFDD0 + at) for at in range(len(_MARKS)))
_HIDE, _SHOW = str.maketrans(_MARKS, _STAND_INS), str.maketrans(_STAND_INS, _MARKS)


class Divider(Enum):
    """What stands between the cells of a row."""

    NOTHING = auto()
    DELIMITER = auto()
    """As a program writes it: a tab, or a comma with no space after it."""
    TYPED = auto()
    """A comma and a space, or a wide gap."""
    PAIR = auto()
    """A dash, colon or the like, between a word and what is said of it."""
    DOUBTFUL = auto()
    """A space or a hyphen in every line, which may as well be part of the entries."""


@dataclass(slots=True)
class ListRow:
    number: int
    text: str
    opens_block: bool = False
    """It is the first, or comes after an empty line."""
    underlined: bool = False
    cells: Sequence[str] = ()

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class ListRows:
    """A list's lines: those that may hold words, and those that plainly do not."""

    kept: list[ListRow]
    outside: list[ListRow] = field(default_factory=list)
    divider: Divider = Divider.NOTHING
    numbered: bool = False

    def keep(self, rows: list[ListRow]) -> None:
        numbers = {id(row) for row in rows}
        self.outside += [row for row in self.kept if id(row) not in numbers]
        self.kept = rows


def read_rows(text: str, *, whole_lines: bool = False) -> ListRows:
    rows = ListRows(within_limit(_lines(text)))
    rows.keep([row for row in rows.kept if not _COMMENT.match(row.text)] or rows.kept)
    rows.kept = within_limit(part for row in rows.kept for part in _side_by_side(row))
    _strip_numbering(rows)
    rows.divider, mark = (Divider.NOTHING, "") if whole_lines else _divider(rows.kept[:JUDGED])
    cells = 0
    for row in rows.kept:
        row.cells = _split(row.text, mark, once=rows.divider is Divider.PAIR)
        if (cells := cells + len(row.cells)) > 3 * MAX_ENTRIES:
            raise too_long()
    return rows


def within_limit(rows: Iterable[ListRow]) -> list[ListRow]:
    kept = [row for row, _ in zip(rows, range(MAX_ENTRIES + 1), strict=False)]
    if len(kept) > MAX_ENTRIES:
        raise too_long()
    return kept


def too_long() -> RefusalError:
    return RefusalError("The list has over {most:,} entries. Use a shorter one.", most=MAX_ENTRIES)


def as_typed(text: str) -> str:
    return " ".join(text.translate(_SHOW).split())


def share(answers: Iterable[object]) -> float:
    """How many of them are true, from 0 to 1."""
    truths = list(map(bool, answers))
    return sum(truths) / max(1, len(truths))


def _lines(text: str) -> Iterator[ListRow]:
    """Those with a letter or a digit. A quoted cell that spans lines is put on its first."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", tidy(text.replace("\u3000", "\t")))
    text = _QUOTED.sub(lambda cell: cell[0].replace("\n", "\0"), text)
    number, last, gap = 0, None, True
    for match in re.finditer("^.*$", text, re.MULTILINE):
        number += 1
        line = _MARKUP.sub(r"\1", _BREAK.sub(" / ", match[0])).replace("\0", " / ").strip(" ")
        if re.search(r"[^\W_]", line) and not _DIRECTIVE.fullmatch(line):
            line = _BRACKETED.sub(lambda inside: inside[0].translate(_HIDE), line)
            yield (last := ListRow(number, line.removeprefix("|").removesuffix("|"), gap))
            gap = False
        elif last and not gap and _UNDERLINE.fullmatch(line):
            last.underlined = True
        else:
            gap = True
        number += match[0].count("\0")


def _side_by_side(row: ListRow) -> Iterator[ListRow]:
    """A line may hold several numbered entries, or several pairs."""
    parts = [row.text]
    if _NUMBER.match(row.text) and not PAIR_MARK.search(row.text):
        parts = _NEXT_NUMBER.split(row.text, MAX_ENTRIES)
    elif "\t" in row.text:
        pairs = row.text.strip().split("\t", MAX_ENTRIES)
        parts = pairs if all(map(PAIR_MARK.search, pairs)) else parts
    elif row.opens_block:
        pairs = re.split("[;,]", row.text.rstrip(";,"), maxsplit=MAX_ENTRIES)
        parts = pairs if len(pairs) > 2 and all(map(PAIR_MARK.search, pairs)) else parts
    yield from (ListRow(row.number, part.strip()) for part in parts) if parts[1:] else [row]


def _strip_numbering(rows: ListRows) -> None:
    """Where much of a list is numbered or bulleted, the other lines are not part of it."""
    for marker, least in ((_NUMBER, 0.3), (_BULLET, 0.3), (_DOUBTFUL_NUMBER, 0.7)):
        marked = [row for row in rows.kept if marker.match(row.text)]
        others = [row for row in rows.kept if not marker.match(row.text)]
        if (
            marked
            and all(map(_is_instruction, marked))
            and share(map(_is_instruction, others)) < 0.5
            and others[1:]
        ):
            rows.keep(others)
        elif len(marked) > 1 and len(marked) >= least * len(rows.kept) and not rows.numbered:
            rows.keep(marked)
            rows.numbered = True
        elif marker is _DOUBTFUL_NUMBER:
            break
        for row in marked:
            row.text = marker.sub("", row.text, count=1)


def _is_instruction(row: ListRow) -> bool:
    return row.text.count(" ") > 3 and not (
        PAIR_MARK.search(row.text) or re.search("[\t,;(]", row.text)
    )


def _divider(rows: Sequence[ListRow]) -> tuple[Divider, str | re.Pattern[str]]:
    """The mark that the most lines have. Among equals, a tab, or else the first in the line."""
    texts = [_QUOTED.sub("x", row.text[:2000]) for row in rows]
    if len(texts) < 2:
        return Divider.NOTHING, ""

    def rank(mark: str | re.Pattern[str]) -> tuple[float, float]:
        found = [re.search(re.escape(mark) if isinstance(mark, str) else mark, t) for t in texts]
        position = sum(match.start() for match in found if match) / max(1, sum(map(bool, found)))
        if mark in ("\t", "|") and share(found) > 0.5:
            return 2, -position
        return round(share(found), 1), -position

    marks: list[str | re.Pattern[str]] = ["\t", "|", ";", ",", PAIR_MARK, _GAP]
    mark = max(marks, key=rank)
    if mark is _GAP and rank(PAIR_MARK)[0] >= rank(_GAP)[0]:
        mark = PAIR_MARK
    if rank(mark)[0] > 0.5:
        if mark is PAIR_MARK:
            return Divider.PAIR, mark
        typed = mark is _GAP or (mark == "," and share(re.search(r",\S", t) for t in texts) < 0.5)
        return (Divider.TYPED if typed else Divider.DELIMITER), mark
    # A glossary may have an example sentence or two under each entry.
    between = [text for text in texts if not PAIR_MARK.search(text)]
    if rank(PAIR_MARK)[0] >= 0.3 and share(text.count(" ") > 3 for text in between) > 0.5:
        return Divider.PAIR, PAIR_MARK
    if rank(_TAIL)[0] > 0.5:
        return Divider.PAIR, _TAIL
    for joiner in " -":
        if texts[2:] and not rank(",")[0] and _may_divide([text.split(joiner) for text in texts]):
            return Divider.DOUBTFUL, re.compile(joiner)
    return Divider.NOTHING, ""


def _may_divide(lines: Sequence[Sequence[str]]) -> bool:
    """Every line has parts. Names have capitals, and phrases share words: the, to, shark."""
    ends = min(len({parts[end].lower() for parts in lines}) for end in (0, -1))
    names = share(len(parts) < 4 and parts[-1].istitle() for parts in lines)
    return share(parts[1:] for parts in lines) >= 0.9 and ends > 0.7 * len(lines) and names < 0.5


def _split(text: str, mark: str | re.Pattern[str], *, once: bool) -> list[str]:
    if not mark:
        return [text]
    if not isinstance(mark, str):
        cells = mark.split(text, 1 if once else 3 * MAX_ENTRIES)
    elif '"' not in text:
        cells = text.split(mark, 3 * MAX_ENTRIES)
    else:
        try:
            cells = next(csv.reader([text], delimiter=mark, skipinitialspace=True, strict=True))
        except csv.Error:  # Quotes that do not pair are text.
            cells = text.split(mark, 3 * MAX_ENTRIES)
    while cells and not cells[-1].strip():
        cells.pop()
    return [cell.strip() for cell in cells]
