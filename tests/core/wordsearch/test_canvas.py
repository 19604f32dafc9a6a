from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from core.wordsearch.grid import Direction, Size
from core.wordsearch.packing.canvas import best_placement
from core.wordsearch.packing.lanes import FIELD, Lanes
from core.wordsearch.shapes import Shape, shape_cells


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.sampled_from(Shape), st.integers(2, 9), st.integers(2, 9), st.integers(2, 5))
def test_lanes_offer_exactly_the_straight_runs(shape, width, height, length):
    cells = shape_cells(shape, Size(width, height))
    lanes = Lanes(cells)
    starts = lanes.starts(length, 8)
    spots = [lanes.spot(p, length) for p in range(8 * len(cells)) if starts >> FIELD * p & 1]
    offered = {(s.direction, *(cells[cell] for cell in s.cells)) for s in spots}
    runs = {
        (number, *((r + i * way.value[0], c + i * way.value[1]) for i in range(length)))
        for number, way in enumerate(Direction)
        for r, c in cells
    }
    assert offered == {run for run in runs if set(run[1:]) <= set(cells)}


@settings(derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 9) | st.integers(0, 60000), st.booleans())))
def test_the_best_placement_is_an_allowed_maximum(fields):
    fields = [*fields, (3, True)]
    gains = sum(gain << FIELD * i for i, (gain, _) in enumerate(fields))
    allowed = sum(ok << FIELD * i for i, (_, ok) in enumerate(fields))
    chosen = best_placement(gains, allowed, max(fields)[0], Random(0))
    assert fields[chosen] == max(field for field in fields if field[1])
