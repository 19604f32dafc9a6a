"""Applies a language's review lists to the words of its sources."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from core.languages.language import Language
from core.languages.trie import tier_of
from core.tiers import Tier
from scripts.languages.source_words import SourceWords
from scripts.word_lists import Listed, read_list, spell_out, tiered_lines

# A part of speech, of one letter, begins the gloss that an added English word has.
_GLOSS = re.compile(r" [a-z] .*")


@dataclass(frozen=True, slots=True)
class Review:
    """The changes to make to the sources' tries, where None takes a word out."""

    words: dict[str, Tier | None]
    spellings: dict[str, Tier | None]
    rude: Listed
    slurs: Listed
    sensitive: Listed


def review(folder: Path, language: Language, source: SourceWords) -> Review:
    """Adds, retiers, drops, and then marks the offensive words: a later step overrules."""
    language = replace(language, lexicon=source)
    playable = re.compile(f"[{language.alphabet}]+")
    tiers: dict[str, Tier | None] = {}
    written: dict[str, str] = {}

    def graded_words(name: str) -> Iterator[tuple[str, str, Tier]]:
        for tier, line in tiered_lines(folder / name):
            for family in _GLOSS.sub("", line).split():
                for spelling in spell_out(family):
                    word = language.fold(spelling)
                    if not (spelling.isalpha() and playable.fullmatch(word)):
                        raise SystemExit(f"{folder / name}: no tiles can spell {spelling}.")
                    yield word, spelling, tier

    def spell_if_new(word: str, spelling: str) -> None:
        if not tier_of(source.words, word):
            written.setdefault(word, spelling)

    for word, spelling, tier in graded_words("added.txt"):
        tiers[word] = min(tier, tiers.get(word) or tier_of(source.words, word) or tier)
        written.setdefault(word, spelling)
    for word, spelling, tier in graded_words("retiered.txt"):
        tiers[word] = tier
        spell_if_new(word, spelling)
    known = source.text + "".join(f"{word}\n" for word in tiers)
    dropped, rude, slurs, sensitive = (
        read_list(folder / f"{name}.txt", language, known)
        for name in ("dropped", "rude", "slurs", "sensitive")
    )
    gone = dropped.words
    for words in [*rude.matches.values(), *slurs.matches.values()]:
        words.difference_update(gone)
    tiers |= dict.fromkeys(gone)
    tiers |= dict.fromkeys(filter(playable.fullmatch, rude.words), Tier.RUDE)
    tiers |= dict.fromkeys(slurs.words)
    for word, spelling in rude.written.items():
        spell_if_new(word, spelling if spelling.isalpha() else word)

    spellings: dict[str, Tier | None] = {}
    for word, kept in tiers.items():
        old = language.spelling(word)
        new = written.get(word, old) if kept else word
        if new != old:
            spellings |= {old: None, new: Tier.BASIC if new != word else None}
    return Review(tiers, spellings, rude, slurs, sensitive)
