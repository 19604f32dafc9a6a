import pickle
import random
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from cogs.features.wordsearch.jobs import (
    check_puzzle,
    make_batch,
    make_if_quick,
    make_puzzle,
    make_puzzles,
    puzzle_pdf,
    puzzle_png,
)
from core.errors import InputError
from core.wordsearch.drawing.printing import Paper
from core.wordsearch.drawing.text import draw_grid
from core.wordsearch.puzzle import Listing, PuzzleRequest
from data.bundled import glosses, languages
from data.bundled.themes import theme_names, theme_words
from tests.core.wordsearch.plain import places


def make(**fields):
    return make_puzzle(PuzzleRequest(**{"seed": 1} | fields))


def pages(puzzles, *options, **named):
    return PdfReader(BytesIO(puzzle_pdf(puzzles, *options, **named))).pages


def test_a_long_job_is_handed_on(monkeypatch):
    request = PuzzleRequest(words="cat, dog, cow", seed=1)
    assert make_if_quick(request) == make_puzzle(request)
    monkeypatch.setattr("cogs.features.wordsearch.jobs.QUICK_STEPS", 100)
    assert make_if_quick(request) is None


def test_copies_share_a_list_and_each_has_its_own_grid_page_and_key():
    request = PuzzleRequest(theme="farm, space", copies=3, seed=1, listing=Listing.SCRAMBLED)
    puzzles = make_puzzles(request)
    assert len({puzzle.grid for puzzle in puzzles}) == 6
    assert len({tuple(puzzle.entries()) for puzzle in puzzles}) == 2
    assert puzzles[0].grid == make(theme="farm").grid
    for key in (False, True):
        texts = [page.extract_text() for page in pages(puzzles, key=key)]
        for puzzle, text in zip(puzzles, texts, strict=True):
            assert f"{puzzle.title} · No. {puzzle.copy}" in text
            assert "".join(puzzle.rows) in "".join(text.split())
            assert all(
                places(puzzle.grid, a.letters) == {frozenset(a.cells)} for a in puzzle.answers
            )


def test_a_batch_has_bounds():
    with pytest.raises(InputError, match="too much for one PDF"):
        make_batch(PuzzleRequest(theme="farm", size="60", copies=100))
    with pytest.raises(InputError, match="1 to 100 puzzles"):
        make_puzzles(PuzzleRequest(theme="farm, space", copies=51))


def test_clues_come_from_the_list_or_the_glosses_and_never_name_their_word():
    words = "glacier - a glacier of ice\ndelta - at a river's mouth\nrabbit\nqwzx\nice cap - cold"
    puzzle = make(words=words, listing=Listing.CLUES)
    clues = {answer.letters: answer.clue for answer in puzzle.answers}
    assert (clues["GLACIER"], clues["ICECAP"]) == ("a ___ of ice (7)", "cold (3, 3)")
    assert clues["RABBIT"] == f"{glosses.clue('RABBIT', 'en').text} (6)"
    assert sorted(clues["QWZX"]) == sorted("QWZX")
    assert puzzle.notes[-1].worded() == "Words with no clue are scrambled instead: 1."
    assert puzzle.grid == make(words=words).grid


@pytest.mark.parametrize("listing", list(Listing)[1:])
def test_a_sheet_without_its_words_names_none_and_its_key_names_all(listing):
    puzzle = make(theme="farm", listing=listing)
    (sheet,), (key,) = pages([puzzle]), pages([puzzle], key=True)
    assert all(answer.listed in key.extract_text() for answer in puzzle.answers)
    assert not {answer.listed for answer in puzzle.answers} & set(sheet.extract_text().split())


def test_large_print_is_never_small_and_runs_on_to_another_page():
    words = "\n".join(f"{w} - what is said of word {w[::-1]}" for w in theme_words("farm")[:25])
    puzzle = make(words=words, listing=Listing.CLUES, message="well done", title="Hi 🐮 farm")
    first, second = pages([puzzle], large_print=True)
    fonts = [op for page in (first, second) for op in page.get_contents().operations]
    assert min(operands[1] for operands, operator in fonts if operator == b"Tf") >= 18
    assert "Hi farm" in first.extract_text()
    assert "25. " in second.extract_text()


def test_a_check_hands_back_few_runs_however_many_there_are():
    report = check_puzzle("1\nAA\n" + f"{'A' * 20}\n" * 20).report
    assert (report.valid, len(report.runs["AA"])) == (False, 12)


