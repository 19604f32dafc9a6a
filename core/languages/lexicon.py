"""A language's words: which count, how each is spelled, and which offend."""

from typing import Protocol

from core.languages.trie import Trie


class Lexicon(Protocol):
    """Every word is folded, apart from those in `spellings`."""

    @property
    def words(self) -> Trie: ...

    @property
    def common(self) -> Trie:
        """The dealer solves many boards for their common words alone."""

    @property
    def spellings(self) -> Trie:
        """In capitals, each word that is not written as it is folded: CANCIÓN."""

    @property
    def rude(self) -> frozenset[str]:
        """Words that score when typed, but that the bot never volunteers."""

    @property
    def slurs(self) -> frozenset[str]:
        """Words that are never accepted or shown."""
