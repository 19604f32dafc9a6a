"""From the text of a list to rows of cells, without markup, bullets and numbering."""

import csv
import html
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cache
from itertools import dropwhile, islice, pairwise

from core.errors import RefusalError
from core.phrases import phrase_count
from core.wordsearch.letters import tidy

MAX_ENTRIES = 60_000
JUDGED = 200
"""The shape of a list is told from this many of its first rows."""

# Symbols with a space on each side count too, unless they join words or bracket them.
PAIR_MARK = re.compile(
    r"-+>|=+>?|[→–—~<>]|--+|//+|(?<!\d):+|:(?!\d)|\s-|(?<=\w)-\s"
    r"|(?<=\w) [^\w\s&+,;|/.!?()\[\]'’\"]+ (?=\w)"
)
_LATIN, _NOT_LATIN = "[A-Za-zÀ-ɏḀ-ỿ]", "[\u0400-\u1cff\u3040-\ud7af]"
NEW_SCRIPT = re.compile(rf"(?<={_LATIN}) (?={_NOT_LATIN})|(?<={_NOT_LATIN}) (?={_LATIN})")
# What follows a word with only a space before it: (a remark), “a sense”, /a sound/, adj., a count.
_TAIL = re.compile(rf"(?<=[\w*]) (?=[(\[\"“«`]|/\S|[a-z]{{1,4}}\.|[\d.,]+$)|{NEW_SCRIPT.pattern}")
_GAP = re.compile(r" {2,}| / | ?(?<!\.)\.{3,}+ ?(?=\w)")
_TABS_BEFORE_A_PAIR = re.compile(r"(?<!\t)\t++ *+(?=[:=] )")  # They only line it up.
_SYMBOL = re.compile(r"(?<=\w)[#$%@^]++(?=\w)")
_PROSE = re.compile(r"^:|(?<![^\s,;])(?:[^\s,;]++ ){4}|^(?=.*\w \w).*[.!?]\W?$")

_QUOTED = re.compile(r'(?:^|(?<=[,;\t]))"(?:[^"]++|"")*+"(?=[,;\t]|$)', re.MULTILINE)
_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]{0,200}>", re.IGNORECASE)
_CELL_END = re.compile(r"</t[dh]>", re.IGNORECASE)
_MARKUP = re.compile(
    r"</?[A-Za-z][^<>]*+>|\[sound:[^\[\]]{0,200}\]|\*\*|\{\{c\d+::|\}\}"
    r"|\[([^\[\]]{1,200})\]\([^()\s]{0,300}\)"
)
_ENTITY = re.compile(r"&#?\w{1,10};")
# Excel's separator hint, and the fence of a Markdown code block.
_DIRECTIVE = re.compile(r'"?sep=."?|```\w*')
# Anki's header says which columns hold its own records: ids, decks and tags.
_ANKI_COLUMN = re.compile(r"^#\w+ column: ?([1-9]\d?)\s*$", re.MULTILINE)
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

    def drop(self, rows: Iterable[ListRow]) -> None:
        dropped = set(map(id, rows))
        self.keep([row for row in self.kept if id(row) not in dropped])


def read_rows(text: str, *, whole_lines: bool = False) -> ListRows:
    rows = ListRows(within_limit(_lines(text)))
    rows.keep([row for row in rows.kept if not _COMMENT.match(row.text)] or rows.kept)
    _keep_tables(rows)
    rows.kept = within_limit(part for row in rows.kept for part in _side_by_side(row))
    stacked = not whole_lines and _join_stacked(rows)
    _strip_numbering(rows)
    rows.divider, mark = (Divider.NOTHING, "") if whole_lines else _divider(rows.kept[:JUDGED])
    rows.divider = Divider.TYPED if stacked else rows.divider
    records = {int(column) for column in _ANKI_COLUMN.findall(text[:1000])}
    cells = 0
    for row in rows.kept:
        split = _split(row.text, mark, once=rows.divider is Divider.PAIR)
        row.cells = [cell for column, cell in enumerate(split, 1) if column not in records]
        if (cells := cells + len(row.cells)) > 3 * MAX_ENTRIES:
            raise too_long()
    return rows


def within_limit(rows: Iterable[ListRow]) -> list[ListRow]:
    kept = list(islice(rows, MAX_ENTRIES + 1))
    if len(kept) > MAX_ENTRIES:
        raise too_long()
    return kept


