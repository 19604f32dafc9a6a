"""A grid on which letters may clash for a while, and what each placement on it is worth.

Each letter of a placement has a cost: nothing on the same letter, a little on a vacant cell, and
on another letter the length of the words it disturbs, since a long word is hard to move. Cells
where clashes keep coming back cost more. A gain is `MAX_COST` less the cost.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import compress, count
from random import Random

from core.wordsearch.letters import Letters
from core.wordsearch.packing.lanes import FIELD, Lanes, Spot

CLASH_COST_A_LETTER = 8
LEAST_CLASH_COST = 34
"""Above the cost of a vacant cell, or other words would always be laid over short ones."""
ROOMY_VACANT_COST = 6
CROWDED_VACANT_COST = 27
"""High, so that in a crowded grid pieces share letters wherever they can."""
PRESSURE = 8
PRESSURE_KEPT = 0.6
MAX_COST = 255


class Canvas:
    """The pieces as they lie now, with the gain of each letter in each cell kept up to date."""

    def __init__(self, lanes: Lanes, pieces: Sequence[Letters], *, crowded: bool) -> None:
        self.lanes = lanes
        self.letters = [""] * len(lanes.cells)
        """The letter of each cell, or "" if it is vacant or pieces clash there."""
        self.claims: list[dict[int, str]] = [{} for _ in lanes.cells]
        """For each cell, the pieces on it and their letters."""
        self.clashes: set[int] = set()
        self._pieces = pieces
        self._weights = [max(LEAST_CLASH_COST, CLASH_COST_A_LETTER * len(p)) for p in pieces]
        self._load = [0] * len(lanes.cells)
        self._pressure = [0] * len(lanes.cells)
        self._vacant_gain = MAX_COST - (CROWDED_VACANT_COST if crowded else ROOMY_VACANT_COST)
        # A letter's gain in a cell is the gain of any letter there, plus its own.
        self._any_gain = bytearray((self._vacant_gain, 0)) * len(lanes.slots)
        self._own_gain: defaultdict[str, bytearray] = defaultdict(lanes.blank)
        self._present: list[Collection[str]] = [()] * len(lanes.cells)

    def put(self, piece: int, spot: Spot) -> None:
        for cell, letter in zip(spot.cells, self._pieces[piece], strict=True):
            self.claims[cell][piece] = letter
            self._load[cell] += self._weights[piece]
            self._refresh(cell)

    def lift(self, piece: int, spot: Spot) -> None:
        for cell in spot.cells:
            del self.claims[cell][piece]
            self._load[cell] -= self._weights[piece]
            self._refresh(cell)

    def press(self, spot: Spot) -> None:
        """Make the cells where this piece still clashes cost more."""
        for cell in self.clashes.intersection(spot.cells):
            self._pressure[cell] += PRESSURE
            self._refresh(cell)

    def relax(self) -> None:
        """Let old clashes be forgotten."""
        for cell in compress(count(), self._pressure):
            self._pressure[cell] = int(self._pressure[cell] * PRESSURE_KEPT)
            self._refresh(cell)

    def gains(self, piece: int, bonus: int, *, backwards: bool) -> int:
        """A plane of every placement's gain. `bonus` is a plane of further gains for cells."""
        letters = self._pieces[piece]
        shared = int.from_bytes(self._any_gain, "little") + bonus
        planes = dict.fromkeys(letters, shared)
        for letter in planes.keys() & self._own_gain.keys():
            planes[letter] += int.from_bytes(self._own_gain[letter], "little")
        forward = backward = 0
        for letter in reversed(letters):
            forward = (forward >> FIELD) + planes[letter]
        if not backwards:
            return forward
        for letter in letters:
            backward = (backward >> FIELD) + planes[letter]
        return forward | backward << self.lanes.bits

    def _refresh(self, cell: int) -> None:
        # Most of the search's time is spent here, hence the unrolled writes.
        a, b, c, d = self.lanes.bytes_of[cell]
        for letter in self._present[cell]:
            gain = self._own_gain[letter]
            gain[a] = gain[b] = gain[c] = gain[d] = 0
        gain = self._any_gain
        self.letters[cell] = ""
        if not (claims := self.claims[cell]):
            self._present[cell] = ()
            gain[a] = gain[b] = gain[c] = gain[d] = self._vacant_gain
            return
        present = self._present[cell] = {*claims.values()}
        cost = self._load[cell] + self._pressure[cell]
        if cost > MAX_COST:
            cost = MAX_COST
        gain[a] = gain[b] = gain[c] = gain[d] = MAX_COST - cost
        for letter in present:
            gain = self._own_gain[letter]
            gain[a] = gain[b] = gain[c] = gain[d] = cost
        if len(present) > 1:
            self.clashes.add(cell)
        else:
            self.letters[cell] = letter
            self.clashes.discard(cell)


def best_placement(gains: int, allowed: int, ceiling: int, rng: Random) -> int:
    """One of the allowed placements with the highest gain, where no gain is above `ceiling`."""
    top = ceiling.bit_length()
    best = allowed << top
    for _ in range(top):
        best >>= 1
        best = best & gains or best
    if ties := rng.randrange(best.bit_count()):
        fields = best.to_bytes(best.bit_length() // 8 + 1, "little")
        return fields.replace(b"\1", b"\0", ties - 1).index(1) // 2
    return best.bit_length() // FIELD
