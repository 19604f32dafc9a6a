"""Choosing the size of the grid: comfortable, as given, or the tightest."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import isqrt
from random import Random

from core.errors import RefusalError
from core.phrases import phrase
from core.wordsearch.grid import MAX_SIDE, Size
from core.wordsearch.letters import quote
from core.wordsearch.packing.filler import Filler
from core.wordsearch.packing.lanes import Lanes, lanes_of
from core.wordsearch.packing.packer import MOVE_OVERHEAD, Job, Layout, Packer
from core.wordsearch.shapes import MIN_SHAPE_SIDE, Shape, shape_cells

COMFORTABLE_DENSITY = 0.6
"""Letters of words for each cell."""
STRICT_DENSITY = 0.7
HOPELESS_DENSITY = 2.5
MIN_COMFORTABLE_SIDE = 5
PHONE_SIDE = 12
"""A phone shows 13 columns, so a list that needs one more than planned still fits."""
# With fewer pieces a rule may be impossible, so a layout that misses one is kept, with a note.
ALWAYS_ENOUGH_PIECES = 16
MOVES_A_PIECE = 180
STARTS = 5
LONG_SEARCH_WORK = 21_000_000
# A tangled list spends its time on scans for accidents, not on moves, so steps are limited too.
GROWING_STEPS = 18_000_000
SQUEEZING_STEPS = 36_000_000

OnProgress = Callable[[Size, float], None]
"""Told the size being tried, and the share of its moves that is spent."""


def unwatched(_size: Size, _spent: float) -> None:
    """The `OnProgress` of a search that nobody watches."""


class Sizer:
    """Tries sizes in turn. A size and a seed always search alike, so one that worked once works
    again when a member asks for it."""

    def __init__(
        self, job: Job, filler: Filler, shape: Shape, seed: int, progress: OnProgress
    ) -> None:
        self._job, self._shape, self._seed, self._progress = job, shape, seed, progress
        self._filler = filler
        self._longest = len(job.pieces[0].letters)
        self._letters = sum(len(piece.letters) for piece in job.pieces) + len(job.message)
        self._least_side = max(self._longest, 2 if shape is Shape.SQUARE else MIN_SHAPE_SIDE)

    def comfortable(self) -> Layout:
        first = max(self._side_for(COMFORTABLE_DENSITY), MIN_COMFORTABLE_SIDE)
        best = self._first_fit(Size(first, first))
        # A short list may reach every line and corner only in a slightly different grid.
        with self._job.effort.at_most(GROWING_STEPS // 2):
            for step in (-1, 1, -2, -3):
                side = best.size.width + step
                if best.shortfall[0] and self._least_side <= side <= MAX_SIDE:
                    fit = self._try(Size(side, side))
                    if fit and fit.shortfall[0] < best.shortfall[0]:
                        best = fit
            # Two words share a diagonal only if it is long enough. Otherwise one takes the border.
            for side in range(first + 1, PHONE_SIDE + 1):
                if 5 * best.on_border >= len(best.spots):
                    fit = self._try(Size(side, side))
                    if fit and (fit.shortfall, fit.on_border) < (best.shortfall, best.on_border):
                        best = fit
        return best

    def exactly(self, size: Size) -> Layout:
        drawable = self._shape is Shape.SQUARE or min(size) >= MIN_SHAPE_SIDE
        if drawable and (fit := self._squeeze(size)):
            return fit
        works = self._first_fit(next(self._growing(size, skip=1), size)).size
        # Translators: {size} is a size of grid, such as 12×12. This follows another sentence.
        advice = phrase("{size} works, or leave the size out.", size=str(works))
        if not drawable:
            raise RefusalError("That shape cannot be drawn so small. {advice}", advice=advice)
        if self._holds_longest(lanes_of(self._shape, size)):
            raise RefusalError("That size is too small for this list. {advice}", advice=advice)
        word = quote(self._job.pieces[0].word.listed)
        # Translators: A line is a row, column or diagonal. {advice} is a whole sentence.
        raise RefusalError("{word} is longer than any line. {advice}", word=word, advice=advice)

    def tightest(self) -> Layout:
        if len(self._job.pieces) < ALWAYS_ENOUGH_PIECES:
            best = self.comfortable()
        else:
            side = self._side_for(0.9)
            best = self._first_fit(Size(side, side))
        with self._job.effort.at_most(2 * SQUEEZING_STEPS):
            for side in range(best.size.width - 1, self._least_side - 1, -1):
                fit = self._squeeze(Size(side, side))
                if fit is None:
                    break
                if fit.shortfall[0] <= best.shortfall[0]:
                    best = fit
        return best

    def _tick(self, size: Size, spent: int, total: int, moves: int) -> None:
        self._progress(size, (spent + moves) / total)

    def _squeeze(self, size: Size) -> Layout | None:
        with self._job.effort.at_most(SQUEEZING_STEPS):
            return self._try(size, long=True)
        return None

    def _side_for(self, density: float) -> int:
        share = len(shape_cells(self._shape, Size(15, 15))) / 15**2
        side = isqrt(int(self._letters / density / share)) + 1
        return min(MAX_SIDE, max(side, self._least_side))

    def _growing(self, size: Size, skip: int = 0) -> Iterator[Size]:
        """Larger and larger sizes, in bigger steps as they keep failing."""
        for extra in (0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 27, 33, 40, 48, 58)[skip:]:
            yield Size(*(min(MAX_SIDE, side + extra) for side in size))
            if min(size) + extra >= MAX_SIDE:
                return

    def _first_fit(self, least: Size) -> Layout:
        while min(least) < MAX_SIDE and not self._is_promising(least):
            least = Size(*(min(MAX_SIDE, side + 1) for side in least))
        with self._job.effort.at_most(GROWING_STEPS):
            for size in self._growing(least):
                if fit := self._try(size):
                    return fit
        raise RefusalError(
            "No grid was found that holds each of these words exactly once. "
            "Use fewer words, fewer very long or very short ones, or no shape or message."
        )

    def _is_promising(self, size: Size) -> bool:
        """Whether a short search stands a chance."""
        if self._shape is Shape.SQUARE:
            return max(size) >= self._longest and self._letters <= 1.3 * size.width * size.height
        cells = shape_cells(self._shape, size)
        roomy = min(size) >= MIN_SHAPE_SIDE and self._letters <= 1.3 * len(cells)
        return roomy and self._holds_longest(Lanes(cells))

    def _holds_longest(self, lanes: Lanes) -> bool:
        return bool(lanes.starts(self._longest, len(self._job.difficulty.directions)))

    def _try(self, size: Size, *, long: bool = False) -> Layout | None:
        lanes = lanes_of(self._shape, size)
        if not self._holds_longest(lanes) or self._letters > HOPELESS_DENSITY * len(lanes.cells):
            return None
        rng = Random(f"{self._seed} {size}")
        for layout in self._layouts(size, lanes, rng, long):
            if letters := self._filler.fill(layout.letters, lanes, rng):
                return replace(layout, letters=letters)
        return None

    def _layouts(self, size: Size, lanes: Lanes, rng: Random, long: bool) -> Iterator[Layout]:
        """A short search is one start. A long one starts afresh while it keeps coming close."""
        pieces, cells = len(self._job.pieces), len(lanes.cells)
        total = each = short = 400 + 8 * pieces
        if long:
            each = max(short, MOVES_A_PIECE * pieces)
            total = max(short, min(LONG_SEARCH_WORK // (cells + MOVE_OVERHEAD), STARTS * each))
        # In a crowded square, a missed rule means only that the grid is too small.
        strict = (
            self._letters > STRICT_DENSITY * cells
            and pieces >= ALWAYS_ENOUGH_PIECES
            and self._shape is Shape.SQUARE
            and min(size) >= self._longest
        )
        for spent in range(0, total, each):
            packer = Packer(self._job, lanes, size, rng)
            budget = min(each, max(short, total - spent))
            layout = packer.pack(
                budget, budget if strict else short, partial(self._tick, size, spent, total)
            )
            if layout and not (strict and layout.shortfall[0]):
                yield layout
            if packer.fewest_clashes > packer.near_miss:
                return
