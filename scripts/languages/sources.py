"""Reads each kind of word list. Words come in lower case, and names with a capital."""

import gzip
import unicodedata
from collections.abc import Container, Iterable, Iterator
from pathlib import Path

from core.tiers import Tier
from scripts.languages.hunspell import Affixes
from scripts.languages.packages import unpacked
from scripts.languages.recipe import WordSource

_SCOWL_LEVELS = {
    Tier.BASIC: 20,
    Tier.COMMON: 35,
    Tier.FAMILIAR: 50,
    Tier.UNUSUAL: 70,
    Tier.RARE: 80,
}
# OpenCorpora's tags for people, firms and brands; and for abbreviations and misspellings.
_NAME_TAGS = {"Name", "Surn", "Patr", "Orgn", "Trad"}
_NO_WORD_TAGS = {"Abbr", "Init", "Erro", "Dist"}


def spellings_in(source: WordSource, met: Container[str]) -> Iterable[str]:
    """`met` holds the spellings that wordfreq met."""
    path = unpacked(source) / source.path
    match source.kind:
        case "hunspell":
            rules, entries = (path.with_suffix(end).read_text("utf-8") for end in (".aff", ".dic"))
            return Affixes(rules).words(
                entries, source.skip_flags, met if source.skip_obscure else None
            )
        case "pymorphy":
            return _pymorphy_spellings(path)
        case "tanglet":
            return tanglet_spellings(gzip.decompress(path.read_bytes()).decode())
        case _:
            return path.read_text("utf-8").splitlines()


def tanglet_spellings(text: str) -> Iterator[str]:
    """A line is a word in capitals, then its spellings if they are not just its lower case.
    These are game lists, with no names: a first capital is a German noun's."""
    for line in text.splitlines():
        word, *spellings = line.split()
        yield from (each.lower() for each in spellings or [word.lower()] if each[1:].islower())


def _pymorphy_spellings(path: Path) -> Iterator[str]:
    from pymorphy3.opencorpora_dict.wrapper import Dictionary

    dictionary = Dictionary(str(path))
    for word, (paradigm, form) in dictionary.words.iteritems():
        tags = dictionary.build_tag_info(paradigm, form).grammemes
        if tags & _NO_WORD_TAGS:
            yield word.upper()
        else:
            # An adjective made from a place's name is an ordinary word.
            yield word.title() if tags & _NAME_TAGS or {"Geox", "NOUN"} <= tags else word


def scowl_words(source: WordSource) -> dict[str, Tier]:
    """SCOWL's lower-case words, in capitals and without accents, graded by its own levels."""
    words: dict[str, Tier] = {}
    paths = list((unpacked(source) / source.path).glob("*-words.*"))
    for tier, top_level in _SCOWL_LEVELS.items():
        for path in paths:
            if int(path.suffix[1:]) > top_level or tier < _best_tier(path.name.partition("-")[0]):
                continue
            text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8").replace("ø", "o"))
            for word in text.encode("ascii", "ignore").decode().split():
                if len(word) > 1 and word.isalpha() and word.islower():
                    words.setdefault(word.upper(), tier)
    return words


def _best_tier(variety: str) -> Tier:
    """Variant spellings and regional words are accepted, but are never common words."""
    if variety in {"english", "american", "british"}:
        return Tier.BASIC
    return Tier.UNUSUAL if variety.startswith("australian") else Tier.FAMILIAR
