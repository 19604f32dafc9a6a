"""From a word as it is written to the letters that go in cells."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from core.errors import RefusalError
from core.phrases import Phrase, phrase

MAX_WORD_LETTERS = 30
MOST_NAMED = 6

Letters = tuple[str, ...]

# Soft hyphens, zero-width and direction marks, emoji selectors, and an old end-of-file mark.
_INVISIBLE = re.compile(
    "[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3\ufe00-\ufe0f\ufeff]"
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f\x7f\ud800-\udfff]")
_PUNCTUATION = re.compile(r"[\W_]+")
_SYMBOLS = re.compile(r"(?:[^\w\x00-\x7f]|[\uff9e\uff9f])+")
_MOST_SYMBOLS = 200


@dataclass(frozen=True)
class Word:
    listed: str
    """As the list shows it: Ice cream."""
    letters: str
    """As the grid holds it, in capitals even in a lower-case puzzle: ICECREAM."""


def tidy(text: str) -> str:
    """One spelling for text that looks the same, without the characters that cannot be seen."""
    if _BINARY.search(text):
        raise RefusalError("That is binary, not text. Save it as plain text (.txt or .csv).")
    text = _INVISIBLE.sub("", text)
    # Normalising a pile of accents takes time that grows with the square of its height.
    if any(len(run) > _MOST_SYMBOLS for run in _SYMBOLS.findall(text)):
        raise RefusalError(
            "The text has over {most} accents or symbols in a row.", most=_MOST_SYMBOLS
        )
    return unicodedata.normalize("NFKC", text)


def capitals(text: str) -> str:
    return unicodedata.normalize("NFC", text.upper())


def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def split_letters(text: str) -> Letters:
    """One item a cell: a character, with any accents or vowel signs that follow it."""
    if text.isascii():
        return tuple(text)
    letters: list[str] = []
    for character in text:
        if letters and is_mark(character):
            letters[-1] += character
        else:
            letters.append(character)
    return tuple(letters)


def grid_letters(typed: str) -> str:
    """The grid letters of a typed word: capitals, accents kept, gaps and punctuation gone."""
    if typed.isascii() and typed.isalnum():
        return typed.upper()
    text = capitals(unicodedata.normalize("NFKC", _INVISIBLE.sub("", typed)))
    return capitals("".join(letter for letter in split_letters(text) if letter[0].isalnum()))


def unaccented(letters: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", letters) if not unicodedata.combining(c))


def some(names: Iterable[str]) -> str | Phrase:
    """The first few, and how many more there are."""
    names = list(names)
    first, more = ", ".join(names[:MOST_NAMED]), len(names) - MOST_NAMED
    return phrase("{first} and {more:,} more", first=first, more=more) if more > 0 else first


def quote(text: str) -> str:
    """Someone's text, cut short enough for a message."""
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def make_word(listed: str) -> Word:
    letters = grid_letters(listed)
    length = len(split_letters(letters))
    if length < 2:
        raise RefusalError(
            "{word} is too short: a word has two letters or more.", word=quote(listed)
        )
    if length > MAX_WORD_LETTERS or len(listed) > 4 * MAX_WORD_LETTERS:
        raise RefusalError(
            "{word} is too long: a word has at most {most} letters. "
            "Shorten it, or put commas between separate words.",
            word=quote(listed),
            most=MAX_WORD_LETTERS,
        )
    return Word(listed, letters)


def holds_slur(text: str, slurs: frozenset[str]) -> bool:
    parts = {text, *text.split(), *_PUNCTUATION.split(text)}
    return not slurs.isdisjoint(map(grid_letters, parts))
