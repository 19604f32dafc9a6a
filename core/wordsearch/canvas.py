"""A grid on which letters may clash for a while, and what each placement on it is worth."""

from collections import defaultdict
from random import Random

from core.wordsearch.lanes import FIELD, Lanes, Spot
from core.wordsearch.letters import Letters

# What a letter pays for its cell. Sharing is free; a clash costs more the longer it has lasted.
VACANT_COST = 3
CLASH_COST = 8
MAX_COST = 60


class Canvas:
    def __init__(self, lanes: Lanes) -> None:
        self.lanes = lanes
        self.letters = [""] * len(lanes.cells)
        """The letter of each cell, or "" if it is vacant or in dispute."""
        self.claims: list[dict[int, str]] = [{} for _ in lanes.cells]
        """For each cell, the pieces on it and their letters."""
        self.clashes: dict[int, None] = {}
        self._weights: dict[int, int] = {}
        # A letter's gain in a cell is the gain of any letter there, plus its own.
        self._any_gain = bytearray((MAX_COST - VACANT_COST, 0)) * len(lanes.slots)
        self._own_gain: defaultdict[str, bytearray] = defaultdict(lanes.blank)

    def put(self, piece: int, letters: Letters, spot: Spot) -> None:
        for cell, letter in zip(spot.cells, letters, strict=True):
            self.claims[cell][piece] = letter
            if self.letters[cell] != letter:
                self._refresh(cell)

    def lift(self, piece: int, spot: Spot) -> None:
        for cell in spot.cells:
            claims = self.claims[cell]
            del claims[piece]
            if not claims or not self.letters[cell]:
                self._refresh(cell)

    def press(self, cell: int, amount: int) -> None:
        """Make a clash in this cell dearer."""
        self._weights[cell] = min(MAX_COST, self._weights.get(cell, CLASH_COST) + amount)
        self._refresh(cell)

    def relax(self) -> None:
        """Let old clashes be forgotten."""
        for cell, weight in list(self._weights.items()):
            self._weights[cell] = CLASH_COST + (weight - CLASH_COST) * 3 // 4
            if self._weights[cell] == CLASH_COST:
                del self._weights[cell]
            self._refresh(cell)

    def gains(self, letters: Letters, bonus: int, *, backwards: bool) -> int:
        """A plane of every placement's gain. `bonus` is a plane of further gains for cells."""
        shared = int.from_bytes(self._any_gain, "little") + bonus
        planes = {
            letter: shared + int.from_bytes(self._own_gain[letter], "little")
            for letter in set(letters)
        }
        forward = backward = 0
        for letter in reversed(letters):
            forward = (forward >> FIELD) + planes[letter]
        if not backwards:
            return forward
        for letter in letters:
            backward = (backward >> FIELD) + planes[letter]
        return forward | backward << self.lanes.bits

    def _refresh(self, cell: int) -> None:
        present = set(self.claims[cell].values())
        if len(present) > 1:
            self.clashes[cell] = None
        else:
            self.clashes.pop(cell, None)
        cost = self._weights.get(cell, CLASH_COST) if present else VACANT_COST
        a, b, c, d = self.lanes.bytes_of[cell]
        gain = self._any_gain
        gain[a] = gain[b] = gain[c] = gain[d] = MAX_COST - cost
        if old := self.letters[cell]:
            gain = self._own_gain[old]
            gain[a] = gain[b] = gain[c] = gain[d] = 0
        new = self.letters[cell] = present.pop() if len(present) == 1 else ""
        if new:
            gain = self._own_gain[new]
            gain[a] = gain[b] = gain[c] = gain[d] = cost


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
