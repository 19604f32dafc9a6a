from hypothesis import given, settings
from hypothesis import strategies as st

from core.boggle.board import Board
from core.boggle.lexicon import build_trie, tier_of
from core.boggle.sizes import SIZES
from core.boggle.solver import solve
from core.tiers import Tier
from data.bundled import lexicon, words
from tests.core.boggle.boards import boards

word_lists = st.dictionaries(
    st.lists(st.sampled_from(["A", "B", "E", "Ж", "QU", "Q"]), min_size=1, max_size=4).map("".join),
    st.sampled_from(Tier),
    min_size=10,
    max_size=60,
)


def every_path(board, longest):
    """The oracle: every walk over touching tiles, with no dictionary to prune it."""

    def touch(a, b):
        (row, column), (other_row, other_column) = (
            divmod(a, board.columns),
            divmod(b, board.columns),
        )
        return max(abs(row - other_row), abs(column - other_column)) == 1

    cells = range(len(board.tiles))
    paths = [(cell,) for cell in cells]
    for _ in range(longest):
        yield from paths
        paths = [
            (*p, cell) for p in paths for cell in cells if cell not in p and touch(p[-1], cell)
        ]


@settings(max_examples=60)
@given(boards(), word_lists, st.integers(1, 4))
def test_the_solver_agrees_with_brute_force(board, listed, min_length):
    spelled = [("".join(board.tiles[cell] for cell in path), path) for path in every_path(board, 4)]
    hits = [(word, path) for word, path in spelled if word in listed and len(word) >= min_length]

    solution = solve(board, build_trie(listed), min_length)

    assert solution.words == {word: listed[word] for word, _ in hits}
    assert solution.used_cells == sum({1 << cell for _, path in hits for cell in path})
    for word in listed:
        paths = [path for spelling, path in spelled if spelling == word]
        assert board.path(word) in (paths or [None])


@given(word_lists, st.text("ABEQU", max_size=4))
def test_sharing_branches_adds_and_loses_no_word(listed, other):
    trie = build_trie(listed)
    assert {word: tier_of(trie, word) for word in listed} == listed
    assert tier_of(trie, other) == listed.get(other)


def test_the_bundled_trie_finds_what_tracing_each_word_finds():
    board = Board.parse("QAIC/DRNE/ETAS/NNIL")
    letters = set("".join(board.tiles))
    traced = {
        word: tier
        for word, tier in words.tiered_words().items()
        if len(word) >= 3 and letters.issuperset(word) and board.path(word)
    }
    assert "QUARANTINED" in traced
    assert solve(board, lexicon.bundled().words, 3).words == traced


def test_points_follow_the_box():
    assert [SIZES[4].points("A" * n) for n in range(3, 11)] == [1, 1, 2, 3, 5, 11, 11, 11]
    assert [SIZES[6].points("A" * n) for n in range(7, 11)] == [5, 11, 18, 20]
