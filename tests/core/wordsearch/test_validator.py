import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import InputError
from core.wordsearch.grid import Cell, Difficulty
from core.wordsearch.offensive import RudeWords
from core.wordsearch.validating.validator import Rule, validate
from tests.core.wordsearch.plain import COMPUTING, make, places


def problems(rows, words, **options):
    report = validate(tuple(map(tuple, rows.split("/"))), words.split(), **options)
    found = {
        verdict.rule: tuple(p.worded() for p in verdict.problems)
        for verdict in report.verdicts
        if verdict.problems
    }
    assert report.valid == (not found)
    return found


@pytest.mark.parametrize(
    ("rows", "words", "expected"),
    [
        ("CAT/OXO/WAP", "CAT COW TOP", {}),
        ("EVE/OXO/WAP", "EVE WAP OXO", {}),
        ("CAT/OXO/WAP", "CAT COW TOP DOG", {Rule.ONCE: ("DOG is missing.",)}),
        ("CAT/OXO/TAC", "CAT OXO", {Rule.ONCE: ("CAT appears 2 times: A1–C1, C3–A3.",)}),
        ("CAT/XXX/DOG", "CAT DOG", {Rule.LINES: ("No word is in row 2.",)}),
        ("CXD/AXO/TXG", "CAT DOG", {Rule.LINES: ("No word is in column B.",)}),
        ("CAT/DOG", "CAT DOG", {Rule.SQUARE: ("It is 3×2.",)}),
        ("CAT/OXX/WXX", "CAT COW", {Rule.CORNERS: ("No word covers C3.",)}),
        ("CART/OXXO/LXXO/DUEL", "CART CAR COLD TOOL", {}),
        (
            "CART/OXXO/LXXO/DCAR",
            "CART CAR COLD",
            {Rule.ONCE: ("CAR appears 2 times: A1–C1, B4–D4.",)},
        ),
    ],
)
def test_each_rule_is_reported_alone_with_its_words_and_cells(rows, words, expected):
    assert problems(rows, words) == expected


def test_a_second_copy_is_excused_only_where_the_first_reads_a_forbidden_way():
    rows, words = "STOP/XXXX/XXXX/POTX", "STOP POT"
    assert Rule.ONCE not in problems(rows, words, difficulty=Difficulty.MEDIUM)
    assert Rule.ONCE in problems(rows, words, difficulty=Difficulty.HARD)


def test_rude_words_count_unless_they_are_inside_one_listed_word():
    rude = RudeWords({"ASS"})
    assert Rule.CLEAN not in problems("PASS/XXXX", "PASS", rude=rude)
    assert problems("SSAT/XXXX", "AT", rude=rude)[Rule.CLEAN] == ("A rude word is at C1–A1.",)
    assert Rule.CLEAN in problems("GASSO/XXXXX", "GAS SO", rude=rude)


def test_a_grid_of_one_letter_gets_a_short_verdict_or_a_refusal():
    rows = "/".join(["A" * 60] * 60)
    (problem,) = problems(rows, "AA")[Rule.ONCE]
    assert problem.startswith("AA appears 14,042 times: A1–B1, ")
    assert problem.endswith(" and 14,030 more.")
    with pytest.raises(InputError, match="over 30,000 times"):
        problems(rows, " ".join("A" * length for length in range(2, 31)))


def test_a_wrong_key_is_caught():
    def key_problems(rows, columns, **options):
        key = {"CAT": tuple(Cell(0, column) for column in columns)}
        return problems(rows, "CAT", key=key, difficulty=Difficulty.EASY, **options)[Rule.KEY]

    assert key_problems("CATX", (1, 2, 3)) == ("CAT is not where the key says.",)
    assert key_problems("TACX", (2, 1, 0)) == ("CAT reads a way that the difficulty forbids.",)
    assert "message" in key_problems("CATX", (0, 1, 2), message="Y")[0]


def test_hard_needs_every_direction_twice():
    puzzle = make(COMPUTING)
    key = {answer.letters: answer.cells for answer in puzzle.answers}
    found = problems("/".join(puzzle.rows), " ".join(key), key=key, difficulty=Difficulty.HARD)
    assert found == {Rule.DIRECTIONS: ("Fewer than two words read left, up, up-left, down-left.",)}


@settings(derandomize=True, deadline=None)
@given(st.data(), st.integers(1, 5), st.sets(st.text("AB", min_size=2, max_size=4), min_size=1))
def test_it_finds_what_a_plain_reading_finds(data, width, words):
    row = st.text("AB ", min_size=width, max_size=width).map(tuple)
    grid = tuple(data.draw(st.lists(row, min_size=1, max_size=5)))
    for word, runs in validate(grid, words).runs.items():
        assert sorted(map(sorted, runs)) == sorted(map(sorted, places(grid, word)))
