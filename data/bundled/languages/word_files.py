"""A language's built words, as a lexicon."""

import mmap
import sys
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from core.errors import InputError
from core.languages.trie import Trie
from core.languages.trie_file import unpack_trie


class WordFiles:
    """Each file is opened when it is first needed, so an unplayed language takes no memory.

    A few searches touch most pages of a whole dictionary, and nine of them come to 40 MB. So a
    process holds the pages of only the one that it used last.
    """

    _held: ClassVar[mmap.mmap | None] = None

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @property
    def words(self) -> Trie:
        trie, pages = self._words
        if WordFiles._held is not None and WordFiles._held is not pages:
            _release(WordFiles._held)
        WordFiles._held = pages
        return trie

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

    @cached_property
    def _words(self) -> tuple[Trie, mmap.mmap]:
        return _mapped(self._folder / "words.trie")

    def _listed(self, name: str) -> frozenset[str]:
        return frozenset((self._folder / name).read_text(encoding="utf-8").split())


def mapped_trie(path: Path) -> Trie:
    """Processes that map the same file share its memory."""
    return _mapped(path)[0]


def _mapped(path: Path) -> tuple[Trie, mmap.mmap]:
    try:
        with path.open("rb") as file:
            pages = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        trie = unpack_trie(memoryview(pages))
    except OSError as error:
        raise InputError(
            f"Cannot read the word list {path}: {error.strerror}. Install Tumbleword again."
        ) from None
    except ValueError:
        raise InputError(f"The word list {path} is damaged. Install Tumbleword again.") from None
    # The checksum has touched every page.
    _release(pages)
    return trie, pages


def _release(pages: mmap.mmap) -> None:
    """The pages come back from the system's file cache when they are next read."""
    if sys.platform != "win32":
        pages.madvise(mmap.MADV_DONTNEED)