def too_long() -> RefusalError:
    return RefusalError(
        phrase_count(
            "The list has over {count:,} entry. Use a shorter one.",
            "The list has over {count:,} entries. Use a shorter one.",
            MAX_ENTRIES,
        )
    )


def as_typed(text: str) -> str:
    return " ".join(text.translate(_SHOW).split())


def share(answers: Iterable[object]) -> float:
    """How many of them are true, from 0 to 1."""
    truths = list(map(bool, answers))
    return sum(truths) / max(1, len(truths))


def is_prose(text: str) -> bool:
    """A sentence or a definition, and not a word, a phrase or a row of them."""
    return bool(_PROSE.search(text[:400]))


def _lines(text: str) -> Iterator[ListRow]:
    """Those with a letter or a digit. A quoted cell that spans lines is put on its first."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    text = re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", tidy(text.replace("\u3000", "\t")))
    text = _QUOTED.sub(lambda cell: cell[0].replace("\n", "\0"), text)
    number, last, gap = 0, None, True
    for match in re.finditer("^.*$", text, re.MULTILINE):
        number += 1
        line = _CELL_END.sub("|", _BREAK.sub(" / ", match[0]))
        line = _MARKUP.sub(r"\1", line).replace("\0", " / ").strip(" ")
        if re.search(r"[^\W_]", line) and not _DIRECTIVE.fullmatch(line):
            line = _BRACKETED.sub(lambda inside: inside[0].translate(_HIDE), line)
            line = line.removeprefix("|").removesuffix("|")
            yield (last := ListRow(number, line, gap, underlined="</th>" in match[0]))
            gap = False
        elif last and not gap and _UNDERLINE.fullmatch(line):
            last.underlined = True
        else:
            gap = True
        number += match[0].count("\0")


def _keep_tables(rows: ListRows) -> None:
    """Where much of a page is in Markdown tables, they are its list, under the first header."""
    ruled = list(dropwhile(lambda row: not row.underlined, (r for r in rows.kept if "|" in r.text)))
    if len(ruled) > 0.3 * len(rows.kept):
        rows.keep([row for row in ruled if row is ruled[0] or not row.underlined])


def _side_by_side(row: ListRow) -> Iterator[ListRow]:
    """A line may hold several numbered entries, or several pairs."""
    parts = [row.text]
    if _NUMBER.match(row.text) and not PAIR_MARK.search(row.text):
        parts = _NEXT_NUMBER.split(row.text, MAX_ENTRIES)
    for mark in "\t;," if row.opens_block else "\t":
        pairs = row.text.strip(mark).split(mark, MAX_ENTRIES)
        if len(pairs) > (1 if mark == "\t" else 2) and (
            all(map(PAIR_MARK.search, pairs))
            or (mark == ";" and all(pair.count(",") + pair.count("\t") == 1 for pair in pairs))
        ):
            parts = pairs
            break
    yield from (ListRow(row.number, part.strip()) for part in parts) if parts[1:] else [row]


def _join_stacked(rows: ListRows) -> bool:
    """Where each word has its meaning on the line below, the two become one row."""
    lines = rows.kept
    in_twos = share(row.opens_block != at % 2 for at, row in enumerate(lines)) == 1
    heads = [*pairwise(lines)]
    wordier = share(a.text.count(" ") < b.text.count(" ") for a, b in heads[::2])
    in_twos = (in_twos and all("," not in r.text for r in lines)) or (
        wordier > 0.8 and len(heads) > 8
    )
    heads = heads[::2] if in_twos else [(a, b) for a, b in heads if not is_prose(a.text)]
    cut = re.compile(rf"[\t,;|]|  |{PAIR_MARK.pattern}")
    pairs = [(a, b) for a, b in heads if (in_twos or is_prose(b.text)) and not cut.search(a.text)]
    if len(pairs) < max(3, 0.7 * len(heads)):
        return False
    rows.keep([row for pair in pairs for row in pair])
    rows.kept = [replace(word, text=f"{word.text}\t{below.text}") for word, below in pairs]
    return True


def _strip_numbering(rows: ListRows) -> None:
    """Where much of a list is numbered or bulleted, the other lines are not part of it."""
    for marker, least in ((_NUMBER, 0.3), (_BULLET, 0.3), (_DOUBTFUL_NUMBER, 0.7)):
        marked = [row for row in rows.kept if marker.match(row.text)]
        others = [row for row in rows.kept if not marker.match(row.text)]
        are_steps = share(map(_is_instruction, marked)) == 1
        if are_steps and others[1:] and share(map(_is_instruction, others)) < 0.5:
            rows.keep(others)
        elif len(marked) > 1 and len(marked) >= least * len(rows.kept) and not rows.numbered:
            rows.keep(marked)
            rows.numbered = True
        elif marker is _DOUBTFUL_NUMBER:
            break
        for row in marked:
            row.text = marker.sub("", row.text, count=1)


def _is_instruction(row: ListRow) -> bool:
    return row.text.count(" ") > 3 and not re.search(f"[\t,;(]|{PAIR_MARK.pattern}", row.text)


def _divider(rows: Sequence[ListRow]) -> tuple[Divider, str | re.Pattern[str]]:
    """The mark that the most lines have. Among equals, a tab, or else the first in the line."""
    texts = [_TABS_BEFORE_A_PAIR.sub(" ", _QUOTED.sub("x", row.text[:2000])) for row in rows]
    if len(texts) < 2:
        return Divider.NOTHING, ""

    @cache
    def rank(mark: str | re.Pattern[str]) -> tuple[float, float]:
        pattern = re.compile(re.escape(mark)) if isinstance(mark, str) else mark
        found = list(map(pattern.search, texts))
        position = sum(match.start() for match in found if match) / max(1, sum(map(bool, found)))
        if mark in ("\t", "|") and share(found) > 0.5:
            return 2, -position
        return round(share(found), 1), -position

    marks: list[str | re.Pattern[str]] = ["\t", "|", ";", ",", PAIR_MARK, _GAP, _SYMBOL]
    mark = max(marks, key=rank)
    if mark is _GAP and rank(PAIR_MARK)[0] >= rank(_GAP)[0]:
        mark = PAIR_MARK
    if rank(mark)[0] > 0.5 and mark is not PAIR_MARK:
        typed = mark is _GAP or (mark == "," and share(re.search(r",\S", t) for t in texts) < 0.5)
        return (Divider.TYPED if typed else Divider.DELIMITER), mark
    # A glossary may have an example sentence or two under each entry.
    between = [text for text in texts if not PAIR_MARK.search(text)]
    if rank(PAIR_MARK)[0] > (0.25 if share(map(is_prose, between)) > 0.5 else 0.5):
        return Divider.PAIR, PAIR_MARK
    if share(_TAIL.search(" ".join(text.split()[:4])) for text in texts) > 0.5:
        return Divider.PAIR, _TAIL
    for joiner in " -":
        lines = [text.split(joiner) for text in texts]
        if sum(map(len, lines)) > 5 and not rank(",")[0] and _may_divide(lines):
            return Divider.DOUBTFUL, re.compile(joiner)
    return Divider.NOTHING, ""


def _may_divide(lines: Sequence[Sequence[str]]) -> bool:
    """Every line has parts. Names have capitals, and phrases share words: the, to, shark."""
    ends = min(len({parts[end].lower() for parts in lines}) for end in (0, -1))
    names = share(len(parts) < 4 and parts[-1].istitle() for parts in lines)
    has_two = share(parts[1:] for parts in lines) >= 0.9
    # One Latin letter is an article, as in “o gato”. One Chinese character may be a word.
    begins_with_word = share(re.search(r"\w\w|[^\0-ɏ]", parts[0]) for parts in lines) > 0.5
    return has_two and begins_with_word and ends > 0.7 * len(lines) and names < 0.5


def _split(text: str, mark: str | re.Pattern[str], *, once: bool) -> list[str]:
    if not mark:
        return [text]
    most = 1 if once else 3 * MAX_ENTRIES
    cells = text.split(mark, most) if isinstance(mark, str) else mark.split(text, most)
    if isinstance(mark, str) and '"' in text:
        with suppress(csv.Error):  # Quotes that do not pair are text.
            cells = next(csv.reader([text], delimiter=mark, skipinitialspace=True, strict=True))
    while cells and not cells[-1].strip():
        cells.pop()
    return [cell.strip() for cell in cells]
