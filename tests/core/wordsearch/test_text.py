import pytest

from core.errors import InputError
from core.wordsearch.drawing.text import draw_answers, draw_grid, draw_key
from core.wordsearch.grid import Cell, Difficulty, Size, parse_size
from core.wordsearch.labels import Labels
from core.wordsearch.validating.validator import validate
from tests.core.wordsearch.plain import make

GRID = (tuple("CAT"), tuple("OUO"), tuple("WXP"))
cell_name, parse_cell = Labels.LATIN.cell, Labels.LATIN.parse


def test_found_cells_are_bracketed_without_moving_a_letter():
    assert draw_grid(GRID).splitlines() == ["   A B C", " 1 C A T", " 2 O U O", " 3 W X P"]
    found = [Cell(0, 0), Cell(0, 1), Cell(0, 2), Cell(1, 0), Cell(2, 0)]
    assert draw_grid(GRID, found).splitlines() == ["   A B C", " 1[C A T]", " 2[O]U O", " 3[W]X P"]


def test_columns_past_z_have_two_letters_stacked():
    upper, lower, row = draw_grid((tuple("X" * 60),)).splitlines()
    assert len(upper) == len(lower) == len(row)
    assert upper[-1] + lower[-1] == "BH"


def test_wide_letters_stay_under_their_columns():
    assert draw_grid((("猫", "A"), ("B", "狗"))).splitlines() == ["   A  B", " 1 猫 A", " 2 B  狗"]


def test_answers_are_joined_by_strokes():
    runs = validate(GRID, ["CAT", "COW", "CUP", "TUW"]).runs
    assert draw_answers(GRID, [found[0] for found in runs.values()]).splitlines() == [
        "   A B C",
        " 1 C-A-T",
        "   |\\ /",
        " 2 O U ·",
        "   |/ \\",
        " 3 W · P",
    ]


def test_the_key_gives_first_cells_directions_and_the_message():
    puzzle = make("cat, horse", message="Well done")
    cat = puzzle.answers[0]
    lines = draw_key(puzzle).splitlines()
    assert lines[0].split() == ["CAT", cell_name(cat.cells[0]), str(cat.direction)]
    assert lines[-1] == "Message: Well done"


def test_a_key_too_wide_for_its_room_has_arrows():
    puzzle = make("cat, horse, sheep, goat, donkey, rabbit, hen, duck", difficulty=Difficulty.HARD)
    arrows = {"right": "→", "down": "↓", "left": "←", "up": "↑"}
    arrows |= {"down-right": "↘", "down-left": "↙", "up-right": "↗", "up-left": "↖"}
    assert draw_key(puzzle, 29) == draw_key(puzzle)
    ends = [line[-1] for line in draw_key(puzzle, 14).splitlines()]
    assert ends == [arrows[str(answer.direction)] for answer in puzzle.answers]


def test_cell_names_go_both_ways():
    assert parse_cell("b3") == Cell(2, 1)
    assert cell_name(Cell(59, 26)) == "AA60"
    assert all(parse_cell(cell_name(Cell(n, n))) == (n, n) for n in range(60))
    assert {parse_cell(name) for name in ("", "B", "B0", "B61", "ZZ1", "3B", "B٣")} == {None}


def test_sizes():
    assert [*map(parse_size, ("15", "12 × 8", "Tightest"))] == [(15, 15), Size(12, 8), "tightest"]
    for text in ("1", "61", "12x", "big", "-5"):
        with pytest.raises(InputError, match=r"A si[zd]e is"):
            parse_size(text)
