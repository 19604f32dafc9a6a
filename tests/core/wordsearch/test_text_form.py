import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import InputError
from core.wordsearch.drawing.text import draw_answers, draw_verdicts
from core.wordsearch.lists.text_form import read_puzzle, write_puzzle
from core.wordsearch.shapes import Shape
from core.wordsearch.validating.validator import validate
from tests.core.wordsearch.plain import REFERENCE, make

LINES = REFERENCE.splitlines()


@pytest.mark.parametrize(
    "text",
    [
        REFERENCE,
        "\n".join(line.rstrip() for line in LINES),
        "\r\n".join(line.ljust(30) for line in LINES).lower() + "\r\n\r\n",
        "\n".join(["", *LINES[:58], "", *LINES[58:]]),
        "\n".join([*LINES[:58], *map(" ".join, LINES[58:])]),
    ],
)
def test_the_reference_puzzle_is_valid_however_it_was_saved(text):
    words, grid = read_puzzle(text)
    assert ["".join(row) for row in grid] == [line.ljust(18) for line in LINES[58:]]
    assert validate(grid, [word.letters for word in words]).valid


@pytest.mark.parametrize("shape", [Shape.SQUARE, Shape.STAR])
def test_what_is_written_reads_back(shape):
    puzzle = make("किताब, ice cream, café, Straße", shape=shape)
    words, grid = read_puzzle(write_puzzle(puzzle))
    assert grid == puzzle.grid
    assert [word.letters for word in words] == [answer.letters for answer in puzzle.answers]


@pytest.mark.parametrize("text", ["1\nCAT\nCAT\n   \n   \n", "1\nCAT\nCAT\n\n\n"])
def test_blank_rows_count_trimmed_or_not(text):
    assert read_puzzle(text)[1] == (tuple("CAT"), tuple("   "), tuple("   "))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Line 1 is not a number"),
        ("CAT\nCAT", "Line 1 is not a number"),
        ("201\nCAT", "from 1 to 200"),
        ("2\nCAT\nDOG", "no grid"),
        ("1\nCAT\nCAT\nX.X", "Line 4 has “.”"),
        ("1\nCAT\n" + "X" * 61, "at most 60"),
        ("1\nCAT\n" + "X\n" * 61, "at most 60"),
        pytest.param("1\nCAT\nCAT" + "\n" * 6000, "over 5,000 lines", id="endless"),
        ("1\nzork\nZORK", "Line 2 holds a slur"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_puzzle(text, frozenset({"ZORK"}))


LINE = st.text("ABß \t\u0301猫", max_size=6) | st.text(max_size=4)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text() | st.lists(LINE).map(lambda lines: "\n".join(["2", "AB", *lines])))
def test_any_text_gets_a_verdict_or_a_clear_refusal(text):
    try:
        words, grid = read_puzzle(text)
    except InputError:
        return
    report = validate(grid, [word.letters for word in words])
    assert len({len(row) for row in grid}) == 1
    assert draw_verdicts(report).count("Rule") == 4
    assert draw_answers(grid, [run for runs in report.runs.values() for run in runs])
