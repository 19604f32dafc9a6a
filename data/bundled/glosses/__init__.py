"""Short definitions, offline, for each language that has an archive of them in its folder.

The archive's members are sorted pages, each named for its first word. A look-up unpacks one page.
A line is a word, its headword, its part of speech and its gloss, between tabs.
"""

import bisect
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import quote

from data.bundled.glosses.masking import masked
from data.bundled.languages import FOLDER


@dataclass(frozen=True)
class Gloss:
    """One everyday sense of a word. The headword is the form that the text defines."""

    word: str
    headword: str
    part_of_speech: str
    text: str

    @property
    def base(self) -> str | None:
        """GOOSE for GEESE, and None for GOOSE. Show it, since the text defines the base."""
        return None if self.headword == self.word else self.headword


@dataclass(frozen=True)
class Clue:
    """A meaning for a hint. It names the word's form ("plural noun"), but never its base."""

    part_of_speech: str
    text: str


def glosses_file(language: str) -> Path:
    return FOLDER / language / "glosses.zip"


def sensitive_file(language: str) -> Path:
    return FOLDER / language / "sensitive.txt"


def define(word: str, language: str) -> Gloss | None:
    """The gloss of an accepted word, in any letter case, or None if there is none."""
    if not glosses_file(language).exists():
        return None
    word = word.upper()
    archive = _archive(glosses_file(language))
    pages = archive.namelist()
    page = archive.read(pages[max(bisect.bisect(pages, word) - 1, 0)])
    for line in page.decode().splitlines():
        if line.partition("\t")[0] == word:
            return Gloss(*line.split("\t"))
    return None


def clue(word: str, language: str) -> Clue | None:
    """The meaning with the word's relatives masked, or None if that leaves nothing to go on."""
    gloss = define(word, language)
    text = gloss and masked(gloss.text, gloss.word, gloss.headword)
    return Clue(_form(gloss), text) if gloss and text else None


def headline(words: Iterable[str], language: str) -> Gloss | None:
    """The gloss of the first of the words that has one and is not sensitive."""
    fitting = (word for word in words if word not in sensitive_words(language))
    return next(filter(None, (define(word, language) for word in fitting)), None)


def wiktionary_address(spelling: str, language: str) -> str:
    """Its search goes straight to the word's page, whether or not that begins with a capital."""
    return f"https://{language}.wiktionary.org/w/index.php?search={quote(spelling.lower())}"


@cache
def sensitive_words(language: str) -> frozenset[str]:
    """Words such as HERPES, which are not rude but make a poor hint or headline at a party."""
    path = sensitive_file(language)
    return frozenset(path.read_text(encoding="utf-8").split() if path.exists() else ())


@cache
def _archive(path: Path) -> zipfile.ZipFile:
    """Kept open, since reading its list of pages takes longer than a look-up."""
    return zipfile.ZipFile(path)


def _form(gloss: Gloss) -> str:
    word, part = gloss.word, gloss.part_of_speech
    if gloss.base is None:
        return part
    if part == "noun":
        return "plural noun"
    if part == "verb" and word.endswith(("ING", "S")):
        return "verb, -s form" if word.endswith("S") else "verb, -ing form"
    if part == "verb":
        return "verb, past form"
    if word.endswith(("ER", "EST")):
        return f"{part}, -er form" if word.endswith("ER") else f"{part}, -est form"
    return part
