"""Finding the words that a grid spells, so that unwanted ones can be broken up."""

from collections.abc import Iterable, Sequence
from itertools import compress, count

from core.wordsearch.letters import Letters, split_letters
from core.wordsearch.offensive import RudeWords
from core.wordsearch.packing.effort import Effort
from core.wordsearch.packing.lanes import Lanes

# Spellings, forwards and backwards, under their first three letters.
Index = dict[Letters, tuple[Letters, ...]]
_HEAD = 3
_SIGHTING_STEPS = 15


class Watchlist:
    """The listed words, which must not repeat, and the rude ones, which must not appear."""

    def __init__(self, words: Iterable[str], rude: RudeWords, effort: Effort) -> None:
        self._rude, self._effort = rude, effort
        self._index = _index(words)
        self._head_lengths = sorted(set(map(len, self._index)))
        self.listed = {spelling for spellings in self._index.values() for spelling in spellings}

    def sightings(self, lanes: Lanes, letters: Sequence[str]) -> list[list[int]]:
        """The cells of each watched word among `letters`, which has one item a cell."""
        text: Letters = lanes.unroll(letters)
        found = [(slot, len(word)) for word, _, slot in sorted(self._rude_in(lanes, text))]
        steps = len(text)
        for length in self._head_lengths:
            heads = zip(*(text[skip:] for skip in range(length)), strict=False)
            for slot in compress(count(), map(self._index.__contains__, heads)):
                for spelling in self._index[text[slot : slot + length]]:
                    steps += 1
                    end = slot + len(spelling)
                    if text[slot:end] == spelling and len(spelling) <= lanes.room[slot]:
                        found.append((slot, len(spelling)))
        self._effort.spend(steps + _SIGHTING_STEPS * len(found))
        # The search draws its random numbers in this order, so a seed's puzzle depends on it.
        found.sort(key=lambda sighting: (min(sighting[1], _HEAD), sighting[0]))
        return [lanes.slots[slot : slot + length] for slot, length in found]

    def _rude_in(self, lanes: Lanes, cells: Letters) -> set[tuple[str, bool, int]]:
        """Each word, whether it reads backwards, and the first slot that it takes."""
        rude, found = self._rude, set()
        forwards = rude.plain(cells)
        for backwards, text in ((False, forwards), (True, forwards[::-1])):
            for at in rude.likely_starts(text):
                for word in rude.starting(text[at : at + rude.longest]):
                    slot = len(text) - at - len(word) if backwards else at
                    if len(word) <= lanes.room[slot]:
                        found.add((word, backwards, slot))
        return found


def _index(words: Iterable[str]) -> Index:
    index: Index = {}
    for letters in map(split_letters, words):
        for spelling in (letters, letters[::-1]):
            index[spelling[:_HEAD]] = (*index.get(spelling[:_HEAD], ()), spelling)
    return index
