"""Word lists as people bring them: what was read, from where, and what was left out."""

from dataclasses import dataclass, replace
from itertools import product

from core.errors import RefusalError
from core.phrases import Phrase, phrase
from core.wordsearch.letters import Word, quote, some, texts_in
from core.wordsearch.lists.columns import MOST_COLUMNS, Column, Table, find_table
from core.wordsearch.lists.documents import ListFile
from core.wordsearch.lists.entries import SEPARATOR, has_letters, read_entries, trim
from core.wordsearch.lists.headings import Heading, judge_titles
from core.wordsearch.lists.rows import MAX_ENTRIES, Divider, ListRow, as_typed, is_prose, read_rows
from core.wordsearch.lists.sieve import Sieve
from core.wordsearch.puzzle_language import PuzzleLanguage

MAX_WORDS = 200
EVERY_CELL, WHOLE_LINES, FULL_ROWS = "all", "lines", "full"
"""What `column` may be besides a name or a number."""

_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


@dataclass(frozen=True)
class WordList:
    words: tuple[Word, ...]
    """Each once, in alphabetical order, so that the order typed does not change the puzzle."""
    origin: Phrase | None = None
    """How many words were read, and from where."""
    notes: tuple[Phrase, ...] = ()
    """Everything that was left out."""
    doubts: tuple[Phrase, ...] = ()
    """Where the words are only a guess. Each names its line and the `column` that settles it."""
    choices: tuple[tuple[Phrase, str], ...] = ()
    """The other ways to read it, each with its value for `column`."""


def parse_list(source: str | ListFile, language: PuzzleLanguage, column: str = "") -> WordList:
    file = source if isinstance(source, ListFile) else ListFile("", source)
    reader = _Reader(file, language, column.strip())
    read = reader.read()
    if read.doubts and reader.may_be_phrases:
        whole = _Reader(file, language, WHOLE_LINES).read()
        return replace(whole, doubts=read.doubts, choices=read.choices)
    return read


