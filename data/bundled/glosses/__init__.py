"""Short definitions, offline.

The archive's members are sorted pages, each named for its first word. A look-up unpacks one page
and keeps nothing. A line is a word, its headword, its part of speech and its gloss, between tabs.
"""

import bisect
import zipfile
from dataclasses import dataclass
from pathlib import Path

GLOSSES_FILE = Path(__file__).parent / "glosses.zip"


@dataclass(frozen=True)
class Gloss:
    """One everyday sense. The headword is the base form, in upper case: GOOSE for GEESE."""

    headword: str
    part_of_speech: str
    text: str


def define(word: str) -> Gloss | None:
    """The gloss of an accepted word, in any letter case, or None if there is none."""
    word = word.upper()
    with zipfile.ZipFile(GLOSSES_FILE) as archive:
        pages = archive.namelist()
        page = archive.read(pages[max(bisect.bisect(pages, word) - 1, 0)])
    for line in page.decode().splitlines():
        listed, _, gloss = line.partition("\t")
        if listed == word:
            return Gloss(*gloss.split("\t"))
    return None
