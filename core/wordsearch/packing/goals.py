"""What a layout should reach besides fitting: every line, the corners, every direction."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from core.wordsearch.grid import Cell, Difficulty, Size
from core.wordsearch.packing.lanes import Lanes, Spot
from core.wordsearch.packing.pieces import Piece

WORDS_FOR_ALL_DIRECTIONS = 16
FIRST_WEIGHT = 30
WEIGHT_STEP = 10
MAX_WEIGHT = 400
"""Low enough that all goals together fit a plane's field."""


@dataclass(eq=False)
class Goal:
    kind: str
    missing: int
    """How many more letters or words it needs; 0 or less once it is met."""
    cells: list[int] = field(default_factory=list)
    axes: tuple[int, ...] = (0, 1, 2, 3)
    weight: int = FIRST_WEIGHT
    plane: int = 0


class Goals:
    """Counts what each goal still lacks, and rewards the placements that would meet it."""

    def __init__(
        self,
        lanes: Lanes,
        size: Size,
        pieces: Sequence[Piece],
        difficulty: Difficulty,
        *,
        cover_corners: bool,
    ) -> None:
        self._lanes = lanes
        # A word along a line would earn its reward for every letter, so that axis is left out.
        rows = [Goal("line", 1, axes=(1, 2, 3)) for _ in range(size.height)]
        columns = [Goal("line", 1, axes=(0, 2, 3)) for _ in range(size.width)]
        corners = {
            Cell(row, column): Goal("corner", 1)
            for row in (0, size.height - 1)
            for column in (0, size.width - 1)
            if cover_corners
        }
        self._at = [[rows[row], columns[column]] for row, column in lanes.cells]
        for number, (across, down) in enumerate(self._at):
            across.cells.append(number)
            down.cells.append(number)
        for cell, corner in corners.items():
            if cell in lanes.cells:
                corner.cells.append(number := lanes.cells.index(cell))
                self._at[number].append(corner)
        words = sum(len(piece.offsets) for piece in pieces)
        spread = difficulty is Difficulty.HARD and words >= WORDS_FOR_ALL_DIRECTIONS
        self._directions = [Goal("direction", 2 * spread) for _ in range(8)]
        for direction, goal in enumerate(self._directions):
            goal.plane = lanes.direction_plane(direction) if spread else 0
        lengths = [len(piece.letters) for piece in pieces]
        reach = sum(n + 1 if difficulty is Difficulty.EASY else 2 * n for n in lengths)
        lines = rows + columns if reach >= sum(size) else []
        self._all = [goal for goal in (*lines, *corners.values()) if goal.cells] + self._directions
        self.out_of_reach = not lines

    def count(self, piece: Piece, spot: Spot, change: int) -> None:
        """Note that a piece was put down (1) or lifted (-1)."""
        for cell in spot.cells:
            for goal in self._at[cell]:
                goal.missing -= change
        for offsets in piece.offsets.values():
            turned = 4 if offsets.step < 0 else 0
            self._directions[spot.direction ^ turned].missing -= change

    def unmet(self) -> list[Goal]:
        return [goal for goal in self._all if goal.missing > 0]

    def bonuses(self, kind: str = "") -> tuple[int, int, int]:
        """Planes that reward cells and whole placements, and the most one placement can earn.
        With `kind`, only those goals count."""
        for_cells = for_placements = most = 0
        for goal in self.unmet():
            if kind and goal.kind != kind:
                continue
            most += goal.weight
            if goal.kind == "direction":
                for_placements += goal.plane * goal.weight
            else:
                goal.plane = goal.plane or self._lanes.plane(goal.cells, goal.axes)
                for_cells += goal.plane * goal.weight
        return for_cells, for_placements, most

    def reweigh(self, goals: Sequence[Goal] | None, change: int) -> None:
        """Make these goals, or all of them, worth more or less."""
        for goal in self._all if goals is None else goals:
            goal.weight = max(FIRST_WEIGHT, min(MAX_WEIGHT, goal.weight + change * WEIGHT_STEP))