class _Reader:
    """One reading of one list: which lines and cells hold its words, and what is in doubt."""

    def __init__(self, file: ListFile, language: PuzzleLanguage, column: str) -> None:
        self._file, self._language, self._known = file, language, language.known
        self._way = column.lower() if column.lower() in (EVERY_CELL, WHOLE_LINES) else ""
        self._column = "" if self._way or column.lower() == FULL_ROWS else column
        self._is_settled = bool(column)
        # A name says that the list has headings, and a number that it has none.
        self._only_full = has_letters(column)
        self._rows = read_rows(file.text, whole_lines=self._way == WHOLE_LINES)
        self._sieve = Sieve(language)
        self.may_be_phrases = False
        """Every line has two parts, which are likelier “polar bear” than “apple pomme”."""
        self._notes = list(file.notes)
        self._doubts: list[Phrase] = []
        self._choices: list[tuple[Phrase, str]] = []

    def read(self) -> WordList:
        table = find_table(self._rows, self._column, self._known)
        column = None
        if table and not self._way and (self._column or not table.is_plain):
            column = self._read_column(table)
            self.may_be_phrases = self._rows.divider is Divider.DOUBTFUL
        else:
            self._read_cells(table)
        if table:
            self._offer_columns(table)
        words, left_out = self._sieve.sift(self._rows.outside)
        if len(self._sieve.long) > max(2, len(words) / 6):
            # Translators: `column` is an option's name, and stays English.
            advice = phrase(
                "Many lines are too long to hide, so others may hold more than a word too. "
                "Put = between each word and its meaning, or set `column` to {column} to go on.",
                column=column.index + 1 if column else EVERY_CELL,
            )
            self._doubt(self._sieve.long[0], advice)
        origin = _origin(self._file.name, column, len(words))
        doubts = () if self._is_settled else tuple(self._doubts[:3])
        choices = tuple(self._choices) if table or self._doubts else ()
        # Columns, choices and doubts quote the list.
        shown = [*self._notes, *(label for label, _ in choices), *doubts, origin]
        if any(self._language.holds_slur(text) for said in shown for text in texts_in(said)):
            raise RefusalError("The list or its name holds a slur. Remove it.")
        return WordList(words, origin, (*self._notes, *left_out), doubts, choices)

    def _read_column(self, table: Table) -> Column:
        rows, first = self._rows, self._rows.kept[table.start]
        words = table.word_column(self._column)
        clues = table.clue_column(words)
        self._drop_header(table)
        # A page may have the table twice, side by side: Word, Meaning, Word, Meaning.
        name = "" if self._column.isdecimal() else words.name
        twins = [c for c in table.columns if c is words or (name and c.name == name)]
        # A row of one cell is a word with no clue, unless it is a title or an example sentence.
        titles = judge_titles(rows.kept, self._known, from_table=False)
        sure = [rows.kept[at] for at, verdict in titles.items() if verdict is Heading.YES]
        rows.drop(row for row in sure if not row.cells[1:])
        rows.drop(row for row in rows.kept if not any(row.cell(twin.index) for twin in twins))
        rows.drop(row for row in rows.kept if not row.cells[1:] and is_prose(row.cells[0]))
        if table.header is Heading.MAYBE:
            self._doubt_header(first, words.name)
        self._weigh_odd_rows(table.odd_rows(rows.kept), words)
        # The last column may have commas of its own.
        runs_on = clues and clues is table.columns[-1] and clues.index > words.index
        width = MOST_COLUMNS if runs_on and clues and not clues.name else 1
        for row, twin in product(rows.kept, twins):
            start = twin.index + clues.index - words.index if clues else len(row.cells)
            clue, *rest = row.cells[start : start + width] or [""]
            clue = ", ".join([clue, *filter(has_letters, rest)])
            self._sieve.add(row, row.cell(twin.index), clue)
        if others := [_name(c, sample=True) for c in table.columns if c not in twins]:
            self._notes.append(phrase("Columns left out of the grid: {names}.", names=some(others)))
        return words

    def _weigh_odd_rows(self, odd: list[ListRow], words: Column) -> None:
        if self._only_full:
            self._rows.drop(odd)
        elif odd:
            # Translators: "It" is a line of the list. `column` and full stay English.
            advice = phrase(
                "It is unlike the other rows, as a heading or a total is. Set `column` to full "
                "to leave out such rows, or to {number} to keep them.",
                number=words.index + 1,
            )
            self._doubt(odd[0], advice)
            self._choices.append((phrase("Without rows that are unlike the rest"), FULL_ROWS))

    def _read_cells(self, table: Table | None) -> None:
        rows = self._rows
        if table and table.header is Heading.YES:
            self._drop_header(table)
        elif not rows.numbered and self._way != WHOLE_LINES:
            self._drop_titles(table)
        lines = [row for row in rows.kept if has_letters(row.text)]
        alone = len(lines) == 1 and not rows.numbered and rows.kept[0].text != "1"
        for row in rows.kept:
            if self._way == WHOLE_LINES:
                self._sieve.add_whole(row, trim(row.text))
                continue
            text = "\t".join(row.cells)
            label, colon, rest = text.partition(":")
            if colon and not SEPARATOR.search(label) and (alone or len(read_entries(rest)[0]) > 1):
                self._sieve.remarks.append(as_typed(label + colon))
                text = rest
            if alone and not SEPARATOR.search(text.strip()):
                text = text.replace(" ", "\t")
            elif (alone or "," in row.text) and not self._way:
                text = self._without_conjunction(row, self._sieve.without_asides(text))
            self._sieve.add(row, text)

    def _drop_header(self, table: Table) -> None:
        """Leave out the header, what is above it, and its repeats further down."""
        rows = self._rows.kept[table.start :]
        header = None if table.header is Heading.NO else {*rows[0].cells, ""}
        self._rows.keep([row for row in rows if {*row.cells, ""} != header])

    def _drop_titles(self, table: Table | None) -> None:
        rows = self._rows
        from_table = self._file.name.lower().endswith(_SPREADSHEETS)
        titles = judge_titles(rows.kept, self._known, from_table=from_table)
        dropped = {at for at, verdict in titles.items() if verdict is Heading.YES}
        names = [trim(row.text).casefold() for row in rows.kept[:6]]
        if has_letters(self._column) and not table and self._column.casefold() in names:
            dropped |= set(range(names.index(self._column.casefold()) + 1))
        elif self._column not in ("", "1"):
            raise RefusalError("The list has only one column, so leave the column option out.")
        for at in titles.keys() - dropped:
            name = trim(rows.kept[at].text)
            self._doubt_header(rows.kept[at], name)
            self._choices.append((phrase("Without {title}", title=quote(name)), name))
            # A phone gives the first word of any list a capital, so one word is likely an entry.
            if (" " in name or self._known.names_words(name)) and not self._is_settled:
                dropped.add(at)
        if Heading.MAYBE in titles.values():
            self._choices.append((phrase("With the first line"), EVERY_CELL))
        rows.keep([row for at, row in enumerate(rows.kept) if at not in dropped] or rows.kept)

    def _without_conjunction(self, row: ListRow, text: str) -> str:
        """A list that is written as a sentence has one before its last word."""
        *others, last = SEPARATOR.split(text.rstrip(", \t"), MAX_ENTRIES)
        match = self._known.conjunction.search(last)
        if not match or not others or any(map(self._known.conjunction.search, others)):
            return text
        if last[: match.start()].strip():
            entry = quote(trim(last))
            # Translators: `column` and all stay English.
            advice = phrase(
                "{entry} may be two words. If so, put a comma between them. "
                "If it is one entry, set `column` to all.",
                entry=entry,
            )
            self._doubt(row, advice)
            self._choices.append((phrase("Keep {entry} whole", entry=entry), EVERY_CELL))
        self._sieve.remarks.append(match[0].strip())
        return "\t".join([*others, last[: match.start()], last[match.end() :]])

    def _offer_columns(self, table: Table) -> None:
        for column in table.columns if table.columns[1:] else ():
            sample = ", ".join(as_typed(cell)[:30] for cell in column.cells[:3])
            label = phrase("Column {name}: {sample}…", name=_name(column), sample=sample)
            by_name = table.header is Heading.MAYBE and column.name
            self._choices.append((label, by_name or str(column.index + 1)))
        if table.columns[1:]:
            self._choices.append((phrase("Every column"), EVERY_CELL))
        if self._rows.divider in (Divider.DOUBTFUL, Divider.PAIR):
            self._choices.append((phrase("Each line as one entry"), WHOLE_LINES))
        if table.in_doubt and self._rows.kept:
            # Translators: "It" is a line of the list. `column`, all and lines stay English.
            advice = phrase(
                "It may hold several words, or a word and its meaning. Set `column` to 1 for the "
                "first of each line, to all for every word, or to lines to keep each line whole."
            )
            self._doubt(self._rows.kept[0], advice)

    def _doubt_header(self, row: ListRow, name: str) -> None:
        # Translators: "It" is a line of the list. `column` stays English.
        advice = phrase(
            "It may be a heading. If it is, set `column` to {name}. If not, set `column` to 1.",
            name=quote(name),
        )
        self._doubt(row, advice)

    def _doubt(self, row: ListRow, advice: Phrase) -> None:
        at, line = row.number, quote(as_typed(row.text))
        # Translators: {at} is a number, {line} a quotation and {advice} a whole sentence.
        doubt = phrase("Line {at} is {line}. {advice}", at=at, line=line, advice=advice)
        self._doubts.append(doubt)


def _origin(file_name: str, column: Column | None, count: int) -> Phrase:
    facts: dict[str, str | int | Phrase] = {"file": quote(file_name), "count": count}
    facts["column"] = _name(column) if column else ""
    if file_name and column:
        return phrase("Words read from column {column} of {file}: {count:,}.", **facts)
    if file_name:
        return phrase("Words read from {file}: {count:,}.", **facts)
    if column:
        return phrase("Words read from column {column} of your list: {count:,}.", **facts)
    return phrase("Words read from your list: {count:,}.", count=count)


def _name(column: Column, *, sample: bool = False) -> str | Phrase:
    if column.name:
        return quote(as_typed(column.name))
    if not sample:
        return str(column.index + 1)
    # Translators: A column's number, and its first cell.
    return phrase(
        "{number} ({sample})", number=column.index + 1, sample=quote(as_typed(column.cells[0]))
    )
