"""A language's built words, as a lexicon."""

import mmap
from functools import cached_property
from pathlib import Path

from core.errors import InputError
from core.languages.trie import Trie
from core.languages.trie_file import unpack_trie


class WordFiles:
    """Each file is opened when it is first needed, so an unplayed language takes no memory."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def words(self) -> Trie:
        return mapped_trie(self._folder / "words.trie")

    @cached_property
    def common(self) -> Trie:
        return mapped_trie(self._folder / "common.trie")

    @cached_property
    def spellings(self) -> Trie:
        return mapped_trie(self._folder / "spellings.trie")

    @cached_property
    def rude(self) -> frozenset[str]:
        return self._listed("rude.txt")

    @cached_property
    def slurs(self) -> frozenset[str]:
        return self._listed("slurs.txt")

    def _listed(self, name: str) -> frozenset[str]:
        return frozenset((self._folder / name).read_text(encoding="utf-8").split())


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
