"""From a word as it is written to the letters that go in cells."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from core.errors import RefusalError
from core.languages.language import LOOK_ALIKES
from core.phrases import Phrase, phrase, phrase_count
from core.text_files import NOT_TEXT

MAX_WORD_LETTERS = 30
MAX_CHARACTERS = 1024 * 1024
MOST_NAMED = 12

Letters = tuple[str, ...]

# Soft hyphens, zero-width and direction marks, emoji selectors, and an old end-of-file mark.
_INVISIBLE = re.compile(
    "[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3\ufe00-\ufe0f\ufeff]"
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f\x7f\ud800-\udfff]")
_PUNCTUATION = re.compile(r"[\W_]+")
_SYMBOLS = re.compile(r"(?:[^\w\x00-\x7f\u2500-\u257f]|[\uff9e\uff9f]){201}")
_GREEK_ACCENTS = re.compile("(?<=[Α-Ω])(\u0308?)[\u0300-\u0307\u0309-\u0345]+")
# Once composed, a Cyrillic letter has a separate accent only to show the stress.
_STRESS_MARKS = re.compile("(?<=[Ѐ-Я])[\u0300\u0301]+")
_CYRILLIC = re.compile("[Ѐ-џ]")
_WORD = re.compile(r"[\w\u0300\u0301]+")
_TO_CYRILLIC = str.maketrans(LOOK_ALIKES | {a.lower(): b.lower() for a, b in LOOK_ALIKES.items()})
# These stay as typed, in “Урок № 5” and “3º ESO”.
_RESPELLED = re.compile("[^№ºª]+")
_TURKISH_LETTERS = re.compile("[ıİğĞ]")


@dataclass(frozen=True, slots=True)
class Word:
    listed: str
    """As the list shows it: Ice cream."""
    letters: str
    """As the grid holds it, in capitals even in a lower-case puzzle: ICECREAM."""
    clue: str = field(default="", kw_only=True)


def tidy(text: str) -> str:
    """One spelling for text that looks the same, without the characters that cannot be seen."""
    if _BINARY.search(text):
        raise RefusalError(NOT_TEXT)
    if text.isascii():
        return text.replace("\x1a", "")
    # Normalising would respell these: ´ as a space with an accent, and ™ as two letters.
    text = _INVISIBLE.sub("", text).replace("´", "’").replace("™", "")
    # Normalising a pile of accents takes time that grows with the square of its height.
    if _SYMBOLS.search(text):
        raise RefusalError("The text has over 200 accents or symbols in a row.")
    # One character can stand for 18, so the result is measured before it is made.
    counts = Counter(text)
    if sum(len(unicodedata.normalize("NFKC", c)) * n for c, n in counts.items()) > MAX_CHARACTERS:
        raise RefusalError("The text has over a million letters once it is spelled out.")
    return _RESPELLED.sub(lambda part: unicodedata.normalize("NFKC", part[0]), text)


def capitals(text: str, *, turkish: bool = False) -> str:
    """Greek and Cyrillic capitals show no stress, and the Turkish capital of i keeps its dot."""
    text = (text.replace("i", "İ") if turkish else text).upper()
    if text.isascii():
        return text
    text = _GREEK_ACCENTS.sub(r"\1", unicodedata.normalize("NFD", text))
    return _STRESS_MARKS.sub("", unicodedata.normalize("NFC", text))


def in_one_script(entry: str) -> str:
    """A Russian keyboard has no stress mark, so молоко is often typed with a Latin ó."""

    def in_cyrillic(word: re.Match[str]) -> str:
        mended = unicodedata.normalize("NFD", word[0]).translate(_TO_CYRILLIC)
        is_cyrillic = _CYRILLIC.search(word[0]) and not re.search("[A-Za-z]", mended)
        return unicodedata.normalize("NFC", mended) if is_cyrillic else word[0]

    return _WORD.sub(in_cyrillic, entry) if _CYRILLIC.search(entry) else entry


def small_letters(text: str, *, turkish: bool = False) -> str:
    return (text.replace("İ", "i").replace("I", "ı") if turkish else text).lower()


def is_turkish(words: Sequence[str]) -> bool:
    """One İstanbul among English words does not make it so."""
    return sum(bool(_TURKISH_LETTERS.search(word)) for word in words) > len(words) / 10


def is_right_to_left(words: Iterable[str]) -> bool:
    sides = [unicodedata.bidirectional(word[0]) in ("R", "AL") for word in words]
    return sum(sides) > len(sides) / 2


def script_of(text: str) -> str:
    """Of its first letter: LATIN, GREEK and so on. Japanese mixes three, which count as one."""
    if text.isascii() and text.isalpha():
        return "LATIN"
    script = unicodedata.name(next(filter(str.isalpha, text), " "), "").partition(" ")[0]
    return "CJK" if script in ("HIRAGANA", "KATAKANA") else script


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
    text = capitals(unicodedata.normalize("NFKC", _INVISIBLE.sub("", typed).replace("№", "")))
    return capitals("".join(letter for letter in split_letters(text) if letter[0].isalnum()))


def unaccented(letters: str) -> str:
    if letters.isascii():
        return letters
    return "".join(c for c in unicodedata.normalize("NFD", letters) if not unicodedata.combining(c))


def joined(parts: Sequence[str | Phrase], separator: str) -> Phrase:
    """Items of a list, or whole sentences. Each is worded by itself."""
    details = {f"n{at}": part for at, part in enumerate(parts)}
    return Phrase(separator.join(f"{{{name}}}" for name in details), details)


def some(names: Iterable[str | Phrase]) -> Phrase:
    """The first few, and how many more there are."""
    names = list(names)
    first, more = joined(names[:MOST_NAMED], ", "), len(names) - MOST_NAMED
    if more <= 0:
        return first
    # Translators: {first} is the start of a list of words, lines or cells.
    return phrase_count(
        "{first} and {count:,} more", "{first} and {count:,} more", more, first=first
    )


def quote(text: str) -> Phrase:
    """Someone's text, cut short enough for a message."""
    # Translators: Your language's quotation marks.
    return phrase("“{text}”", text=f"{text[:40]}…" if len(text) > 40 else text)


def texts_in(said: Phrase) -> Iterator[str]:
    """What a phrase repeats of someone's text, without the bot's own words around it."""
    for detail in said.details.values():
        if isinstance(detail, Phrase):
            yield from texts_in(detail)
        elif isinstance(detail, str):
            yield detail


def make_word(listed: str, *, turkish: bool = False) -> Word:
    return Word(listed, grid_letters(capitals(listed, turkish=turkish)))


def distinct(words: Iterable[Word]) -> tuple[Word, ...]:
    """In alphabetical order. IT'S and ITS have the same letters, so they become one entry."""
    by_letters: dict[str, Word] = {}
    for word in words:
        first = by_letters.setdefault(word.letters, word)
        spellings = first.listed.upper().split(" / ")
        if first is not word and word.listed.upper() not in spellings and len(spellings) < 4:
            by_letters[word.letters] = replace(first, listed=f"{first.listed} / {word.listed}")
    return tuple(sorted(by_letters.values(), key=lambda w: (unaccented(w.letters), w.letters)))


def holds_slur(text: str, slurs: Container[str]) -> bool:
    parts = [text] if text.isalnum() else {text, *text.split(), *_PUNCTUATION.split(text)}
    return any(grid_letters(part) in slurs for part in parts)
