"""The bundled dictionary. Every word is upper case letters, with accents folded."""

import mmap
from functools import cache
from pathlib import Path

from core.boggle.lexicon import Trie, words_of
from core.boggle.trie_file import unpack_trie
from core.errors import InputError
from core.tiers import Tier

_FOLDER = Path(__file__).parent
WORDS_FILE = _FOLDER / "words.trie"
COMMON_FILE = _FOLDER / "common.trie"
RUDE_FILE = _FOLDER / "rude.txt"
SLURS_FILE = _FOLDER / "slurs.txt"


def mapped_trie(path: Path) -> Trie:
    """Processes that map the same file share its memory."""
    try:
        with path.open("rb") as file:
            return unpack_trie(memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)))
    except OSError as error:
        raise InputError(
            f"Cannot read the word list {path}: {error.strerror}. Install Tumbleword again."
        ) from None
    except ValueError:
        raise InputError(f"The word list {path} is damaged. Install Tumbleword again.") from None


def tiered_words() -> dict[str, Tier]:
    """Every accepted word. It is large and slow, so look a word up with `tier_of` instead."""
    return dict(words_of(mapped_trie(WORDS_FILE)))


@cache
def slurs() -> frozenset[str]:
    """Words that are never accepted or shown."""
    return frozenset(SLURS_FILE.read_text(encoding="utf-8").split())


@cache
def rude_words() -> frozenset[str]:
    """Words that score when typed, but that the bot never volunteers."""
    return frozenset(RUDE_FILE.read_text(encoding="utf-8").split())
