"""The words that a list may not hold, and those that a grid never spells by accident."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from core.languages.language import Language
from core.languages.trie import tier_of

_HEAD = 4


@dataclass(frozen=True)
class Slurs:
    """A language's own, and English's unless they are its ordinary words: the French RETARD."""

    language: Language
    english: Language

    def __contains__(self, letters: object) -> bool:
        lexicon, word = self.language.lexicon, self.language.fold(str(letters))
        if word in lexicon.slurs:
            return True
        return word in self.english.lexicon.slurs and tier_of(lexicon.words, word) is None


class RudeWords:
    """Folded words to look for in a grid. With a `language`, an accent does not disguise one."""

    def __init__(self, words: Iterable[str] = (), language: Language | None = None) -> None:
        self._language = language
        self.words = frozenset(_with_long_letters(words, language.folds if language else {}))
        self.longest = max(map(len, self.words), default=0)
        self._heads = re.compile(_pattern(sorted({word[:_HEAD] for word in self.words}), "(?={})"))
        self._sorted = sorted(self.words)
        self._plain = lru_cache(maxsize=256)(self._plain_letter)

    def plain(self, cells: Sequence[str]) -> str:
        """One character for each cell, as these words spell it. An empty cell is a space."""
        text = "".join([cell or " " for cell in cells])
        if text.isascii() and len(text) == len(cells):
            return text
        return "".join(map(self._plain, cells))

    def likely_starts(self, text: str) -> list[int]:
        """Few places in a grid begin like a rude word, so only those need reading any further."""
        return [match.start() for match in self._heads.finditer(text)]

    def starting(self, text: str) -> Iterator[str]:
        """The words that the text begins with."""
        words, at = self._sorted, 0
        for length in range(1, len(text) + 1):
            at = bisect_left(words, start := text[:length], at)
            if at == len(words) or not words[at].startswith(start):
                return
            if words[at] == start:
                yield start

    def _plain_letter(self, cell: str) -> str:
        folded = self._language.fold(cell) if self._language else cell
        return next((each for each in (folded, cell) if len(each) == 1), " ")


def _pattern(heads: list[str], rest: str = "{}") -> str:
    """Matches any of the sorted heads. Each letter is tried once: CA(?:CA|GA), not CACA|CAGA.

    `rest` wraps what follows the first letter. As a lookahead, it lets matches overlap.
    """
    if not heads:
        return "(?!)"
    if not heads[0]:
        return ""
    branches = (
        re.escape(letter) + rest.format(_pattern([head[1:] for head in group]))
        for letter, group in groupby(heads, itemgetter(0))
    )
    return f"(?:{'|'.join(branches)})"


def _with_long_letters(words: Iterable[str], folds: Mapping[str, str]) -> set[str]:
    """A letter that is folded to two has one cell where accents are kept: MOESE is also MÖSE."""
    spellings = set(words)
    for letter, folded in folds.items():
        spellings |= {word.replace(folded, letter) for word in spellings if folded in word}
    return spellings
