import re
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import InputError
from core.wordsearch.grid import BLANK, TIGHTEST, Difficulty, Direction, Size
from core.wordsearch.packing import sizing
from core.wordsearch.packing.effort import Effort
from core.wordsearch.packing.generator import generate
from core.wordsearch.puzzle import PuzzleRequest
from core.wordsearch.shapes import Shape, shape_cells
from core.wordsearch.validating.validator import Rule
from data.storage.saved_puzzles import PUZZLE
from tests.core.wordsearch.plain import (
    COMPUTING,
    assert_four_rules,
    covered,
    english,
    make,
    notes,
    places,
    read_list,
)

PETS = "budgie, ferret, gecko, goldfish, hamster, kitten, parrot, puppy, rabbit, tortoise"


@pytest.mark.parametrize(
    ("difficulty", "directions"),
    [
        (Difficulty.EASY, {"right", "down"}),
        (Difficulty.MEDIUM, {"right", "down", "down-right", "up-right"}),
        (Difficulty.HARD, set(map(str, Direction))),
    ],
)
def test_each_difficulty_uses_its_directions(difficulty, directions):
    puzzle = make(COMPUTING, difficulty=difficulty)
    assert_four_rules(puzzle)
    assert {str(answer.direction) for answer in puzzle.answers} == directions
    assert (len(puzzle.answers), puzzle.notes) == (57, ())


def test_tightest_holds_the_57_words_in_17_by_17_with_all_five_rules():
    puzzle = make(COMPUTING, difficulty=Difficulty.HARD, size=TIGHTEST)
    assert puzzle.size == (17, 17)
    assert_four_rules(puzzle)
    uses = Counter(answer.direction for answer in puzzle.answers)
    assert min(uses[direction] for direction in Direction) >= 2


@pytest.mark.parametrize("seed", range(4))
def test_sixteen_words_in_a_snug_grid_take_each_direction_twice(seed):
    words = ",".join(COMPUTING.split(",")[seed : seed + 48 : 3])
    puzzle = make(words, seed=seed, difficulty=Difficulty.HARD, size=Size(12, 12))
    assert list(Counter(answer.direction for answer in puzzle.answers).values()) == [2] * 8


@pytest.mark.parametrize("difficulty", [Difficulty.MEDIUM, Difficulty.HARD])
@pytest.mark.parametrize("words", ["eve, tenet, madam", "one, two, three, " * 4])
def test_three_words_still_meet_every_rule(words, difficulty):
    puzzle = make(words, difficulty=difficulty)
    assert len(puzzle.answers) == 3
    assert_four_rules(puzzle)


def test_a_word_lives_inside_a_longer_one():
    puzzle = make("icecream, cream")
    cream, icecream = puzzle.answers
    assert places(puzzle.grid, "CREAM") == {frozenset(cream.cells)}
    assert cream.cells == icecream.cells[3:]
    assert "too few" in notes(puzzle)[0]
    assert Rule.CORNERS not in puzzle.validated


@pytest.mark.parametrize("difficulty", Difficulty)
def test_reverses_share_their_cells(difficulty):
    puzzle = make("stressed, desserts", difficulty=difficulty)
    assert puzzle.answers[0].cells == puzzle.answers[1].cells[::-1]
    assert len(places(puzzle.grid, "STRESSED")) == 1


@pytest.mark.parametrize(("difficulty", "times"), [(Difficulty.MEDIUM, 3), (Difficulty.HARD, 2)])
def test_a_forced_repeat_is_named(difficulty, times):
    puzzle = make("sun, venus, uranus", difficulty=difficulty)
    assert len(places(puzzle.grid, "SUN")) == times
    assert puzzle.answers[0].direction in difficulty.directions
    assert f"SUN appears {times} times, because it is spelled inside URANUS, VENUS." in notes(
        puzzle
    )


