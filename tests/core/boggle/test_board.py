import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.boggle.board import Board
from core.boggle.drawing import draw_board, draw_path
from core.boggle.guesses import words_in
from core.errors import InputError
from tests.core.boggle.boards import boards


@pytest.mark.parametrize(
    "text", ["QAI/DRN/ETA", "qai/drn/eta", " Qu A I / d r n / ETA/", "`q a i/DRN/ETA`\r\n"]
)
def test_every_spelling_gives_the_same_board(text):
    assert Board.parse(text) == Board(("QU", *"AIDRNETA"), 3)


def test_spaces_make_two_letter_tiles_and_blanks():
    assert Board.parse("T Qu Er #/ABCD/EFGH").tiles[:4] == ("T", "QU", "ER", "#")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ABCD/EFG/IJKL/MNOP", r"Row 2 \(EFG\) should have 4 tiles"),
        ("ABC/EFGH/IJKL/MNOP", r"Row 1 \(ABC\) should have 4 tiles"),
        ("ABCD/EFGH/IJ3L/MNOP", r"Row 3 .* '3'"),
        ("ABCD//IJKL", "Row 2 is empty"),
        ("A B CDE/ABC/ABC", "Row 1 .* 'CDE'"),
        ("ABCDEFG/ABCDEFG/ABCDEFG", "Row 1 .* 3 to 6 tiles"),
        ("ABC/DEF", "3 to 6 rows"),
        ("A" * 1000, "too long"),
    ],
)
def test_a_malformed_board_is_refused_with_its_row(text, cause):
    with pytest.raises(InputError, match=cause):
        Board.parse(text)


@given(st.text() | st.text("abQuß İé\u0301#/ 1\n", max_size=30))
def test_any_text_is_a_board_that_survives_its_text_form_or_a_refusal(text):
    try:
        board = Board.parse(text)
    except InputError:
        return
    assert Board.parse(str(board)) == board


@given(boards(), st.integers(0, 3), st.booleans())
def test_turning_and_mirroring_keep_the_key(board, quarters, mirror):
    moved = board.turned(quarters)
    if mirror:
        moved = Board(tuple(tile for row in moved.rows for tile in row[::-1]), moved.columns)
    assert moved.key() == board.key()
    assert Board.parse(str(board)) == board


def test_a_different_board_has_a_different_key():
    assert Board.parse("ABC/DEF/GHI").key() != Board.parse("BAC/DEF/GHI").key()


def test_a_hopeless_guess_on_a_board_of_one_letter_gives_up():
    board = Board.parse("AAAAAA/AAAAAA/AAAAAA/AAAAAA/AAAA##/AAAA#B")
    assert board.path("A" * 25 + "B") is None


def test_qu_keeps_the_columns_aligned():
    assert draw_board(Board.parse("QAI/DQN/ETA")) == "Qu A  I\nD  Qu N\nE  T  A"


def test_a_path_is_numbered_and_joined():
    board = Board.parse("QDX/AIX/XXX")
    assert draw_path(board, board.path("QUIDA")).splitlines() == [
        "1Qu 3D   .",
        "   X |",
        "4A  2I   .",
        "",
        " .   .   .",
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Tea, SEA! **pea**", ["TEA", "SEA", "PEA"]),
        ("café cafe\u0301 ＴＥＡ", ["CAFE", "CAFE", "TEA"]),
        ("it’s\nover_there", ["ITS", "OVER", "THERE"]),
        ("🎉 …", []),
    ],
)
def test_words_are_read_whatever_the_case_accents_and_punctuation(text, words):
    assert words_in(text) == words


def test_a_letter_of_the_boards_alphabet_keeps_its_accent():
    assert words_in("año мой", alphabet="AÑOМОЙ") == ["AÑO", "МОЙ"]


@given(st.text())
def test_any_text_gives_only_clean_words(text):
    assert all(word.isalnum() for word in words_in(text))
