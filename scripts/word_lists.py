"""Reads the model-labelled lists in scripts/wordlists."""

import fnmatch
from collections.abc import Collection, Iterator
from pathlib import Path

from core.tiers import Tier
from data.bundled import languages

FOLDER = Path(__file__).parent / "wordlists"


def list_lines(name: str) -> Iterator[str]:
    """The lines of a list, without comments and blanks."""
    review = languages.FOLDER / "en" / "review" / name
    for line in (
        (review if review.exists() else FOLDER / name).read_text(encoding="utf-8").splitlines()
    ):
        if line.strip() and not line.startswith("#"):
            yield line


def tiered_lines(name: str) -> Iterator[tuple[Tier, str]]:
    """The lines of a list that has headings such as `[COMMON]`, each with its tier."""
    for line in list_lines(name):
        if line.startswith("["):
            tier = Tier[line.strip("[]")]
        else:
            yield tier, line


def spell_out(family: str) -> list[str]:
    """`blog/s/ged` is BLOG, BLOGS and BLOGGED. A `-` takes a letter off first: `vape/-ing`."""
    base, *endings = family.upper().split("/")
    return [base] + [base[: len(base) - end.count("-")] + end.lstrip("-") for end in endings]


def listed_words(name: str, known: Collection[str]) -> set[str]:
    """The words of a list. A pattern with `*` stands for the known words that it matches."""
    words: set[str] = set()
    for entry in " ".join(list_lines(name)).split():
        words.update(fnmatch.filter(known, entry.upper()) if "*" in entry else spell_out(entry))
    return words
