import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.features.wordsearch.jobs import check_puzzle
from core.errors import InputError
from core.wordsearch.drawing.text import draw_answers, draw_verdicts
from core.wordsearch.lists.text_form import read_puzzle, write_puzzle
from core.wordsearch.shapes import Shape
from core.wordsearch.validating.validator import validate
from tests.core.wordsearch.plain import REFERENCE, english, make

LINES = REFERENCE.splitlines()


def read(text):
    puzzle = read_puzzle(text, english(), [])
    return puzzle.words, puzzle.grid


@pytest.mark.parametrize("between", ["", " ", "  ", ",", ", ", "\t", " | "])
@pytest.mark.parametrize(
    "form",
    [
        "3\ncat\ncow\ntop\n{0}\n{1}\n{2}",
        "3\nCAT\nCOW\nTOP\n  {0}\n  {1}\n  {2}",
        "3\n{0}\n{1}\n{2}\n\ncat cow top",
        "3 3\n{0}\n{1}\n{2}\nWords to find:\ncat\ncow\ntop",
        "cat,cow,top\n{0}\n{1}\n{2}\n",
        "Pets\n\nGRID\n{0}\n{1}\n{2}\n\nWORDS\n1. cat\n2. cow\n3. top",
    ],
)
def test_the_grid_is_found_wherever_and_however_it_is_written(form, between):
    rows = ["CAT", "OXO", "WXP"]
    words, grid = read(form.format(*map(between.join, rows)))
    assert ([word.letters for word in words], grid) == (
        ["CAT", "COW", "TOP"],
        tuple(map(tuple, rows)),
    )


def test_a_missing_word_is_not_taken_for_a_heading():
    words, _ = read("CATS\nOXOX\nWXPX\nXXXX\n\nice cream\ncat\nzebra")
    assert [word.letters for word in words] == ["CAT", "ICECREAM", "ZEBRA"]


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
    words, grid = read(text)
    assert ["".join(row) for row in grid] == [line.ljust(18) for line in LINES[58:]]
    assert validate(grid, [word.letters for word in words]).valid


@pytest.mark.parametrize("shape", [Shape.SQUARE, Shape.STAR])
def test_what_is_written_reads_back(shape):
    puzzle = make("किताब, ice cream, café, Straße", shape=shape)
    words, grid = read(write_puzzle(puzzle))
    assert grid == puzzle.grid
    assert [word.letters for word in words] == [answer.letters for answer in puzzle.answers]


@pytest.mark.parametrize("text", ["1\nCAT\nCAT\n   \n   \n", "1\nCAT\nCAT\n\n\n"])
def test_blank_rows_count_trimmed_or_not(text):
    assert read_puzzle(text, english(), []).grid == (tuple("CAT"), tuple("   "), tuple("   "))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "both a list of words and a grid"),
        ("2\nCAT\nHORSE", "both a list of words and a grid"),
        ("C A T\nO X O\nW X P", "both a list of words and a grid"),
        ("1\nCAT\n" + "X" * 61, "at most 60"),
        ("1\nCAT\n" + "XY\n" * 70, "at most 60"),
        pytest.param("\ufdfa" * 349_000, "at most 100,000 characters", id="swelling"),
        pytest.param("1\nCAT\nCAT" + "\n" * 6000, "over 5,000 lines", id="endless"),
        ("1\nzork\nZORK", "holds a slur"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_puzzle(text, english(slurs={"ZORK"}), [])


LINE = st.text("ABß \t\u0301猫", max_size=6) | st.text(max_size=4)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text() | st.lists(LINE).map(lambda lines: "\n".join(["2", "AB", *lines])))
def test_any_text_gets_a_verdict_or_a_clear_refusal(text):
    try:
        words, grid = read(text)
    except InputError:
        return
    report = validate(grid, [word.letters for word in words])
    assert len({len(row) for row in grid}) == 1
    assert draw_verdicts(report).count("Rule") == 4
    assert draw_answers(grid, [run for runs in report.runs.values() for run in runs])


def test_a_sentence_is_no_list_though_the_grid_spells_its_short_words():
    words, _ = read("THEX\nANDX\nCATX\nDOGX\n\ncat, dog\n\nYou must circle every animal; the; and")
    assert [word.letters for word in words] == ["CAT", "DOG"]


def test_what_the_notes_under_a_puzzle_quote_is_not_its_list():
    notes = "Words read right and down here.\nEvery word appears exactly once.\nLeft out: “-at”."
    read = check_puzzle(f"CAT\nO O\nW P\n\nCAT, COW, TOP\n\n{notes}")
    assert list(read.report.runs) == ["CAT", "COW", "TOP"]
