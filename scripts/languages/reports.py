"""Lists for a reviewer: the words most likely to be wrongly common, or wrongly missing."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from statistics import median

from core.languages.language import ENGLISH, Language
from core.languages.trie import tier_of, words_of
from core.tiers import Tier
from data.bundled import languages
from scripts.languages.frequencies import counted, zipf
from scripts.languages.recipe import folder_of, recipe_of
from scripts.languages.source_words import LONGEST, SHORTEST, source_words
from scripts.languages.sources import spellings_in
from scripts.word_lists import read_list

# In Zipf, where 1 is ten times as frequent.
_MUCH_MORE = 0.5
# Below this Zipf, most of what wordfreq met is names and slips.
_LEAST_COMPOUND = 2.0


class Doubts:
    """Why a word's frequency may belong to something else. wordfreq keeps no capitals, so a name
    shows only in a list that has it, or in being about as frequent in other languages."""

    def __init__(self, language: Language) -> None:
        self._language = language

    def described(self, spelling: str) -> str:
        return " ".join([spelling, *(f"[{doubt}]" for doubt in self.about(spelling))])

    def about(self, spelling: str) -> list[str]:
        written = spelling.casefold()
        own = zipf(counted(self._language.code).get(written, 0))
        abroad = {
            code: zipf(counted(code, "small").get(written, 0))
            for code in languages.codes()
            if code != self._language.code
        }
        doubts = {
            "English": abroad.get(ENGLISH, 0) > own + _MUCH_MORE,
            "name": written in self._names,
            "international": median(abroad.values()) > max(own - 2 * _MUCH_MORE, 0),
        }
        return [doubt for doubt, holds in doubts.items() if holds]

    @cached_property
    def _names(self) -> frozenset[str]:
        recipe, met = recipe_of(self._language.code), counted(self._language.code)
        listed = (name for source in recipe.name_lists for name in spellings_in(source, met))
        names = (name.casefold() for name in listed if not name.islower())
        return source_words(self._language, recipe).names.union(names)


def short_words(language: Language) -> Iterator[str]:
    """Every word of three letters, and the common ones of four."""
    doubts, lexicon = Doubts(language), language.lexicon
    groups = {
        f"3 letters, {tier.name}": [w for w, its in words_of(lexicon.words, 3) if its is tier]
        for tier in Tier
    }
    groups["4 letters, common"] = [
        word for word, _ in words_of(lexicon.common, 4) if len(word) == 4
    ]
    for heading, words in groups.items():
        yield f"# {heading}"
        yield ", ".join(doubts.described(language.spelling(word)) for word in words)


def doubtful_words(language: Language) -> Iterator[str]:
    """Every common word that has a doubt, grouped by its doubts."""
    doubts = Doubts(language)
    groups: dict[str, list[str]] = {}
    for word, _ in words_of(language.lexicon.common):
        if found := doubts.about(spelling := language.spelling(word)):
            groups.setdefault(", ".join(found), []).append(spelling)
    for heading, words in sorted(groups.items()):
        yield f"# {heading}"
        yield " ".join(words)


def missing_words(language: Language, count: int) -> Iterator[str]:
    """The most frequent spellings that are not common words, apart from absent ones that a source
    knows as names."""
    doubts, lexicon = Doubts(language), language.lexicon
    dropped = read_list(folder_of(language.code) / "review" / "dropped.txt", language, "").words
    left_out = dropped | lexicon.rude | lexicon.slurs
    playable = re.compile(f"[{language.alphabet}]{{{SHORTEST},{LONGEST}}}")

    def uncommon(*, accepted: bool) -> Iterator[str]:
        for spelling in filter(str.isalpha, counted(language.code)):
            word = language.fold(spelling)
            tier = tier_of(lexicon.words, word)
            if word in left_out or not playable.fullmatch(word) or bool(tier) != accepted:
                continue
            if not (tier.is_common if tier else "name" in doubts.about(spelling)):
                yield doubts.described(spelling)

    yield "# Accepted but not common, the most frequent first"
    yield ", ".join(islice(uncommon(accepted=True), count))
    yield "# Absent, the most frequent first"
    yield ", ".join(islice(uncommon(accepted=False), 2 * count))


def missing_compounds(language: Language) -> Iterator[str]:
    """Absent spellings that are two common words, perhaps with a letter between them, the most
    frequent first. Many are names, such as Rosenberg, which no rule can tell from the rest."""
    lexicon = language.lexicon

    def is_compound(word: str) -> bool:
        return any(
            tier_of(lexicon.common, word[:cut]) and tier_of(lexicon.common, word[cut + joint :])
            for cut in range(SHORTEST, len(word))
            for joint in (0, 1)
        )

    names = source_words(language, recipe_of(language.code)).names
    for spelling, share in counted(language.code).items():
        if zipf(share) >= _LEAST_COMPOUND and spelling.isalpha() and spelling not in names:
            word = language.fold(spelling)
            absent = not tier_of(lexicon.words, word) and word not in lexicon.slurs
            if absent and len(word) <= LONGEST and is_compound(word):
                yield spelling
