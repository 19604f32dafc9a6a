"""One value for all that differs between languages."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from gettext import NullTranslations

from core.languages.lexicon import Lexicon
from core.languages.trie import FIRST_LETTER_BIT, ROOT, TIER_BITS

ENGLISH = "en"
# Latin capitals, and the Cyrillic ones that look just the same.
LOOK_ALIKES = dict(zip("ABCEHIJKMOPSTXY", "АВСЕНІЈКМОРЅТХУ", strict=True))

_APOSTROPHES = re.compile("['’‘ʼ]")
# Combining marks are not \w, and some scripts cannot do without them.
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")


def upper(text: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFKC", text).upper())


def written_words(text: str) -> list[str]:
    return _WORD.findall(_APOSTROPHES.sub("", text))


@dataclass(frozen=True, slots=True)
class Box:
    """The dice of one size of board, and what a good roll of them yields."""

    # Each die's faces: a letter each, or else parted by commas.
    dice: tuple[str, ...]
    # A dealt board has a common word at least this long.
    long_word: int
    # For each density, the fewest common words that a dealt board has.
    fewest_common: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class ListWords:
    """What a list or a puzzle sheet holds besides its words. A * stands for any ending."""

    # Above a table's columns.
    word_headers: tuple[str, ...]
    clue_headers: tuple[str, ...]
    language_headers: tuple[str, ...]
    # Anywhere in the title of a list, or in a heading on a puzzle sheet.
    titles: tuple[str, ...]
    sheet_headings: tuple[str, ...]
    # Before the last word of a list that is written as a sentence.
    conjunctions: tuple[str, ...]
    # Beside a word in a textbook, in small letters and without a last dot: etc, sth.
    abbreviations: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Language:
    """A language's letters, dice and words. Games store its `code`, and workers are sent that."""

    code: str
    # In the language itself, so that its speakers find it in any menu.
    name: str
    # Discord's codes for it.
    locales: tuple[str, ...]
    # The letters that tiles can bear.
    alphabet: str
    # Letters that are played as others, such as Ä as AE. Any other accent is simply dropped.
    folds: Mapping[str, str]
    # Tiles that always bear a second letter, such as Q as QU.
    pairs: Mapping[str, str]
    # What people say in one word while they play.
    remarks: frozenset[str]
    # What its lists were saved in before UTF-8, the likeliest first. Each further one makes the
    # guess worse for the others: beside KOI8-R, Windows's Cyrillic capitals are misread.
    encodings: tuple[str, ...]
    list_words: ListWords
    thousands_mark: str
    decimal_mark: str
    # With the space before it, if it takes one.
    percent_mark: str
    # Words around a time of day that add nothing to it, such as "at" and "o'clock".
    before_time: tuple[str, ...]
    after_time: tuple[str, ...]
    # By the board's side.
    boxes: Mapping[int, Box]
    # For a word search's spare cells. Commoner letters are there several times.
    filler: str
    lexicon: Lexicon
    read_catalogue: Callable[[], NullTranslations]

    @cached_property
    def catalogue(self) -> NullTranslations:
        """The translations of all that the bot says."""
        return self.read_catalogue()

    def fold(self, text: str) -> str:
        """The text as it is played: capitals and digits alone, with only the alphabet's accents."""
        if text.isascii() and text.isalnum():
            return text.upper()
        return "".join(map(self._fold_letter, upper(text)))

    def words_in(self, text: str) -> list[str]:
        """The folded words in order, repeats included."""
        return [folded for word in written_words(text) if (folded := self.fold(word))]

    def spelling(self, word: str) -> str:
        """A folded word as it is written."""
        trie = self.lexicon.spellings
        paths = [(word, "", ROOT)]
        while paths:
            rest, written, node = paths.pop()
            mask = trie.masks[node]
            if not rest and mask & TIER_BITS:
                return written
            for letter, bit, folded in self._written_letters.get(rest[:1], ()):
                if mask & bit and rest.startswith(folded):
                    child = trie.first_child[node] + (mask & (bit - FIRST_LETTER_BIT)).bit_count()
                    paths.append((rest[len(folded) :], written + letter, child))
        return word

    @cached_property
    def _written_letters(self) -> dict[str, list[tuple[str, int, str]]]:
        """The spellings' letters with their bits and folds, by the first letter of the fold."""
        letters: dict[str, list[tuple[str, int, str]]] = {}
        for letter, bit in self.lexicon.spellings.letter_bits.items():
            folded = self.fold(letter)
            letters.setdefault(folded[0], []).append((letter, bit, folded))
        return letters

    def _fold_letter(self, letter: str) -> str:
        if letter in self.alphabet:
            return letter
        bare = self.folds.get(letter) or unicodedata.normalize("NFD", letter)
        return "".join(filter(str.isalnum, bare))
