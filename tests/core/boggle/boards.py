from hypothesis import strategies as st

from core.boggle.board import Board

TILES = ["A", "B", "E", "Ж", "QU", "AB", "#"]


@st.composite
def boards(draw):
    rows, columns = draw(st.integers(3, 4)), draw(st.integers(3, 4))
    tiles = st.lists(st.sampled_from(TILES), min_size=rows * columns, max_size=rows * columns)
    return Board(tuple(draw(tiles)), columns)
