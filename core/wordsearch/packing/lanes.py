"""The grid unrolled, so that a word in any direction is a run of neighbouring slots.

Every row, column and diagonal is laid end to end, which gives each cell four slots. A *plane* is
one big integer with a 16-bit field for each slot: adding shifted planes scores every placement of
a word at once.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from math import isqrt
from operator import itemgetter
from typing import NamedTuple

from core.wordsearch.grid import Cell, Direction, Size
from core.wordsearch.shapes import Shape, shape_cells

FIELD = 16
AXES = [direction.value for direction in Direction][:4]
_GAP = -1


class Spot(NamedTuple):
    """Where a piece lies."""

    placement: int
    """Its first slot, plus the number of slots if it reads backwards."""
    direction: int
    """Its place in `Direction`: from 4 on, against the run of the slots."""
    cells: list[int]
    """Indexes into `Lanes.cells`, from the first letter to the last."""


class Lanes:
    def __init__(self, cells: Sequence[Cell]) -> None:
        self.cells = cells
        """In reading order."""
        self.slots: list[int] = []
        """The cell in each slot."""
        self.room: list[int] = []
        """The longest word that can start in each slot."""
        # With a gap after each row, every line of the grid is a slice of one flat list.
        stride = max(column for _, column in cells) + 2
        flat = [_GAP] * (stride * (cells[-1].row + 1))
        for number, (row, column) in enumerate(cells):
            flat[row * stride + column] = number
        for step in (down * stride + right for down, right in AXES):
            for first in range(abs(step)):
                line = flat[first :: abs(step)][:: 1 if step > 0 else -1]
                for inside, run in groupby(line, _GAP.__ne__):
                    if inside:
                        lane = list(run)
                        self.slots += lane
                        self.room += range(len(lane), 0, -1)
        by_cell = iter([2 * s for s in sorted(range(len(self.slots)), key=self.slots.__getitem__)])
        self.bytes_of = list(zip(by_cell, by_cell, by_cell, by_cell, strict=True))
        """For each cell, the low byte of its field on each axis."""
        self.unroll = itemgetter(*self.slots)
        """From an item for each cell to an item for each slot."""
        self.bits = FIELD * len(self.slots)
        self._room_bytes = self.blank()
        self._room_bytes[::2] = self.room
        self._axis_plane = int.from_bytes(b"\1\0" * len(cells), "little")
        self._starts: dict[tuple[int, int], int] = {}

    def blank(self) -> bytearray:
        """The bytes of an empty plane."""
        return bytearray(2 * len(self.slots))

    def plane(self, cells: Iterable[int], axes: Sequence[int]) -> int:
        """1 in the slots of these cells on these axes."""
        fields = self.blank()
        for cell in cells:
            for axis in axes:
                fields[self.bytes_of[cell][axis]] = 1
        return int.from_bytes(fields, "little")

    @cached_property
    def inside(self) -> int:
        """1 for each placement that does not run along the border."""
        bottom, right = self.cells[-1].row, max(column for _, column in self.cells)
        across = [n for n, cell in enumerate(self.cells) if cell.row in (0, bottom)]
        down = [n for n, cell in enumerate(self.cells) if cell.column in (0, right)]
        every = int.from_bytes(b"\1\0" * len(self.slots), "little")
        forwards = every - self.plane(across, [0]) - self.plane(down, [1])
        return forwards | forwards << self.bits

    def direction_plane(self, direction: int) -> int:
        """1 for each placement in a direction. Backward placements follow all forward ones."""
        return self._axis_plane << FIELD * len(self.cells) * direction

    def band_plane(self, direction: int, position: float) -> int:
        """The same for about three neighbouring lines only, at a position from 0 to 1."""
        width = min(len(self.cells), 3 * isqrt(len(self.cells)))
        rest = len(self.cells) - width
        first = len(self.cells) * direction + int(position * (rest + 1))
        return self._axis_plane >> FIELD * rest << FIELD * first

    def starts(self, length: int, directions: int) -> int:
        """1 for each placement that has room for `length` letters, in the first `directions`."""
        if (length, directions) not in self._starts:
            fits = self._room_bytes.translate(bytes(length) + b"\1" * (256 - length))
            allowed = (fits * 2)[: 2 * len(self.cells) * directions]
            self._starts[length, directions] = int.from_bytes(allowed, "little")
        return self._starts[length, directions]

    def spot(self, placement: int, length: int) -> Spot:
        backward, slot = divmod(placement, len(self.slots))
        cells = self.slots[slot : slot + length]
        return Spot(placement, placement // len(self.cells), cells[::-1] if backward else cells)


@lru_cache(maxsize=3)
def lanes_of(shape: Shape, size: Size) -> Lanes:
    """Kept, because most puzzles come in the same few sizes."""
    return Lanes(shape_cells(shape, size))