@pytest.mark.parametrize(
    ("size", "shape", "cause"),
    [
        (Size(7, 7), Shape.SQUARE, "“goldfish” is longer than"),
        (Size(8, 3), Shape.SQUARE, "size is too small"),
        (Size(5, 5), Shape.STAR, "shape cannot be drawn"),
    ],
)
def test_a_size_too_small_names_one_that_works(size, shape, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        make(PETS, size=size, shape=shape)
    works = Size(*map(int, re.search(r"(\d+)×(\d+) works", str(refusal.value)).groups()))
    assert make(PETS, size=works, shape=shape).size == works


def test_a_hopeless_tangle_is_refused_within_its_budget(monkeypatch):
    monkeypatch.setattr(sizing, "GROWING_STEPS", 500_000)
    pairs = [a + b for a, b in combinations("ABCDEFGHIJKLMNOPQRST", 2)]
    effort = Effort()
    with pytest.raises(InputError, match="No grid was found"):
        generate(read_list(",".join(pairs)).words, PuzzleRequest(seed=1), english(), effort=effort)
    assert 500_000 < effort.spent < 600_000


def test_more_than_200_words_are_refused():
    with pytest.raises(InputError, match="201 words"):
        make(",".join(f"w{number}" for number in range(201)))


def test_rules_that_cannot_hold_are_named():
    assert notes(make(PETS, size=Size(12, 8))) == ["The grid is a 12×8 rectangle, not a square."]
    (note,) = notes(make("cat, dog, cow, pig", size=Size(30, 30)))
    assert "rows or columns hold no word" in note


@pytest.mark.parametrize("shape", list(Shape)[1:])
def test_a_shape_has_letters_inside_and_none_outside(shape):
    puzzle = make(PETS, shape=shape)
    drawn = [(r, c) for r, row in enumerate(puzzle.grid) for c, x in enumerate(row) if x != BLANK]
    assert drawn == shape_cells(shape, puzzle.size)
    assert notes(puzzle) == ["This shape has no corners for words to cover."]


def test_unused_letters_spell_the_message_without_repeating_a_word_in_it():
    puzzle = make(PETS, frozenset({"ASS"}), message="My puppy is in class!")
    assert_four_rules(puzzle)
    used = covered(puzzle)
    rest = [x for r, row in enumerate(puzzle.grid) for c, x in enumerate(row) if (r, c) not in used]
    assert "".join(rest[puzzle.message_step - 1 :: puzzle.message_step]).startswith(
        "MYPUPPYISINCLASS"
    )
    assert "".join(puzzle.grid[r][c] for r, c in puzzle.message_cells) == "MYPUPPYISINCLASS"
    assert f"groups of {puzzle.message_step}, row" in puzzle.instructions[-1].worded()


def test_the_message_cannot_be_read_along_the_rows():
    for seed in range(20):
        text = "".join(make(PETS, seed=seed, message="Well done everybody").rows)
        assert not any("WELLDONEEVERYBODY"[at : at + 5] in text for at in range(13))


@pytest.mark.parametrize("difficulty", [Difficulty.MEDIUM, Difficulty.HARD])
def test_few_words_lie_along_the_border(difficulty):
    along = 0
    for seed in range(20):
        puzzle = make(PETS + ", canary, mouse", seed=seed, difficulty=difficulty)
        assert_four_rules(puzzle)
        for lines in (zip(*answer.cells, strict=True) for answer in puzzle.answers):
            along += any(set(line) in ({0}, {len(puzzle.grid) - 1}) for line in lines)
    assert along < 0.2 * 20 * 12


def test_without_the_corners_rule_no_cell_is_sure_to_start_a_word():
    puzzles = [make(PETS, seed=seed, corners=False) for seed in range(20)]
    assert sum((0, 0) in covered(puzzle) for puzzle in puzzles) < 15
    assert not any(puzzle.notes or Rule.CORNERS in puzzle.validated for puzzle in puzzles)


@pytest.mark.parametrize(
    ("words", "capitals", "small"),
    [
        ("kedi, bilgi, ışık", ["BİLGİ", "IŞIK", "KEDİ"], ["bilgi", "ışık", "kedi"]),
        ("γάτα, σκύλος", ["ΓΑΤΑ", "ΣΚΥΛΟΣ"], ["γατα", "σκυλος"]),
    ],
)
def test_each_language_keeps_its_own_capitals(words, capitals, small):
    for lowercase, spelled in ((False, capitals), (True, small)):
        puzzle = make(words, lowercase=lowercase)
        assert ["".join(puzzle.grid[r][c] for r, c in a.cells) for a in puzzle.answers] == spelled
        assert [a.listed for a in puzzle.answers] == (
            sorted(words.split(", "), key=lambda w: w.replace("ı", "i")) if lowercase else capitals
        )


def test_hebrew_reads_from_right_to_left():
    puzzle = make("כלב, חתול, ספר, בית, שלום, ילדה", difficulty=Difficulty.EASY, message="טוב")
    assert {str(answer.direction) for answer in puzzle.answers} == {"left", "down"}
    assert puzzle.instructions[0].worded() == "Words read left and down."
    assert "".join(puzzle.grid[r][c] for r, c in puzzle.message_cells) == "טוב"


def test_lower_case_is_the_same_puzzle():
    lower = make(PETS, lowercase=True)
    assert lower.rows == [row.lower() for row in make(PETS).rows]
    assert (lower.answers[0].listed, lower.answers[0].letters) == ("budgie", "BUDGIE")


def test_filler_keeps_to_the_script_of_the_list():
    assert re.fullmatch("[А-ЯЁ]+", "".join(make("кошка, собака, ёжик, лошадь").rows))
    assert re.fullmatch("[Α-ΩΆ-Ώ]+", "".join(make("γάτα, σκύλος, άλογο, ψάρι").rows))


@pytest.mark.parametrize("seed", range(5))
def test_rude_words_are_spelled_only_inside_listed_ones(seed):
    words = "password, salsa, oasis, atlas, toast, stats"
    puzzle = make(words, frozenset({"ASS", "TAS"}), seed, size=Size(14, 14))
    assert places(puzzle.grid, "ASS") == {frozenset(puzzle.answers[2].cells[1:4])}
    assert not places(puzzle.grid, "TAS")


def test_a_faulty_grid_is_never_handed_out(monkeypatch):
    monkeypatch.setattr(sizing.Filler, "fill", lambda _self, letters, *_: ["X"] * len(letters))
    with pytest.raises(RuntimeError, match="BUDGIE is missing"):
        make(PETS)


def test_a_seed_gives_one_puzzle_on_every_machine():
    assert make("one, two, three").rows == ["TYTWO", "AHEEO", "UWRTB", "NHSEN", "ONEME"]
    assert make(PETS, seed=2).grid != make(PETS).grid


def test_a_puzzle_survives_storage():
    puzzle = make("किताब, पानी, ice cream", shape=Shape.HEART, message="hi")
    assert puzzle.notes
    assert repr(PUZZLE.decode(PUZZLE.encode(puzzle))) == repr(puzzle)


def test_a_puzzle_stored_by_the_first_release_still_loads():
    puzzle = PUZZLE.decode(
        '{"title":"T","seed":1,"difficulty":"easy","shape":"square","grid":[["A","B"]],'
        '"answers":[{"listed":"A B","letters":"AB","cells":[[0,0],[0,1]]}],'
        '"notes":["Left out: “{x} }”."],"validated":["once"],"message":"","theme":null}'
    )
    assert notes(puzzle) == ["Left out: “{x} }”."]
    assert (puzzle.answers[0].direction, puzzle.validated) == (Direction.RIGHT, (Rule.ONCE,))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(st.text("ABCDE", min_size=2, max_size=6), min_size=1, max_size=7),
    st.sampled_from(Difficulty),
)
def test_tangled_lists_repeat_a_word_only_inside_another(words, difficulty):
    puzzle = make(",".join(words), difficulty=difficulty)
    assert {answer.letters for answer in puzzle.answers} == set(words)
    for answer in puzzle.answers:
        found = places(puzzle.grid, answer.letters)
        assert frozenset(answer.cells) in found
        assert all(any(place <= set(host.cells) for host in puzzle.answers) for place in found)
        named = any(note.startswith(f"{answer.letters} appears") for note in notes(puzzle))
        assert named == (len(found) > 1)
