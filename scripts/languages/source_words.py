"""A language's words as its sources give them, before review. This is the slow step."""

import hashlib
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from core.languages.language import ENGLISH, Language
from core.languages.trie import Trie
from core.languages.trie_file import pack_trie
from core.tiers import Tier
from data.bundled.languages.word_files import mapped_trie
from scripts.languages.accents import by_ending
from scripts.languages.frequencies import Frequencies, counted
from scripts.languages.packages import cached_folder
from scripts.languages.recipe import Recipe
from scripts.languages.sources import scowl_words, spellings_in
from scripts.word_lists import in_capitals

SHORTEST, LONGEST = 3, 16
# A game list has many odd short words, whose frequencies belong to names and abbreviations.
_TRUSTED_LENGTH = 6
_STEPS = ("accents", "frequencies", "hunspell", "source_words", "sources")


@dataclass(frozen=True, slots=True)
class SourceWords:
    words: Trie
    common: Trie
    spellings: Trie
    # The folded words again, one a line, for patterns to search.
    text: str
    # The names and abbreviations that the sources know, spelled as wordfreq has them.
    names: frozenset[str]


def source_words(language: Language, recipe: Recipe) -> SourceWords:
    """Made once for each recipe and version of the code, and then read from the cache."""
    inputs = msgspec.json.encode([recipe, language.alphabet, language.folds], order="sorted")
    inputs += b"".join(Path(__file__).with_stem(step).read_bytes() for step in _STEPS)
    inputs += pack_trie({})
    name = f"words-{language.code}-{hashlib.sha256(inputs).hexdigest()[:12]}"
    folder = cached_folder(name, lambda draft: _write(draft, language, recipe))
    return SourceWords(
        *(mapped_trie(folder / f"{name}.trie") for name in ("words", "common", "spellings")),
        (folder / "words.txt").read_text("utf-8"),
        frozenset((folder / "names.txt").read_text("utf-8").split()),
    )


def graded(
    language: Language, vowels: str, spellings: Iterable[str], frequencies: Frequencies
) -> tuple[dict[str, Tier], dict[str, str]]:
    """Each folded word's tier, and its spelling in capitals where that differs. Of spellings that
    fold alike, the most frequent gives both; at a tie, the one with the fewest accents."""
    playable = re.compile(f"(?=.*[{vowels}])[{language.alphabet}]{{{SHORTEST},{LONGEST}}}")
    best: dict[str, tuple[float, int, str]] = {}
    for spelling in spellings:
        if spelling.isalpha() and spelling.islower():
            word, written = language.fold(spelling), in_capitals(spelling)
            if playable.fullmatch(word):
                accents = sum(letter not in language.alphabet for letter in written)
                rank = (frequencies.zipf_of(spelling), -accents, written)
                best[word] = max(rank, best.get(word, rank))
    return (
        {word: frequencies.tier(word, rank[0]) for word, rank in best.items()},
        {word: rank[-1] for word, rank in best.items() if rank[-1] != word},
    )


def _write(folder: Path, language: Language, recipe: Recipe) -> None:
    print(
        f"Reading the sources of {language.name}. This takes a few minutes, once.", file=sys.stderr
    )
    words: dict[str, Tier] = {}
    written: dict[str, str] = {}
    names: set[str] = set()
    if recipe.is_graded:
        for source in recipe.lists:
            words |= scowl_words(source)
    else:
        met = counted(language.code)
        frequencies = Frequencies(language, recipe, met, counted(ENGLISH))
        exact, bare = set[str](), set[str]()
        for source in recipe.lists:
            (bare if source.lacks_accents else exact).update(spellings_in(source, met))
        words, written = graded(language, recipe.vowels, exact, frequencies)
        names = {name.casefold() for name in exact if not name.islower()} & met.keys()
        if gaps := set(map(language.fold, bare)) - words.keys():
            guesses = [each for each in {*bare, *met} if language.fold(each) in gaps]
            tiers, accented = graded(language, recipe.vowels, guesses, frequencies)
            examples = (in_capitals(spelling) for spelling in exact if spelling.islower())
            written |= accented | by_ending(tiers.keys() - accented.keys(), examples, language.fold)
            for word, tier in tiers.items():
                trusted = (
                    len(word) >= _TRUSTED_LENGTH and written.get(word, word).casefold() not in names
                )
                words[word] = tier if trusted else max(tier, Tier.FAMILIAR)
    tries = {
        "words": words,
        "common": {word: tier for word, tier in words.items() if tier.is_common},
        "spellings": dict.fromkeys(written.values(), Tier.BASIC),
    }
    for name, content in tries.items():
        (folder / f"{name}.trie").write_bytes(pack_trie(content))
    (folder / "words.txt").write_text("\n".join(["", *words, ""]), "utf-8")
    (folder / "names.txt").write_text("\n".join(names), "utf-8")
