import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.boggle.board import Board
from core.boggle.board_files import read_boards
from core.boggle.dictionary_files import read_dictionary
from core.boggle.drawing import draw_board, draw_path
from core.boggle.guesses import folded_board, typed_words
from core.errors import InputError
from data.bundled import languages
from tests.core.boggle.boards import boards


@pytest.mark.parametrize(
    "text", ["QAI/DRN/ETA", "qai/drn/eta", " Qu A I / d r n / ETA/", "`q a i/DRN/ETA`\r\n"]
)
def test_every_spelling_gives_the_same_board(text):
    assert Board.parse(text) == Board(("QU", *"AIDRNETA"), 3)


@pytest.mark.parametrize(
    "text",
    [
        "qitesandloremptc",
        "QUITESANDLOREMPTC",
        "QuITE/SAND/LORE/MPTC",
        "quite sand lore mptc",
        "QITE,SAND,LORE,MPTC,",
        "QuITE, SAND, LORE, MPTC",
        "Qu I T E S A N D L O R E M P T C",
        "q,i,t,e,s,a,n,d,l,o,r,e,m,p,t,c",
        "Qu I T E, S A N D, L O R E, M P T C",
        "Q,I,T,E S,A,N,D L,O,R,E M,P,T,C",
        "Qu  I  T  E\r\nS  A  N  D\r\nL  O  R  E\r\nM  P  T  C",
        '[["Q","I","T","E"], ["S","A","N","D"], ["L","O","R","E"], ["M","P","T","C"]]',
    ],
)
def test_rows_can_be_split_in_any_usual_way_or_not_at_all(text):
    assert Board.parse(text) == Board(("QU", *"ITESANDLOREMPTC"), 4)


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("A" * 25, "/".join(["AAAAA"] * 5)),
        ("Th" + "A" * 35, "Th A A A A A" + "/AAAAAA" * 5),
        ("QUITSANDLOREMPTC", "QUIT/SAND/LORE/MPTC"),
        ("QUIT/QUITE/LORE/MPTC", "QUIT/QITE/LORE/MPTC"),
        ("Pers Latg Sine Ters", "PERS/LATG/SINE/TERS"),
    ],
)
def test_two_letters_share_a_tile_only_where_the_board_needs_it(text, board):
    assert str(Board.parse(text)) == board


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("A B C\nD E F\nG H Qu\n", ["1 ABC/DEF/GHQ"]),
        ("3 4\nabcd\nefgh\nijkl", ["1 ABCD/EFGH/IJKL"]),
        ("\n3\n\na,b,c\n,,\nd,e,f\n\ng,h,i", ["2 ABC/DEF/GHI"]),
        ("ABC\nDEF\nGHI\n\n3x3\nJKL\nMNO\nPRS", ["1 ABC/DEF/GHI", "5 JKL/MNO/PRS"]),
        (
            "ABC DEF GHI\nJKL MNO PRS\nabcdefghi",
            ["1 ABC/DEF/GHI", "2 JKL/MNO/PRS", "3 ABC/DEF/GHI"],
        ),
        ("9 9\n" + "ABCDEFGHI\n" * 9, ["1 A board has 3 to 6 tiles along each side"]),
        ("4 4\nABCD\nEFGH\nIJKL", ["1 These sizes do not fit"]),
        ("ABCD\nEFGH\nIJ\nMNOP", ["1 Row 3 (IJ) should have 4 tiles"]),
        ("ABCD\nEFGH\nIJKL\nMNOPRST", ["1 Row 4 (MNOPRST) should have 4 tiles"]),
        ("ABCD\nEFGH\nIJKL\nMN0P", ["1 Row 4 (MN0P) has '0'"]),
    ],
)
def test_a_file_has_a_board_a_line_or_a_row_a_line(text, read):
    found = [f"{number} {board}" for number, board in read_boards(text.splitlines(), ("QU",))]
    assert [each[: len(start)] for each, start in zip(found, read, strict=True)] == read


def test_a_dictionary_gives_its_words_and_counts_what_it_leaves():
    lines = ["4", "pear/S", ' "plum",', "'fig' ", "lime\t12", "kiwi 7", "date,a fruit", ""]
    lines += ["ice cream", "it's", "x-ray", "a" * 600, "cafe\u0301"]
    read = read_dictionary("\r\n".join(lines))
    assert read.words == ["PEAR", "PLUM", "FIG", "LIME", "KIWI", "DATE", "CAFÉ"]
    assert (read.passed_over, read.first_passed_over, read.cut_short) == (5, "4", 2)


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
        ("A" * 15, "16, 25 or 36 tiles, and this has 15"),
        ("ABCD EFG IJKL MNOP", r"Row 2 \(EFG\) should have 4 tiles"),
        ("A" * 1000, "too long"),
    ],
)
def test_a_malformed_board_is_refused_with_its_row(text, cause):
    with pytest.raises(InputError, match=cause):
        Board.parse(text)


@given(st.text() | st.text("abQuß İé\u0301#/ 1\n,", max_size=30))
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
        "1:Qu 3:D  .",
        "    X |",
        "4:A  2:I  .",
        "",
        " .    .   .",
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
    assert typed_words(text, languages.load()) == words


@pytest.mark.parametrize(
    ("code", "text", "words"),
    [
        ("en", "año", "ANO"),
        ("es", "año an\u0303o canción", "AÑO AÑO CANCION"),
        ("de", "Häuser haeuser Straße", "HAEUSER HAEUSER STRASSE"),
        ("fr", "cœur ÇA", "COEUR CA"),
        ("pl", "żółć", "ŻÓŁĆ"),
        ("sv", "år idé", "ÅR IDE"),
        ("ru", "ёж мой", "ЕЖ МОЙ"),
        ("ru", "cok \u043ao\u0442 word haha", "СОК КОТ WORD HAHA"),
        ("en", "нет", "НЕТ"),
    ],
)
def test_the_language_says_how_letters_fold(code, text, words):
    assert typed_words(text, languages.load(code)) == words.split()


def test_q_is_qu_only_where_the_language_pairs_them():
    board = Board.parse("QAI/Qu R N/ETA", pairs=())
    assert board.tiles[:4] == ("Q", "A", "I", "QU")
    assert str(board) == "QAI/Qu R N/ETA"
    assert Board.parse(board.key(), pairs=()) in board.views()
    with pytest.raises(InputError, match=r"has 4\. For a tile of two letters"):
        Board.parse("QUAI/DRN/ETA", pairs=())


@pytest.mark.parametrize(
    ("code", "typed", "played"),
    [
        ("en", "ÉÑA/B#C/DEF", "ENA/B#C/DEF"),
        ("es", "ÉÑA/B#C/DEF", "EÑA/B#C/DEF"),
        ("de", "ÄßA/B#C/DEF", "Ae Ss A/B#C/DEF"),
        ("ru", "COK/Ё#Й/TOP", "СОК/Е#Й/ТОР"),
        ("ru", "COK/S#R/TOP", "COK/S#R/TOP"),
    ],
)
def test_a_typed_board_folds_as_its_language_does(code, typed, played):
    assert str(folded_board(Board.parse(typed), languages.load(code))) == played


@given(st.text())
def test_any_text_gives_only_clean_words(text):
    assert all(word.isalnum() for word in typed_words(text, languages.load()))
