import pickle
import random
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops
from pypdf import PdfReader

from cogs.features.wordsearch.jobs import (
    LongJob,
    check_puzzle,
    finish,
    make_if_quick,
    make_puzzle,
    puzzle_pdf,
    puzzle_png,
)
from core.errors import InputError
from core.wordsearch.drawing.printing import Paper
from core.wordsearch.drawing.text import draw_grid
from core.wordsearch.puzzle import PuzzleRequest
from data.bundled.themes import theme_names, theme_words
from data.bundled.words import slurs

FRENCH = "café\r\nice cream\r\nT-shirt\r\nélève\r\nforêt\r\n"
RUSSIAN = "кошка\r\nсобака\r\nёжик\r\nлошадь\r\n"


def make(**fields):
    return make_puzzle(PuzzleRequest(**{"seed": 1} | fields))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(FRENCH, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")]
    + [(RUSSIAN, name) for name in ("utf-8", "utf-16", "cp1251")],
)
def test_every_encoding_and_case_gives_the_same_puzzle(text, encoding):
    assert make(words=text.encode(encoding)) == make(words=text.upper())


def test_accents_that_are_only_a_guess_get_a_note():
    puzzle = make(words="żółw\nłąka\nksiążka\nręka\ngęś".encode("cp1250"))
    assert "“ż” is a guess" in puzzle.notes[0].worded()


def test_a_long_job_is_handed_on_and_gives_the_same_puzzle(monkeypatch):
    request = PuzzleRequest(words=FRENCH.encode("utf-16"), seed=1)
    assert make_if_quick(request) == make_puzzle(request)
    monkeypatch.setattr("cogs.features.wordsearch.jobs.QUICK_STEPS", 100)
    job = pickle.loads(pickle.dumps(make_if_quick(request)))
    assert job.request.words == FRENCH
    assert finish(job) == make_puzzle(request)
    assert isinstance(make_if_quick(PuzzleRequest(words="cat, dog, " * 9000)), LongJob)


def test_a_check_hands_back_few_runs_however_many_there_are():
    report = check_puzzle("1\nAA\n" + f"{'A' * 20}\n" * 20).report
    assert (report.valid, len(report.runs["AA"])) == (False, 6)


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
        ({"words": b""}, "no words"),
        ({"words": random.Random(1).randbytes(2000)}, "binary"),
        ({"words": b"cat\n" * 300_000}, "1 MB"),
        ({"words": f"cat, {min(slurs())}"}, "slur"),
        ({"title": min(slurs())}, "title .* holds a slur"),
        ({"message": min(slurs())}, "message holds a slur"),
        ({"message": "?!"}, "no letters"),
        ({"title": "x" * 81}, "Shorten it to 80"),
        ({"words": "cat, dog", "pick": 3}, "from 1 to 2"),
        ({"words": "cat, dog", "theme": "fruit"}, "not both"),
    ],
)
def test_refusals_name_the_cause(fields, cause):
    with pytest.raises(InputError, match=cause):
        make(**fields)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.binary())
def test_any_bytes_are_read_or_clearly_refused(content):
    try:
        assert check_puzzle(b"1\nAB\n" + content).grid
    except InputError as refusal:
        assert str(refusal).endswith(".")  # noqa: PT017


@pytest.mark.parametrize(("paper", "width"), [(Paper.A4, 595), (Paper.LETTER, 612)])
def test_the_handout_is_one_page_and_the_key_another(paper, width):
    puzzle = make(words="ice cream, γάτα, ёжик, Việt", title="Week (3) <b>")
    (page,) = PdfReader(BytesIO(puzzle_pdf(puzzle, paper))).pages
    (key,) = PdfReader(BytesIO(puzzle_pdf(puzzle, paper, key=True))).pages
    text = page.extract_text()
    assert round(page.mediabox.width) == width
    for expected in ("Name", "Week (3) <b>", "ICE CREAM", "ΓΆΤΑ", "ЁЖИК", "VIỆT"):
        assert expected in text
    assert "".join(puzzle.rows) in "".join(text.split())
    assert "Answer key" in key.extract_text()
    assert "Answer key" not in text


def test_the_handout_has_a_blank_for_each_letter_of_the_message_and_the_key_fills_them():
    def printed(message, **options):
        puzzle = make(theme="space", message=message)
        (page,) = PdfReader(BytesIO(puzzle_pdf(puzzle, **options))).pages
        strokes = [operator for _, operator in page.get_contents().operations].count(b"l")
        return strokes, "".join(page.extract_text().split())

    strokes, text = printed("Well done, all!")
    assert strokes - printed("")[0] == len("Welldoneall")
    assert ",!" in text
    assert "WELLDONE,ALL!" in printed("Well done, all!", key=True)[1]


def test_the_longest_list_stays_on_the_page():
    rng = random.Random(1)
    words = ["".join(rng.choices("ABCDEFGHMW", k=30 if n < 5 else 6)) for n in range(200)]
    (page,) = PdfReader(BytesIO(puzzle_pdf(make(words=",".join(words)), Paper.LETTER))).pages
    starts = [at for at, operator in page.get_contents().operations if operator == b"Td"]
    assert len(starts) > 200
    assert all(36 < x < 576 and 36 < y < 756 for x, y in starts)


def test_a_picture_circles_only_the_chosen_words():
    puzzle = make(words="cat, dog, cow, pig")

    def colours(**options):
        red, green, _ = Image.open(BytesIO(puzzle_png(puzzle, **options))).convert("RGB").split()
        return sum(ImageChops.difference(red, green).histogram()[1:])

    assert 0 == colours() < colours(circled=["CAT"]) < colours(key=True)


@pytest.mark.parametrize("draw", [puzzle_png, puzzle_pdf])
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
