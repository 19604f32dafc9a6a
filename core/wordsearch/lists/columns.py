"""Whether a list is a table, and which of its columns hold the words and the clues."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import mean

from core.errors import RefusalError
from core.wordsearch.letters import quote, script_of, some
from core.wordsearch.lists.entries import has_letters, read_entries, trim, word_count
from core.wordsearch.lists.headings import Heading, judge_header
from core.wordsearch.lists.known_words import KnownWords
from core.wordsearch.lists.rows import JUDGED, Divider, ListRow, ListRows, as_typed, share

MOST_COLUMNS = 60
_MOST_TITLE_ROWS = 6


class Column:
    """What one column's first cells are like."""

    def __init__(self, index: int, name: str, rows: Sequence[ListRow]) -> None:
        self.index, self.name = index, trim(name)
        self.cells = cells = [cell for row in rows if (cell := row.cell(index))]
        self.is_text = len(cells) >= 0.5 * len(rows) and share(map(has_letters, cells)) > 0.5
        lengths = [word_count(cell) for cell in cells] or [0]
        self.length = mean(lengths)
        """In words."""
        self.is_phrases = len(cells) > 1 and (
            share(length > 2 for length in lengths) >= 0.6
            or (len(cells) > 3 and share(length > 1 for length in lengths) >= 0.8)
        )
        is_codes = self.length <= 3 and share(any(map(str.isdecimal, c)) for c in cells) > 0.8
        self.is_labels = is_codes or (len(cells) > 3 and len(set(cells)) <= len(cells) / 2)
        self.script = Counter(map(script_of, cells or [""])).most_common(1)[0][0]


@dataclass
class Table:
    columns: list[Column]
    """Those that hold text."""
    known: KnownWords
    header: Heading
    start: int
    """The place of its first row, header included. The rows above are its title."""
    is_plain: bool
    """Its columns are alike and have no header, so each cell is simply a word."""
    in_doubt: bool
    """Its columns may as well be alike."""

    def word_column(self, asked: str) -> Column:
        if asked:
            return self._asked(asked)
        named = [column for column in self.columns if self.known.names_words(column.name)]
        least = min((c.length for c in self.columns if not c.is_labels), default=0)
        short = [column for column in self.columns if column.length <= max(3, 1.5 * least)]
        likely = [c for c in short if not c.is_labels and not self.known.names_clues(c.name)]
        return (named or likely or short or self.columns)[0]

    def clue_column(self, words: Column) -> Column | None:
        """The one that is named so, or else the next full one that is not labels: noun, verb."""
        others = [c for c in self.columns if c is not words and not c.is_labels]
        full = 0.9 * len(words.cells)
        others.sort(key=lambda c: (len(c.cells) < full, c.index < words.index))
        return min(others, key=lambda c: not self.known.names_clues(c.name), default=None)

    def odd_rows(self, rows: Sequence[ListRow]) -> list[ListRow]:
        """Those that may be a second header, a heading between the rows, or a total."""
        if len(rows) < 4:
            return []
        judged = rows[:JUDGED]
        kinds = Counter(p for r in judged for p in enumerate(map(_kind, r.cells[:MOST_COLUMNS])))
        usual = {at: kind for (at, kind), n in kinds.items() if kind and n >= 0.75 * len(judged)}

        def unusual(row: ListRow) -> list[str]:
            return [kind for at in usual if (kind := _kind(row.cell(at))) != usual[at]]

        odd = [row for row in rows if sum(map(has_letters, row.cells)) < 2 and unusual(row)]
        odd += [row for row in (rows[0], rows[-1]) if any(unusual(row))]
        # As “Topic: Winter” is above “snow - white flakes”.
        colons = [row for row in judged if _has_colon_after_first_cell(row)]
        odd += colons if colons == [rows[0]] else []
        top = rows[: 2 if self.header is Heading.NO else 1]
        verdict = judge_header(top[-1], judged[len(top) :], self.known, by_shape=not top[1:])
        is_header = verdict is Heading.YES
        return [*(top if is_header else ()), *odd, *(rows[-1:] if _is_sum(rows) else ())]

    def _asked(self, asked: str) -> Column:
        for column in self.columns:
            if asked.casefold() in (column.name.casefold(), str(column.index + 1)):
                return column
        raise RefusalError(
            "The list has no column {name} with words in it. Choose one of: {columns}.",
            name=quote(asked),
            columns=some(as_typed(c.name)[:40] or str(c.index + 1) for c in self.columns),
        )


