from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.boggle.board import Board
from core.boggle.deal import DealRequest, deal
from core.boggle.sizes import SIZES
from core.boggle.solver import solve
from core.errors import InputError
from core.languages.trie import lazy_trie, tier_of, words_of
from core.languages.trie_file import pack_trie, unpack_trie
from core.tiers import Tier
from data.bundled import languages
from data.bundled.languages.word_files import mapped_trie
from tests.core.boggle.boards import boards

word_lists = st.dictionaries(
    st.lists(st.sampled_from(["A", "B", "E", "Ж", "QU", "Q"]), min_size=1, max_size=4).map("".join),
    st.sampled_from(Tier),
    min_size=10,
    max_size=60,
)


def packed(listed):
    return unpack_trie(memoryview(pack_trie(listed)))


def lazy(listed):
    return lazy_trie([*listed, *listed], listed.__getitem__)


each_kind_of_trie = pytest.mark.parametrize("build_trie", [packed, lazy])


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


@each_kind_of_trie
@settings(max_examples=60)
@given(boards(), word_lists, st.integers(1, 4))
def test_the_solver_agrees_with_brute_force(build_trie, board, listed, min_length):
    spelled = [("".join(board.tiles[cell] for cell in path), path) for path in every_path(board, 4)]
    hits = [(word, path) for word, path in spelled if word in listed and len(word) >= min_length]

    solution = solve(board, build_trie(listed), min_length)

    assert solution.words == {word: listed[word] for word, _ in hits}
    common_paths = [path for word, path in hits if listed[word].is_common]
    assert solution.used_cells == sum({1 << cell for path in common_paths for cell in path})
    for word in listed:
        paths = [path for spelling, path in spelled if spelling == word]
        assert board.path(word) in (paths or [None])


@each_kind_of_trie
@given(word_lists, st.text("ABEQU", max_size=4))
def test_a_trie_adds_and_loses_no_word(build_trie, listed, other):
    trie = build_trie(listed)
    assert {word: tier_of(trie, word) for word in listed} == listed
    assert tier_of(trie, other) == listed.get(other)
    assert list(words_of(trie)) == sorted(listed.items())


@each_kind_of_trie
def test_a_trie_holds_a_large_alphabet(build_trie):
    alphabet = "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШ"
    listed = {first + second + "Ż": Tier.RARE for first in alphabet for second in alphabet}
    trie = build_trie(listed)
    assert dict(words_of(trie)) == listed
    assert solve(Board.parse("ШŁŻ/###/###"), trie, 3).words == {"ШŁŻ": Tier.RARE}


@each_kind_of_trie
def test_a_board_with_endless_paths_is_refused(build_trie):
    with pytest.raises(InputError, match="too many paths"):
        solve(Board.parse("E" * 36), build_trie({"E" * 25: Tier.RARE}), 3)


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[:6],
        lambda content: content[:-1],
        lambda content: content + b"\0",
        lambda content: b"X" + content[1:],
        lambda content: content[:-9] + bytes([content[-9] ^ 1]) + content[-8:],
    ],
)
def test_a_damaged_word_list_is_named(tmp_path, damage):
    path = tmp_path / "words.trie"
    with pytest.raises(InputError, match=r"Cannot read .*words\.trie"):
        mapped_trie(path)
    path.write_bytes(damage(pack_trie({"CAT": Tier.BASIC})))
    with pytest.raises(InputError, match=r"words\.trie is damaged\. Install"):
        mapped_trie(path)


def test_the_common_trie_holds_just_the_common_words():
    common = {
        word: tier
        for word, tier in dict(words_of(languages.load().lexicon.words)).items()
        if tier.is_common
    }
    assert dict(words_of(languages.load().lexicon.common)) == common


def test_the_bundled_trie_finds_what_tracing_each_word_finds():
    board = Board.parse("QAIC/DRNE/ETAS/NNIL")
    letters = set("".join(board.tiles))
    traced = {
        word: tier
        for word, tier in dict(words_of(languages.load().lexicon.words)).items()
        if len(word) >= 3 and letters.issuperset(word) and board.path(word)
    }
    assert "QUARANTINED" in traced
    assert solve(board, languages.load().lexicon.words, 3).words == traced


@pytest.mark.parametrize("code", languages.codes())
def test_in_each_alphabet_the_solver_finds_what_looking_up_every_path_finds(code):
    language = languages.load(code)
    trie, board = language.lexicon.words, deal(DealRequest(), language, Random(1)).board
    spelled = {"".join(board.tiles[cell] for cell in path) for path in every_path(board, 5)}
    expected = {
        word: tier for word in spelled if 3 <= len(word) <= 5 and (tier := tier_of(trie, word))
    }
    assert len(expected) > 30
    assert {w: tier for w, tier in solve(board, trie, 3).words.items() if len(w) <= 5} == expected


def test_points_follow_the_box():
    assert [SIZES[4].points("A" * n) for n in range(3, 11)] == [1, 1, 2, 3, 5, 11, 11, 11]
    assert [SIZES[6].points("A" * n) for n in range(7, 11)] == [5, 11, 18, 20]