def test_every_theme_fits_a_phone_and_meets_every_rule():
    for seed, theme in enumerate(theme_names()):
        puzzle = make(theme=theme, seed=seed)
        assert max(map(len, draw_grid(puzzle.grid).splitlines())) <= 28
        assert len(puzzle.answers) >= 8
        assert (puzzle.notes, puzzle.theme) == ((), theme)


def test_a_random_puzzle_comes_back_from_its_theme_and_seed():
    puzzle = make(seed=None)
    assert make(theme=puzzle.theme.upper(), seed=puzzle.seed) == puzzle


def test_a_theme_fills_the_size_it_is_given():
    assert len(make(theme="animals", size="7").answers) < 12
    assert len(make(theme="animals", size="20").answers) > 24


def test_the_seed_picks_from_a_list_too_long_for_one_puzzle():
    words = ",".join(word for theme in theme_names()[:8] for word in theme_words(theme))
    one, other = ({a.letters for a in make(words=words, pick=9, seed=s).answers} for s in (1, 2))
    assert len(one) == len(other) == 9
    assert one != other


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"words": ""}, "no words"),
        ({"words": min(languages.load().lexicon.slurs)}, "slur"),
        ({"title": min(languages.load().lexicon.slurs)}, "title .* holds a slur"),
        ({"message": min(languages.load().lexicon.slurs)}, "message holds a slur"),
        ({"message": "?!"}, "no letters"),
        ({"title": "x" * 81}, "Shorten it to 80"),
        ({"words": "cat, dog", "pick": 3}, "from 1 to 2"),
    ],
)
def test_refusals_name_the_cause(fields, cause):
    with pytest.raises(InputError, match=cause):
        make(**fields)


@pytest.mark.parametrize(("paper", "width"), [(Paper.A4, 595), (Paper.LETTER, 612)])
def test_the_handout_is_one_page_and_the_key_another(paper, width):
    puzzle = make(words="ice cream, γάτα, ёжик, Việt", title="Week (3) <b>")
    (page,) = pages([puzzle], paper)
    (key,) = pages([puzzle], paper, key=True)
    text = page.extract_text()
    assert round(page.mediabox.width) == width
    for expected in ("Name", "Week (3) <b>", "ICE CREAM", "ΓΑΤΑ", "ЁЖИК", "VIỆT"):
        assert expected in text
    assert "".join(puzzle.rows) in "".join(text.split())
    assert "Answer key" in key.extract_text()
    assert "Answer key" not in text


def test_the_handout_has_a_blank_for_each_letter_of_the_message_and_the_key_fills_them():
    def printed(message, **options):
        puzzle = make(theme="space", message=message)
        (page,) = pages([puzzle], **options)
        strokes = [operator for _, operator in page.get_contents().operations].count(b"l")
        return strokes, "".join(page.extract_text().split())

    strokes, text = printed("Well done, all!")
    assert strokes - printed("")[0] == len("Welldoneall")
    assert ",!" in text
    assert "WELLDONE,ALL!" in printed("Well done, all!", key=True)[1]


def test_the_longest_list_stays_on_the_page():
    rng = random.Random(1)
    words = ["".join(rng.choices("ABCDEFGHMW", k=30 if n < 5 else 6)) for n in range(200)]
    (page,) = pages([make(words=",".join(words))], Paper.LETTER)
    starts = [at for at, operator in page.get_contents().operations if operator == b"Td"]
    assert len(starts) > 200
    assert all(36 < x < 576 and 36 < y < 756 for x, y in starts)


def test_a_picture_circles_only_the_chosen_words():
    puzzle = make(words="cat, dog, cow, pig")

    def colours(**options):
        red, green, _ = Image.open(BytesIO(puzzle_png(puzzle, **options))).convert("RGB").split()
        return sum(ImageChops.difference(red, green).histogram()[1:])

    assert 0 == colours() < colours(circled=["CAT"]) < colours(key=True)


@pytest.mark.parametrize("draw", [puzzle_png, lambda puzzle: puzzle_pdf([puzzle])])
def test_a_script_that_the_font_lacks_is_refused(draw):
    with pytest.raises(InputError, match="font has no “小 狗"):
        draw(make(words="猫咪, 小狗"))


def test_requests_and_results_cross_to_a_worker():
    for value in (PuzzleRequest(), make(), check_puzzle("1\nAB\nAB")):
        assert pickle.loads(pickle.dumps(value)) == value


def test_making_a_puzzle_loads_no_heavy_library():
    code = (
        "import sys; from cogs.features.wordsearch.jobs import *; make_puzzle(PuzzleRequest());"
        "print({'PIL', 'fpdf', 'chardet', 'discord'} & set(sys.modules))"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"set()"
