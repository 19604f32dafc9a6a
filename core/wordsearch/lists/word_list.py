"""Word lists as people bring them."""

from collections.abc import Iterable
from dataclasses import dataclass

from core.errors import RefusalError
from core.phrases import Phrase, phrase
from core.wordsearch.letters import Word, holds_slur, make_word, quote, some, unaccented
from core.wordsearch.lists.columns import WordColumn, glossary, headed_table
from core.wordsearch.lists.entries import Line, cells_of, is_number, read_entries, read_lines, trim
from core.wordsearch.lists.headings import split_headings, split_labels, split_titles

MAX_WORDS = 200


@dataclass(frozen=True)
class WordList:
    words: tuple[Word, ...]
    """Each once, in alphabetical order, so that the order typed does not change the puzzle."""
    notes: tuple[Phrase, ...] = ()


def parse_list(text: str, slurs: frozenset[str] = frozenset()) -> WordList:
    table = _read_table(list(read_lines(text)))
    entries = table.entries
    spellings = [entry for entry in entries if entry and not is_number(entry)]
    if not spellings:
        raise RefusalError("The list has no words. Give one a line, or put commas between them.")
    for position, spelling in enumerate(spellings, 1):
        if holds_slur(spelling, slurs):
            raise RefusalError(
                "Word {number} of the list holds a slur. Remove it.", number=position
            )
    words = distinct(make_word(spelling) for spelling in dict.fromkeys(spellings))
    # A number up to the length of the list counts or numbers it. Any other may have been meant.
    counts = {str(number) for number in range(len(spellings) + 1)}
    numbers = [e for e in entries if is_number(e) and (e.lstrip("0") or "0") not in counts]
    notes = [table.note] if table.note else []
    if skipped := table.headings + numbers:
        shown = some(quote(" ".join(entry.split())) for entry in skipped)
        if any(holds_slur(entry, slurs) for entry in skipped):
            raise RefusalError("A heading of the list holds a slur. Remove it.")
        notes.insert(0, phrase("Left out as headings or bare numbers: {entries}.", entries=shown))
    return WordList(words, tuple(notes))


def distinct(words: Iterable[Word]) -> tuple[Word, ...]:
    """One word for each run of grid letters, spelled as it first was, in alphabetical order."""
    first: dict[str, Word] = {}
    for word in words:
        first.setdefault(word.letters, word)
    return tuple(
        first[key] for key in sorted(first, key=lambda letters: (unaccented(letters), letters))
    )


def _read_table(lines: list[Line]) -> WordColumn:
    headings, lines = split_headings(lines)
    table = headed_table(lines) or _unheaded(lines)
    return table._replace(headings=headings + table.headings)


def _unheaded(lines: list[Line]) -> WordColumn:
    titles, lines = split_titles(lines)
    count = ""
    if len(lines) > 1 and trim(lines[0].text).isdecimal():
        count, lines = trim(lines[0].text), lines[1:]
    labels, lines = split_labels(lines)
    titles += labels
    if lines and count != "1" and (table := glossary(lines)):
        return table._replace(headings=titles)
    entries = [count, *read_entries([line.text for line in lines], whole=count == "1")]
    # Translations look just like two words a line.
    paired = len(lines) > 2 and all(
        sum(not is_number(cell) for cell in cells_of(line.text)) == 2 for line in lines
    )
    note = phrase("Both columns are in the grid. For one only, put “word, notes” above them.")
    return WordColumn(entries, titles, note if paired else None)
