"""The headers, titles and little words of every language, since a list may mix languages."""

import re
from collections.abc import Iterable, Sequence

from core.languages.language import ListWords
from core.wordsearch.lists.entries import trim


class KnownWords:
    """Shape cannot tell “english,spanish” from “apple,manzana”, so the usual headers are known."""

    def __init__(self, languages: Sequence[ListWords]) -> None:
        self._words = _any_of(each.word_headers for each in languages)
        self._clues = _any_of(each.clue_headers for each in languages)
        self._languages = _any_of(each.language_headers for each in languages)
        self._titles = _any_of((each.titles for each in languages), r"\b(?:{})\b")
        self._sheets = _any_of(each.sheet_headings for each in languages)
        self.conjunction = _any_of((each.conjunctions for each in languages), r"(?:^|\s)(?:{})\s")
        short = "|".join(re.escape(word) for each in languages for word in each.abbreviations)
        # Alone and with no dot it may be meant as an entry, as in a list of Unix folders.
        self.abbreviation = re.compile(
            rf"(?<![\w.'’-])(?:{short})(?:\.|(?= \w))|(?<=\w) (?:{short})(?![\w'’-])\.?"
        )

    def names_words(self, cell: str) -> bool:
        return bool(self._words.fullmatch(trim(cell)))

    def names_clues(self, cell: str) -> bool:
        return bool(self._clues.fullmatch(trim(cell)))

    def names_a_column(self, cell: str) -> bool:
        names_language = bool(self._languages.fullmatch(cell))
        return names_language or self.names_words(cell) or self.names_clues(cell)

    def names_a_list(self, text: str) -> bool:
        return bool(self._titles.search(text)) or self.names_words(text)

    def heads_a_sheet(self, line: str) -> bool:
        words = re.findall(r"\w+", line)
        return any(self.names_words(word) or self._sheets.fullmatch(word) for word in words)


def _any_of(lists: Iterable[Iterable[str]], around: str = "{}") -> re.Pattern[str]:
    words = sorted({re.escape(word).replace(r"\*", r"\w*") for each in lists for word in each})
    return re.compile(around.format("|".join(words)), re.IGNORECASE)