def find_table(rows: ListRows, asked: str, known: KnownWords) -> Table | None:
    """`asked` is a column's name or number, or empty. A name says that there is a header."""
    judged = rows.kept[:JUDGED]
    widths = Counter(len(row.cells) for row in judged if row.cells[1:])
    if not widths:
        return None
    width = widths.most_common(1)[0][0]
    named = [at for at, row in enumerate(judged[:_MOST_TITLE_ROWS]) if _has_name(row, asked)]
    start = named[0] if named else _first_row(judged, width)
    first, *rest = judged[start:]
    header = Heading.YES if named else Heading.NO
    if rest and not named and not rows.numbered and rows.divider is not Divider.DOUBTFUL:
        header = judge_header(first, rest, known, by_shape=rows.divider is not Divider.PAIR)
    header = Heading.NO if header is Heading.MAYBE and asked else header
    names, body = (ListRow(0, ""), [first, *rest]) if header is Heading.NO else (first, rest)
    body = [row for row in body if row.cells[1:]] or body
    every = [Column(i, names.cell(i), body) for i in range(min(max(widths), MOST_COLUMNS))]
    columns = [c for c in every if c.is_text or (c.name and any(map(has_letters, c.cells)))]
    if not columns:
        return None
    regular = share(len(row.cells) == width for row in body) >= 0.8
    # Numbers before each column of words count them: 1, apple, 4, river.
    counted = len(columns) > 1 and all(c.index % 2 and every[c.index - 1].cells for c in columns)
    alike = len({(c.is_phrases, c.script) for c in columns}) == 1
    alike = alike and not any(c.is_labels for c in columns)
    pairs = len(columns) <= 2 and regular and not counted
    sure = header is not Heading.NO or not alike or len(columns) == 1
    if rows.divider is Divider.DOUBTFUL:
        return Table(columns, known, header, start, is_plain=not pairs, in_doubt=True)
    if rows.divider is Divider.PAIR:
        # “Fruit: apple, pear” may be a word with its translations, or a label with its words.
        groups = share(len(read_entries(cell)[0]) > 1 for cell in columns[-1].cells) > 0.8
        return Table(columns, known, header, start, is_plain=False, in_doubt=groups and not sure)
    if sure or (pairs and rows.divider is Divider.DELIMITER):
        return Table(columns, known, header, start, is_plain=False, in_doubt=False)
    # An export with three columns alike may be “cat,gato,chat” as well as a block of words.
    exported = regular and rows.divider is Divider.DELIMITER and not counted
    in_doubt = len(body) > 2 and (pairs or exported)
    return Table(
        columns, known, header, start, is_plain=not (pairs and in_doubt), in_doubt=in_doubt
    )


def _kind(cell: str) -> str:
    return script_of(cell) if has_letters(cell) else cell and "NUMBER"


def _has_colon_after_first_cell(row: ListRow) -> bool:
    return row.text.removeprefix(row.cell(0)).lstrip().startswith(":")


def _is_sum(rows: Sequence[ListRow]) -> bool:
    """A number in the last row is the sum of those above it."""
    columns = ([row.cell(at) for row in rows] for at in range(len(rows[-1].cells[:MOST_COLUMNS])))
    numbers = ([int(cell[:9]) for cell in c] for c in columns if all(map(str.isdecimal, c)))
    return any(sum(above) == last > max(above) for *above, last in numbers)


def _has_name(row: ListRow, asked: str) -> bool:
    names = [trim(cell).casefold() for cell in row.cells[:MOST_COLUMNS]]
    return has_letters(asked) and asked.casefold() in names


def _first_row(rows: Sequence[ListRow], width: int) -> int:
    """A title has fewer cells than the table, or one text merged across them."""
    top = enumerate(rows[:_MOST_TITLE_ROWS])
    return next((at for at, row in top if len([*groupby(row.cells)]) >= min(width, 3)), 0)
