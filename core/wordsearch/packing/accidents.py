"""Finding the words that a grid spells, so that unwanted ones can be broken up."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress, count

from core.wordsearch.letters import Letters, split_letters
from core.wordsearch.packing.effort import Effort
from core.wordsearch.packing.lanes import Lanes

# Spellings, forwards and backwards, under their first three letters.
Index = dict[Letters, tuple[Letters, ...]]
_SIGHTING_STEPS = 15


class Watchlist:
    """The listed words, which must not repeat, and the rude ones, which must not appear."""

    def __init__(self, words: Iterable[str], rude: frozenset[str], effort: Effort) -> None:
        self._effort = effort
        listed = _index(words)
        self.listed = {spelling for spellings in listed.values() for spelling in spellings}
        self._index = dict(_rude_index(rude))
        for head, spellings in listed.items():
            self._index[head] = self._index.get(head, ()) + spellings
        self._head_lengths = sorted(set(map(len, self._index)))

    def sightings(self, lanes: Lanes, letters: Sequence[str]) -> Iterator[list[int]]:
        """The cells of each watched word among `letters`, which has one item a cell."""
        text: Letters = lanes.unroll(letters)
        steps = len(text)
        for length in self._head_lengths:
            heads = zip(*(text[skip:] for skip in range(length)), strict=False)
            for slot in compress(count(), map(self._index.__contains__, heads)):
                for spelling in self._index[text[slot : slot + length]]:
                    steps += 1
                    end = slot + len(spelling)
                    if text[slot:end] == spelling and len(spelling) <= lanes.room[slot]:
                        steps += _SIGHTING_STEPS
                        yield lanes.slots[slot:end]
        self._effort.spend(steps)


def _index(words: Iterable[str]) -> Index:
    index: Index = {}
    for letters in map(split_letters, words):
        for spelling in (letters, letters[::-1]):
            index[spelling[:3]] = (*index.get(spelling[:3], ()), spelling)
    return index


@lru_cache(maxsize=2)
def _rude_index(rude: frozenset[str]) -> Index:
    return _index(sorted(rude))
