"""The `[source]` table of a language.toml: what the language's words are built from."""

import tomllib
from pathlib import Path
from typing import Literal

import msgspec

from data.bundled import languages


class WordSource(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A word list in a registry's package."""

    kind: Literal["hunspell", "list", "pymorphy", "scowl", "tanglet"]
    registry: Literal["debian", "npm", "pypi"]
    package: str
    version: str
    # In the package. A Hunspell dictionary's is without its .aff or .dic.
    path: str
    credit: str = ""
    # In SPDX. Where the package offers a choice, the one that we take.
    licence: str = ""
    # Files of the package, or of the system, that LICENSE.txt must quote.
    notices: tuple[str, ...] = ()
    # Hunspell flags that mark symbols and abbreviations.
    skip_flags: frozenset[str] = frozenset()
    # Leaves out a Hunspell entry that wordfreq never met, apart from those forms that it did.
    skip_obscure: bool = False
    # A list without accents only fills gaps. Its words take the accents that wordfreq met most,
    # or else those of other words with the same ending.
    lacks_accents: bool = False


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    lists: tuple[WordSource, ...]
    # Lists whose capitals show a reviewer which words are also names. None of them is bundled.
    name_lists: tuple[WordSource, ...] = ()
    # A word without one of these is taken for an abbreviation.
    vowels: str = "AEIOUY"
    # The least frequency of a common word. At Zipf 3, a word is one in a million.
    common_zipf: float = 2.7
    # Letters that most writers replace, so that a word's frequency is that of both spellings.
    often_written: dict[str, str] = {}

    @property
    def is_graded(self) -> bool:
        """Whether the lists bring their own tiers, so that no frequencies are needed."""
        return all(source.kind == "scowl" for source in self.lists)


def folder_of(code: str) -> Path:
    return languages.FOLDER / code


def recipe_of(code: str) -> Recipe:
    path = folder_of(code) / "language.toml"
    try:
        return msgspec.convert(tomllib.loads(path.read_text("utf-8")).get("source"), Recipe)
    except msgspec.ValidationError as error:
        raise SystemExit(f"The [source] table of {path} is wrong: {error}") from None
