from hypothesis import given
from hypothesis import strategies as st

from core.move_log import MoveLog
from core.moves import Move, MoveKind

MOVES = st.builds(
    Move, st.integers(-1, 2**64), st.sampled_from(MoveKind), st.text(), st.floats(0, 1e10)
)


@given(st.lists(MOVES), st.integers(0, 20))
def test_it_reads_back_as_a_list_would(moves, count):
    log = MoveLog()
    for move in moves:
        log.append(move)
    assert list(log) == moves
    assert list(reversed(log)) == moves[::-1]
    assert list(log.after(count)) == moves[count:]
    assert [log[-1 - back] for back in range(len(log))] == moves[::-1]
