"""Weighted min-conflicts: place every piece, let letters clash, and move pieces until none do.

The search is counted in moves, never in seconds, so a seed gives one puzzle on every machine.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from random import Random

from core.wordsearch.grid import Difficulty, Size
from core.wordsearch.letters import Letters
from core.wordsearch.packing.accidents import Watchlist
from core.wordsearch.packing.canvas import MAX_COST, Canvas, best_placement
from core.wordsearch.packing.effort import Effort
from core.wordsearch.packing.goals import Goals
from core.wordsearch.packing.lanes import FIELD, Lanes, Spot
from core.wordsearch.packing.pieces import Piece

CROWDED_DENSITY = 0.9
SETTLING_MOVES = 20
"""Most goals are met this soon, so until then a layout that misses one is not worth a scan."""
RELAX_EVERY = 100
SCAN_EVERY = 60
SCAN_COST = 3
"""A scan for accidents takes as long as this many moves."""
WANDER = 0.06
"""The share of moves given to any piece, which may find more letters to share."""
REPORT_EVERY = 500
LEANING_BONUS = 13
MOST_MESSAGE_STEP = 4
INSIDE_BONUS = 130
"""More than a corner is worth at first, so a corner is reached by a diagonal where it can be."""
MOVE_OVERHEAD = 150
"""A move costs about as many steps as the grid has cells, plus this."""


@dataclass(frozen=True)
class Job:
    """What is to be hidden, at whatever size."""

    pieces: Sequence[Piece]
    difficulty: Difficulty
    corners: bool
    watchlist: Watchlist
    message: Letters
    effort: Effort


@dataclass(frozen=True)
class Layout:
    size: Size
    lanes: Lanes
    spots: tuple[Spot, ...]
    letters: Sequence[str]
    """For each cell, its letter, or "" until the filler is added."""
    message_step: int
    shortfall: tuple[int, int]
    """How many kinds of goal it misses, and how many goals."""
    on_border: int
    """How many pieces lie along the border, where the search tries to keep them off it."""


class Packer:
    """One search at one size, from one random start."""

    def __init__(self, job: Job, lanes: Lanes, size: Size, rng: Random) -> None:
        self._job, self._lanes, self._size, self._rng = job, lanes, size, rng
        self._directions = len(job.difficulty.directions)
        words = [piece.letters for piece in job.pieces]
        self._crowded = sum(map(len, words)) > CROWDED_DENSITY * len(lanes.cells)
        self._canvas = Canvas(lanes, words, crowded=self._crowded)
        self._goals = Goals(lanes, size, job.pieces, job.difficulty, cover_corners=job.corners)
        self._spots: list[Spot] = []
        self._moved_at = [0] * len(job.pieces)
        self._on_border: set[int] = set()
        # By chance a ninth of the words lie along the border. Corners would draw a third there.
        keeps_inside = self._directions > 2 and len(job.pieces) > 3 and not self._crowded
        self._most_on_border = len(job.pieces) // 9 if keeps_inside else inf
        if keeps_inside:
            # A corner is then worth pushing another word off its diagonal.
            self._goals.reweigh([g for g in self._goals.unmet() if g.kind == "corner"], 5)
        self.near_miss = 4 + len(job.pieces) // 20
        """A search that never gets down to this many clashes is not worth starting again."""
        self.moves = 0
        self.fewest_clashes = len(lanes.cells)

    def pack(self, budget: int, patience: int, tick: Callable[[int], None]) -> Layout | None:
        """The best layout with no clash or accident. Missed goals get `patience` more moves."""
        canvas, rng = self._canvas, self._rng
        self._deal()
        best: Layout | None = None
        while self.moves < budget:
            self.moves += 1
            unmet = self._goals.unmet()
            self.fewest_clashes = min(self.fewest_clashes, len(canvas.clashes))
            settled = self.moves > SETTLING_MOVES
            culprit = None
            if not canvas.clashes:
                shortfall = len({g.kind for g in unmet}) + self._goals.out_of_reach, len(unmet)
                if (settled or not unmet) and (best is None or shortfall < best.shortfall):
                    budget -= SCAN_COST
                    letters, step = self._with_message()
                    culprit = self._culprit(letters) if letters else self._any_piece()
                    if letters and culprit is None:
                        if best is None:
                            budget = min(budget, self.moves + patience)
                        spots, edged = tuple(self._spots), len(self._on_border)
                        best = Layout(
                            self._size, self._lanes, spots, letters, step, shortfall, edged
                        )
                        if not unmet:
                            break
            elif self.moves % SCAN_EVERY == 0:
                culprit = self._culprit(canvas.letters)
            if culprit is not None:
                self._move(culprit, must_leave=True)
            elif canvas.clashes and rng.random() > WANDER:
                clashing = {piece for cell in canvas.clashes for piece in canvas.claims[cell]}
                stalest = min(sorted(clashing), key=self._moved_at.__getitem__)
                self._move(stalest)
                canvas.press(self._spots[stalest])
            else:
                in_turn = not settled and self._most_on_border < inf
                self._move(self._short_piece() if in_turn else self._any_piece())
                self._goals.reweigh(unmet if settled else (), 1)
            if self.moves % RELAX_EVERY == 0:
                canvas.relax()
                self._goals.reweigh(None, -1)
            if self.moves % REPORT_EVERY == 0:
                tick(self.moves)
                if self.moves >= budget / 8 and self.fewest_clashes > 1.5 * self.near_miss:
                    break
        return best

    def _deal(self) -> None:
        """The first layout. In a roomy grid each piece is drawn to its own direction and band of
        lines, since the reward for sharing letters would pull them all into one clump."""
        bonus = 0 if self._crowded else LEANING_BONUS
        directions = [number % self._directions for number in range(len(self._job.pieces))]
        self._rng.shuffle(directions)
        for number, direction in enumerate(directions):
            band = self._lanes.band_plane(direction, self._rng.random())
            leaning = (self._lanes.direction_plane(direction) + band) * bonus
            # Diagonals take the corners while the way is still clear, and short pieces any left.
            is_short = 3 * number >= 2 * len(directions)
            early = self._most_on_border < inf and (direction % 4 > 1 or is_short)
            corners, _, most = self._goals.bonuses("corner") if early else (0, 0, 0)
            self._spots.append(self._place(number, (corners, leaning, 2 * bonus + most)))

    def _any_piece(self) -> int:
        return self._rng.randrange(len(self._spots))

    def _short_piece(self) -> int:
        """Each in turn from the shortest, which reaches a goal with the least upset."""
        return min(reversed(range(len(self._spots))), key=self._moved_at.__getitem__)

    def _move(self, number: int, *, must_leave: bool = False) -> None:
        old = self._spots[number]
        self._moved_at[number] = self.moves
        self._canvas.lift(number, old)
        self._goals.count(self._job.pieces[number], old, -1)
        barred = 1 << FIELD * old.placement if must_leave else 0
        self._spots[number] = self._place(number, self._goals.bonuses(), barred)

    def _place(self, number: int, bonuses: tuple[int, int, int], barred: int = 0) -> Spot:
        piece = self._job.pieces[number]
        length = len(piece.letters)
        self._job.effort.spend((len(self._lanes.cells) + MOVE_OVERHEAD) * (length + 10) // 20)
        for_cells, for_placements, most = bonuses
        gains = self._canvas.gains(number, for_cells, backwards=self._directions > 4)
        allowed = self._lanes.starts(length, self._directions)
        if barred and barred != allowed:
            allowed ^= barred
        self._on_border.discard(number)
        if len(self._on_border) >= self._most_on_border:
            for_placements += self._lanes.inside * INSIDE_BONUS
            most += INSIDE_BONUS
        if for_placements:
            gains += for_placements
        placement = best_placement(gains, allowed, length * MAX_COST + most, self._rng)
        spot = self._lanes.spot(placement, length)
        if self._most_on_border < inf and not self._lanes.inside >> FIELD * placement & 1:
            self._on_border.add(number)
        self._canvas.put(number, spot)
        self._goals.count(piece, spot, 1)
        return spot

    def _with_message(self) -> tuple[list[str] | None, int]:
        """The letters with the message among them, if there is room, and its step.

        In neighbouring cells it could be read at a glance, so it takes every second to fourth one.
        """
        letters, message = list(self._canvas.letters), self._job.message
        vacant = [cell for cell, letter in enumerate(letters) if not letter]
        step = min(MOST_MESSAGE_STEP, len(vacant) // len(message)) if message else 1
        if not step:
            return None, 0
        for cell, letter in zip(vacant[step - 1 :: step], message, strict=False):
            letters[cell] = letter
        return letters, step

    def _culprit(self, letters: list[str]) -> int | None:
        """A piece to move, if a listed or rude word is spelled anywhere but inside one piece."""
        claims = self._canvas.claims
        suspects: list[int] = []
        for cells in self._job.watchlist.sightings(self._lanes, letters):
            if any(all(piece in claims[cell] for cell in cells) for piece in claims[cells[0]]):
                continue
            involved = [piece for cell in cells for piece in claims[cell]]
            if involved:
                # Prefer a piece that has a cell to itself, and a short one (they are listed last).
                alone = [next(iter(claims[cell])) for cell in cells if len(claims[cell]) == 1]
                suspects.append(max(self._rng.choices(alone or involved, k=4)))
            elif not self._is_messages_own(cells, letters):
                suspects.append(self._any_piece())
        return self._rng.choice(suspects) if suspects else None

    def _is_messages_own(self, cells: list[int], letters: list[str]) -> bool:
        """The message may hold a rude word, as CLASS does, but never repeat a listed one."""
        along_a_row = len({self._lanes.cells[cell].row for cell in cells}) == 1
        return along_a_row and tuple(letters[c] for c in cells) not in self._job.watchlist.listed
