"""The bundled dictionary. Every word is upper case letters, with accents folded."""

import gzip
from functools import cache
from pathlib import Path

from core.tiers import Tier

_FOLDER = Path(__file__).parent
TIERS_FILE = _FOLDER / "tiers.txt.gz"
RUDE_FILE = _FOLDER / "rude.txt"
SLURS_FILE = _FOLDER / "slurs.txt"

WORD_FILES: tuple[Path, ...] = (TIERS_FILE, RUDE_FILE)
"""Everything that `tiered_words` reads."""


def tiered_words() -> dict[str, Tier]:
    """Every accepted word. It is large and so not cached: build from it, then drop it."""
    words: dict[str, Tier] = {}
    with gzip.open(TIERS_FILE, "rt", encoding="utf-8") as lines:
        for line in lines:
            name, *members = line.split()
            words.update(dict.fromkeys(members, Tier[name]))
    words.update(dict.fromkeys(sorted(rude_words()), Tier.RUDE))
    return words


@cache
def slurs() -> frozenset[str]:
    """Words that are never accepted or shown."""
    return frozenset(SLURS_FILE.read_text(encoding="utf-8").split())


@cache
def rude_words() -> frozenset[str]:
    """Words that score when typed, but that the bot never volunteers."""
    return frozenset(RUDE_FILE.read_text(encoding="utf-8").split())
