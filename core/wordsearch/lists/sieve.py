"""Sorts a list's entries into words and what cannot be hidden, all of which it names."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from core.errors import RefusalError
from core.phrases import Phrase, phrase, phrase_count
from core.wordsearch.letters import (
    MAX_WORD_LETTERS,
    Word,
    distinct,
    in_one_script,
    is_turkish,
    quote,
    some,
    split_letters,
    texts_in,
)
from core.wordsearch.lists.asides import split_asides
from core.wordsearch.lists.entries import has_letters, read_entries
from core.wordsearch.lists.rows import MAX_ENTRIES, ListRow, as_typed, too_long
from core.wordsearch.puzzle_language import PuzzleLanguage

MAX_CLUE = 200
_ENDINGS = re.compile(r"(?<=\w{4})(?=/\w{1,3}\b(?!-))")  # As in “noster/tra/trum”.
_PART_OF_SPEECH = re.compile(r"\W*[a-z]{1,4}\.\W*")


class Sieve:
    """Takes the cells that hold words. Each entry ends up among the words or in a note."""

    def __init__(self, language: PuzzleLanguage) -> None:
        self._language = language
        self._entries: list[tuple[int, str, str]] = []
        """The line, the entry and its clue."""
        self.remarks: list[str] = []
        self._short: list[str] = []
        self.long: list[ListRow] = []
        self._repeats: list[str] = []
        self._slur_lines: list[str] = []

    def add(self, row: ListRow, cell: str, clue: str = "") -> None:
        cell, *endings = _ENDINGS.split(cell, 1) if clue else [cell]
        entries, remarks = read_entries(self.without_asides(cell))
        clue = "" if _PART_OF_SPEECH.fullmatch(clue) else as_typed(clue).strip("/: ")
        if len(clue) > MAX_CLUE:
            clue = f"{clue[: MAX_CLUE - 1].rsplit(' ', 1)[0]}…"
        for entry in entries:
            self.add_whole(row, entry, clue)
        self.remarks += remarks + list(map(as_typed, endings))

    def without_asides(self, text: str) -> str:
        if not text.isalnum():
            text, asides = split_asides(text, self._language)
            self.remarks += asides
        return text

    def add_whole(self, row: ListRow, entry: str, clue: str = "") -> None:
        self._entries.append((row.number, in_one_script(entry), clue))
        if len(self._entries) > MAX_ENTRIES:
            raise too_long()

    def sift(self, outside: Iterable[ListRow]) -> tuple[tuple[Word, ...], list[Phrase]]:
        """The words, and the notes. `outside` holds the lines that were not read for words."""
        words = distinct(self._words())
        lines = [as_typed(row.text[:200]) for row in sorted(outside, key=lambda row: row.number)]
        left_out = [lines, self.remarks, self._short, self.long, self._repeats, self._slur_lines]
        notes = self._notes(lines) if any(left_out) else []
        if not words and (self._short or self.long or self._slur_lines):
            raise RefusalError(
                # Translators: {note} is a whole sentence.
                phrase_count(
                    "The list has no words of 2 to {count} letter. {note}",
                    "The list has no words of 2 to {count} letters. {note}",
                    MAX_WORD_LETTERS,
                    note=notes[-1],
                )
            )
        if not words:
            raise RefusalError(
                "The list has no words. Give one a line, or put commas between them."
            )
        return words, notes

    def _notes(self, lines: Iterable[str]) -> list[Phrase]:
        slur_lines = some(self._slur_lines)
        notes = [
            phrase("Lines left out: {text}.", text=self._named(lines)),
            # Translators: Remarks in a list, such as the "(adj.)" of "brave (adj.)".
            phrase("Left out beside the words: {text}.", text=self._named(self.remarks)),
            phrase("Too short to hide: {text}.", text=self._named(self._short)),
            phrase("Too long to hide: {text}.", text=self._named(row.text for row in self.long)),
            phrase("Listed more than once: {text}.", text=self._named(self._repeats)),
            # It may be an everyday word in the list's own language, like the French TARD.
            phrase("Left out as a slur in English, on line: {text}.", text=slur_lines)
            if self._language.is_default
            else phrase("Left out as a slur, on line: {text}.", text=slur_lines),
        ]
        return [note for note in notes if any(texts_in(note))]

    def _words(self) -> Iterator[Word]:
        turkish = is_turkish([entry for _, entry, _ in self._entries])
        seen: set[tuple[str, str]] = set()
        for line, entry, clue in self._entries:
            if not has_letters(entry):
                # A number up to the length of the list counts or numbers it.
                if not (entry.isdecimal() and len(entry) < 6 and int(entry) <= len(self._entries)):
                    self.remarks.append(entry)
                continue
            word = self._language.word(entry[: 4 * MAX_WORD_LETTERS], clue, turkish=turkish)
            length = len(split_letters(word.letters))
            if self._language.holds_slur(entry[: 4 * MAX_WORD_LETTERS]):
                self._slur_lines.append(str(line))
            elif length < 2:
                self._short.append(entry)
            elif length > MAX_WORD_LETTERS or word.listed != entry:
                self.long.append(ListRow(line, entry))
            elif (entry.upper(), word.letters) in seen:
                self._repeats.append(entry)
            else:
                seen.add((entry.upper(), word.letters))
                yield replace(word, clue="") if clue and self._language.holds_slur(clue) else word

    def _named(self, texts: Iterable[str]) -> Phrase:
        shown = some(map(quote, dict.fromkeys(texts)))
        if any(self._language.holds_slur(text) for text in texts_in(shown)):
            raise RefusalError("A heading or remark in the list holds a slur. Remove it.")
        return shown
