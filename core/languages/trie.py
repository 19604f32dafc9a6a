"""The dictionary as a trie of flat arrays, which is searched where it lies in a mapped file."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf

from core.tiers import Tier

TIER_BITS = 0b111
FIRST_LETTER_BIT = TIER_BITS + 1
ROOT = 0


@dataclass(frozen=True, slots=True)
class Trie:
    """Words as numbered nodes, one for each prefix.

    A node's mask has a bit for each letter that can come next and, in `TIER_BITS`, the tier of
    the word that ends there, if one does. Its children lie side by side from `first_child`, in
    the order of their bits, so a child is found by counting the lower letters in the mask.
    """

    letter_bits: Mapping[str, int]
    masks: Sequence[int]
    first_child: Sequence[int] | Mapping[int, int]


def bits_for(letters: str) -> dict[str, int]:
    """A bit for each different letter, in alphabetical order."""
    return {letter: FIRST_LETTER_BIT << place for place, letter in enumerate(sorted(set(letters)))}


def tier_of(trie: Trie, word: str) -> Tier | None:
    node = ROOT
    for letter in word:
        mask, bit = trie.masks[node], trie.letter_bits.get(letter, 0)
        if not mask & bit:
            return None
        node = trie.first_child[node] + (mask & (bit - FIRST_LETTER_BIT)).bit_count()
    tier = trie.masks[node] & TIER_BITS
    return Tier(tier) if tier else None


def words_of(trie: Trie, longest: float = inf) -> Iterator[tuple[str, Tier]]:
    """Every word of up to `longest` letters, in alphabetical order."""
    letters = {bit: letter for letter, bit in trie.letter_bits.items()}
    pending = [("", ROOT)]
    while pending:
        prefix, node = pending.pop()
        mask = trie.masks[node]
        if tier := mask & TIER_BITS:
            yield prefix, Tier(tier)
            mask -= tier
        while mask and len(prefix) < longest:
            last = 1 << (mask.bit_length() - 1)
            mask -= last
            pending.append((prefix + letters[last], trie.first_child[node] + mask.bit_count()))


def lazy_trie(words: Sequence[str], tier: Callable[[str], Tier]) -> Trie:
    """A trie of a list that is used once. Only the nodes that a search reaches are ever made."""
    nodes = _LazyNodes(sorted(words), tier)
    return Trie(nodes.letter_bits, nodes.masks, nodes)


class _LazyNodes(dict[int, int]):
    """Each node's first child. The children are made when that is first asked for."""

    def __init__(self, words: list[str], tier: Callable[[str], Tier]) -> None:
        self._words = words
        self._tier = tier
        self.letter_bits = bits_for("".join(words))
        self.masks: list[int] = []
        self._prefixes: list[str] = []
        self._add("")

    def __missing__(self, node: int) -> int:
        first = self[node] = len(self.masks)
        prefix = self._prefixes[node]
        for letter in self._letters_after(prefix):
            self._add(prefix + letter)
        return first

    def _add(self, prefix: str) -> None:
        at = bisect_left(self._words, prefix)
        tier = self._tier(prefix) if self._words[at : at + 1] == [prefix] else 0
        self.masks.append(sum(map(self.letter_bits.__getitem__, self._letters_after(prefix)), tier))
        self._prefixes.append(prefix)

    def _letters_after(self, prefix: str) -> Iterator[str]:
        words = self._words
        at = bisect_left(words, prefix + "\0")
        while at < len(words) and words[at].startswith(prefix):
            letter = words[at][len(prefix)]
            yield letter
            at = bisect_left(words, prefix + chr(ord(letter) + 1), at)
