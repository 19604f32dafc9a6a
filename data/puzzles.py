"""Word searches made with the bundled themes, word filters and font.

Each function takes and returns plain picklable values, so it can run in a worker process.
Libraries are imported where they are used: the bot's own process loads none of them.
"""

import secrets
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from core.errors import InputError
from core.wordsearch.generator import DEFAULT_TITLE, Options, generate
from core.wordsearch.grid import Difficulty, Grid, parse_size
from core.wordsearch.letters import NOT_TEXT, fold, make_word, refuse_slurs, tidy
from core.wordsearch.lists import WordList, distinct, parse_list
from core.wordsearch.picking import handful, pick
from core.wordsearch.printing import Paper
from core.wordsearch.puzzle import Puzzle
from core.wordsearch.shapes import Shape
from core.wordsearch.sizing import Progress
from core.wordsearch.text_form import read_puzzle
from core.wordsearch.validator import Report, validate
from data.fonts import bundled_font
from data.themes import theme_names, theme_words
from data.words import rude_words, slurs

MAX_FILE_BYTES = 1024 * 1024
MAX_TITLE = 80
MAX_MESSAGE = 200


@dataclass(frozen=True)
class PuzzleRequest:
    """With neither `theme` nor `words`, the seed chooses a theme."""

    theme: str | None = None
    words: str | bytes | None = None
    """A list as it was typed, or the bytes of a file."""
    size: str | None = None
    """As it was typed: 15, 12x8 or tightest."""
    difficulty: Difficulty = Difficulty.MEDIUM
    shape: Shape = Shape.SQUARE
    seed: int | None = None
    pick: int | None = None
    message: str = ""
    lowercase: bool = False
    title: str = ""


@dataclass(frozen=True)
class CheckedPuzzle:
    grid: Grid
    report: Report


def make_puzzle(request: PuzzleRequest, progress: Progress | None = None) -> Puzzle:
    seed = secrets.randbelow(10**9) if request.seed is None else request.seed
    if request.words is None:
        theme = (request.theme or Random(f"{seed} theme").choice(theme_names())).strip().lower()
        source = WordList(distinct(map(make_word, theme_words(theme))))
    elif request.theme:
        raise InputError("Give a theme or your own words, not both.")
    else:
        theme, source = None, parse_list(_text(request.words), slurs())
    title = _one_line(request.title, "The title", MAX_TITLE)
    options = Options(
        seed=seed,
        size=parse_size(request.size) if request.size else None,
        difficulty=Difficulty(request.difficulty),
        shape=Shape(request.shape),
        message=_one_line(request.message, "The hidden message", MAX_MESSAGE),
        lowercase=request.lowercase,
        title=title or (theme.title() if theme else DEFAULT_TITLE),
    )
    if options.message and not fold(options.message):
        raise InputError("The hidden message has no letters. Write it in words.")
    if request.pick is not None:
        words = pick(source.words, request.pick, options)
    else:
        words = handful(source.words, options) if theme else source.words
    puzzle = generate(words, options, unwanted_words(), progress)
    return replace(puzzle, theme=theme, notes=source.notes + puzzle.notes)


def puzzle_png(puzzle: Puzzle, circled: Collection[str] = (), key: bool = False) -> bytes:
    """`circled` holds the `letters` of the answers to show as found; `key` circles them all."""
    from core.wordsearch.picture import draw_picture

    everything = [answer.letters for answer in puzzle.answers]
    return draw_picture(puzzle, bundled_font(), frozenset(everything if key else circled))


def puzzle_pdf(puzzle: Puzzle, paper: Paper = Paper.A4, key: bool = False) -> bytes:
    from core.wordsearch.handout import draw_handout

    return draw_handout(puzzle, bundled_font(), Paper(paper), key=key)


def check_puzzle(file: str | bytes) -> CheckedPuzzle:
    """The verdict on rules 1 to 4 for a puzzle in the text form."""
    words, grid = read_puzzle(_text(file), slurs())
    return CheckedPuzzle(grid, validate(grid, [word.letters for word in words]))


@cache
def unwanted_words() -> frozenset[str]:
    """What a grid never spells by accident."""
    return rude_words() | slurs()


def _one_line(text: str, what: str, limit: int) -> str:
    line = " ".join(tidy(text).split())
    if len(line) > limit:
        raise InputError(f"{what} has {len(line):,} characters. Shorten it to {limit}.")
    refuse_slurs(line, slurs(), what)
    return line


def _text(source: str | bytes) -> str:
    if len(source) > MAX_FILE_BYTES:
        raise InputError("The file is larger than 1 MB. Use a shorter one.")
    if isinstance(source, str):
        return source
    import chardet

    encoding = chardet.detect(source, max_bytes=MAX_FILE_BYTES)["encoding"]
    if encoding is None:
        raise InputError(NOT_TEXT)
    try:
        return source.decode(encoding)
    except UnicodeError:
        raise InputError("The file's text is damaged. Save it again as UTF-8.") from None
