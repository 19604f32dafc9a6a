"""Word searches made with the bundled themes, word filters and font.

Each function takes and returns plain picklable values, so it can run in a worker process.
Libraries are imported where they are used: the bot's own process loads none of them.
"""

import re
import secrets
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from random import Random

from core.errors import RefusalError
from core.phrases import Phrase, phrase
from core.text_files import decode
from core.wordsearch.drawing.printing import Paper
from core.wordsearch.drawing.text import draw_answers
from core.wordsearch.grid import Grid
from core.wordsearch.letters import MOST_NAMED, grid_letters, holds_slur, make_word, tidy
from core.wordsearch.lists.picking import pick
from core.wordsearch.lists.text_form import read_puzzle
from core.wordsearch.lists.word_list import WordList, distinct, parse_list
from core.wordsearch.packing.effort import Effort, TooMuchWorkError
from core.wordsearch.packing.generator import generate
from core.wordsearch.packing.sizing import OnProgress, unwatched
from core.wordsearch.puzzle import Puzzle, PuzzleRequest
from core.wordsearch.validating.validator import Report, validate
from data.bundled.fonts import bundled_font
from data.bundled.themes import theme_names, theme_words
from data.bundled.words import rude_words, slurs

MAX_FILE_BYTES = 1024 * 1024
MAX_TITLE = 80
MAX_MESSAGE = 200
# Each takes about a tenth of a second.
QUICK_STEPS = 1_000_000
QUICK_CHARACTERS = 50_000


@dataclass(frozen=True)
class LongJob:
    """A request whose file is already decoded, so that a second worker need not load chardet."""

    request: PuzzleRequest
    notes: tuple[Phrase, ...] = ()


@dataclass(frozen=True)
class CheckedPuzzle:
    grid: Grid
    report: Report
    """With only the first few runs of each word."""

    @property
    def drawing(self) -> str:
        return draw_answers(self.grid, chain.from_iterable(self.report.runs.values()))


def make_puzzle(request: PuzzleRequest, progress: OnProgress = unwatched) -> Puzzle:
    return finish(_job(request), progress=progress)


def make_if_quick(request: PuzzleRequest) -> Puzzle | LongJob:
    """The puzzle that `make_puzzle` gives, or else the job to hand to `finish`."""
    job = _job(request)
    if len(job.request.words or "") <= QUICK_CHARACTERS:
        with suppress(TooMuchWorkError):
            return finish(job, Effort(QUICK_STEPS))
    return job


def _job(request: PuzzleRequest) -> LongJob:
    if request.words is None:
        return LongJob(request)
    text = _text(request.words)
    # In a short file of one byte a letter, Western accents pass for Eastern ones: ñ for ń.
    guessed = isinstance(request.words, bytes) and len(text) == len(request.words)
    letter = guessed and re.search("[\u0100-\u017f]", text)
    job = LongJob(replace(request, words=text))
    if not letter:
        return job
    note = phrase(
        "“{letter}” is a guess. If it is wrong, save the file as UTF-8.", letter=letter[0]
    )
    return replace(job, notes=(note,))


def finish(job: LongJob, effort: Effort | None = None, progress: OnProgress = unwatched) -> Puzzle:
    request = job.request
    seed = secrets.randbelow(10**9) if request.seed is None else request.seed
    if request.words is None:
        theme = (request.theme or Random(f"{seed} theme").choice(theme_names())).strip().lower()
        source = WordList(distinct(map(make_word, theme_words(theme))))
    elif request.theme:
        raise RefusalError("Give a theme or your own words, not both.")
    else:
        theme, source = None, parse_list(request.words, slurs())
    title, message = (" ".join(tidy(text).split()) for text in (request.title, request.message))
    if len(title) > MAX_TITLE:
        raise RefusalError("The title is too long. Shorten it to {most} letters.", most=MAX_TITLE)
    if len(message) > MAX_MESSAGE:
        raise RefusalError("The message is too long. Shorten it to {most}.", most=MAX_MESSAGE)
    if holds_slur(title, slurs()) or holds_slur(message, slurs()):
        raise RefusalError("The title or the hidden message holds a slur. Remove it.")
    if message and not grid_letters(message):
        raise RefusalError("The hidden message has no letters. Write it in words.")
    title = title or (theme.title() if theme else phrase("Word Search").worded())
    request = replace(request, theme=theme, seed=seed, title=title, message=message)
    words = pick(source.words, request) if theme or request.pick is not None else source.words
    puzzle = generate(words, request, unwanted_words(), progress, effort)
    return replace(puzzle, notes=job.notes + source.notes + puzzle.notes)


def puzzle_png(puzzle: Puzzle, circled: Collection[str] = (), key: bool = False) -> bytes:
    """`circled` holds the `letters` of the answers to show as found; `key` circles them all."""
    from core.wordsearch.drawing.picture import draw_picture

    everything = [answer.letters for answer in puzzle.answers]
    return draw_picture(puzzle, bundled_font(), frozenset(everything if key else circled))


def puzzle_pdf(puzzle: Puzzle, paper: Paper = Paper.A4, key: bool = False) -> bytes:
    from core.wordsearch.drawing.handout import draw_handout

    return draw_handout(puzzle, bundled_font(), paper, key=key)


def check_puzzle(file: str | bytes) -> CheckedPuzzle:
    """The verdict on rules 1 to 4 for a puzzle in the text form."""
    words, grid = read_puzzle(_text(file), slurs())
    report = validate(grid, [word.letters for word in words])
    runs = {word: found[:MOST_NAMED] for word, found in report.runs.items()}
    return CheckedPuzzle(grid, replace(report, runs=runs))


@cache
def unwanted_words() -> frozenset[str]:
    """What a grid never spells by accident."""
    return rude_words() | slurs()


def _text(source: str | bytes) -> str:
    if len(source) > MAX_FILE_BYTES:
        raise RefusalError("The file is larger than 1 MB. Use a shorter one.")
    return source if isinstance(source, str) else decode(source)
