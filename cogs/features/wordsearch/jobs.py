"""Word searches made with the bundled themes, word filters, glosses and font.

Each function takes and returns plain picklable values, so it can run in a worker process.
Libraries are imported where they are used: the bot's own process loads none of them.
"""

import gc
import secrets
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain
from random import Random

from core.errors import RefusalError
from core.languages.language import ENGLISH
from core.phrases import Phrase, phrase, phrase_count, speaking, tr
from core.wordsearch.drawing.printing import Paper
from core.wordsearch.drawing.text import draw_answers
from core.wordsearch.grid import Grid
from core.wordsearch.letters import (
    MOST_NAMED,
    distinct,
    grid_letters,
    joined,
    tidy,
)
from core.wordsearch.lists.clues import with_listing
from core.wordsearch.lists.known_words import KnownWords
from core.wordsearch.lists.picking import pick
from core.wordsearch.lists.text_form import read_puzzle
from core.wordsearch.lists.word_list import MAX_WORDS, WordList, parse_list
from core.wordsearch.offensive import RudeWords, Slurs
from core.wordsearch.packing.effort import Effort, TooMuchWorkError
from core.wordsearch.packing.generator import generate, more_copies
from core.wordsearch.packing.sizing import OnProgress, unwatched
from core.wordsearch.puzzle import MAX_COPIES, Puzzle, PuzzleRequest
from core.wordsearch.puzzle_language import PuzzleLanguage
from core.wordsearch.validating.validator import Report, validate
from data.bundled import glosses, languages
from data.bundled.fonts import bundled_font
from data.bundled.themes import find_theme, theme_names, theme_titles, theme_words

MAX_TITLE = 80
MAX_MESSAGE = 200
# Each takes about a tenth of a second.
QUICK_STEPS = 1_000_000
QUICK_CHARACTERS = 50_000
# What the bot gives one PDF: about five seconds of searching, and 100 grids of 25×25.
BATCH_STEPS = 50_000_000
BATCH_CELLS = 70_000


@dataclass(frozen=True)
class CheckedPuzzle:
    grid: Grid
    report: Report
    """With only the first few runs of each word."""
    notes: tuple[Phrase, ...]
    """How many words were read, and what was left out."""

    @property
    def drawing(self) -> str:
        return draw_answers(self.grid, chain.from_iterable(self.report.runs.values()))


def read_lists(request: PuzzleRequest) -> list[WordList]:
    """How each of the member's own lists reads, with one word more than a puzzle can hold."""
    files = filter(None, (part.own_list for part in request.for_each_list()))
    lists = (parse_list(file, language_of(request), request.column) for file in files)
    return [replace(read, words=read.words[: MAX_WORDS + 1]) for read in lists]


def make_puzzle(request: PuzzleRequest) -> Puzzle:
    """The first puzzle of the first list."""
    return make_puzzles(replace(request.for_each_list()[0], copies=1))[0]


def make_if_quick(request: PuzzleRequest) -> Puzzle | None:
    """The puzzle that `make_puzzle` gives, if that takes little work."""
    with suppress(TooMuchWorkError):
        return make_puzzles(request, Effort(QUICK_STEPS))[0]
    return None


def make_batch(request: PuzzleRequest) -> list[Puzzle]:
    """`make_puzzles`, within what a worker that others share can give."""
    try:
        return make_puzzles(request, Effort(BATCH_STEPS), most_cells=BATCH_CELLS)
    except TooMuchWorkError:
        raise RefusalError(
            "That is too much for one PDF. Ask for fewer copies, fewer words or no size."
        ) from None


def make_puzzles(
    request: PuzzleRequest,
    effort: Effort | None = None,
    progress: OnProgress = unwatched,
    *,
    most_cells: int | None = None,
    refuse_doubts: bool = False,
) -> list[Puzzle]:
    """Each copy of each list's puzzle."""
    language = language_of(request)
    parts = _checked(request, language).for_each_list()
    if request.copies < 1 or request.copies * len(parts) > MAX_COPIES:
        raise RefusalError(
            phrase_count(
                "A PDF holds from 1 to {count} puzzle, copies included.",
                "A PDF holds from 1 to {count} puzzles, copies included.",
                MAX_COPIES,
            )
        )
    puzzles: list[Puzzle] = []
    for part in parts:
        named, source = _list_of(part, language, in_booklet=len(parts) > 1)
        if source.doubts and refuse_doubts:
            raise RefusalError(joined([source.origin or "", source.doubts[0]], " "))
        words = pick(source.words, named) if named.theme or named.pick is not None else source.words
        first = generate(words, named, language, progress, effort)
        first = replace(first, origin=source.origin, notes=source.notes + first.notes)
        first = with_listing(first, named.listing, partial(_gloss, request.language), language)
        if most_cells and sum(map(_bulk, [*puzzles, *[first] * named.copies])) > most_cells:
            raise TooMuchWorkError
        puzzles += more_copies(first, words, named, language, effort)
    return puzzles


def puzzle_png(puzzle: Puzzle, circled: Collection[str] = (), key: bool = False) -> bytes:
    """`circled` holds the `letters` of the answers to show as found; `key` circles them all."""
    from core.wordsearch.drawing.picture import draw_picture

    everything = [answer.letters for answer in puzzle.answers]
    with speaking(languages.load(puzzle.language)):
        return draw_picture(puzzle, bundled_font(), frozenset(everything if key else circled))


def puzzle_pdf(
    puzzles: Sequence[Puzzle], paper: Paper = Paper.A4, key: bool = False, large_print: bool = False
) -> bytes:
    """A handout is for whoever solves it, so it is in the puzzle's language, as a picture is."""
    from core.wordsearch.drawing.handout import draw_handouts

    with speaking(languages.load(puzzles[0].language)):
        pdf = draw_handouts(puzzles, bundled_font(), paper, key=key, large_print=large_print)
    # The pages are in reference cycles, and would still be there when the next job came.
    gc.collect()
    return pdf


def check_puzzle(text: str, language: str = ENGLISH) -> CheckedPuzzle:
    """The verdict on rules 1 to 4."""
    read = read_puzzle(
        text, puzzle_language(language), list(map(languages.load, languages.codes()))
    )
    report = validate(read.grid, [word.letters for word in read.words])
    runs = {word: found[:MOST_NAMED] for word, found in report.runs.items()}
    counted = phrase("Words read: {count}.", count=len(read.words))
    return CheckedPuzzle(read.grid, replace(report, runs=runs), (counted, *read.notes))


def language_of(request: PuzzleRequest) -> PuzzleLanguage:
    language = puzzle_language(request.language)
    return replace(language, drop_accents=request.drop_accents, lowercase=request.lowercase)


@cache
def puzzle_language(code: str = ENGLISH) -> PuzzleLanguage:
    """Pupils everywhere know English's rude words, so no filler spells those either."""
    language, english = languages.load(code), languages.load(ENGLISH)
    rude = chain(*(each.lexicon.rude | each.lexicon.slurs for each in {language, english}))
    if language is english:
        return PuzzleLanguage(english, _known_words(), english.lexicon.slurs, RudeWords(rude))
    slurs = Slurs(language, english)
    return PuzzleLanguage(language, _known_words(), slurs, RudeWords(rude, language))


@cache
def _known_words() -> KnownWords:
    return KnownWords([languages.load(code).list_words for code in languages.codes()])


def _checked(request: PuzzleRequest, language: PuzzleLanguage) -> PuzzleRequest:
    """The request with a seed, and with its title and message each on one line."""
    title, message = (" ".join(tidy(text).split()) for text in (request.title, request.message))
    if len(title) > MAX_TITLE:
        raise RefusalError(
            phrase_count(
                "The title is too long. Shorten it to {count} letter.",
                "The title is too long. Shorten it to {count} letters.",
                MAX_TITLE,
            )
        )
    if len(message) > MAX_MESSAGE:
        raise RefusalError(
            phrase_count(
                "The message is too long. Shorten it to {count} letter.",
                "The message is too long. Shorten it to {count} letters.",
                MAX_MESSAGE,
            )
        )
    if language.holds_slur(title) or language.holds_slur(message):
        raise RefusalError("The title or the hidden message holds a slur. Remove it.")
    if message and not grid_letters(message):
        raise RefusalError("The hidden message has no letters. Write it in words.")
    seed = secrets.randbelow(10**9) if request.seed is None else request.seed
    return replace(request, seed=seed, title=title, message=message)


def _list_of(
    request: PuzzleRequest, language: PuzzleLanguage, *, in_booklet: bool
) -> tuple[PuzzleRequest, WordList]:
    """The request with its theme and title settled, and its words."""
    if file := request.own_list:
        stem = file.name.rpartition(".")[0][:MAX_TITLE] if in_booklet else ""
        with speaking(language.language):
            title = request.title or stem.replace("_", " ") or tr("Word Search")
        return replace(request, title=title), parse_list(file, language, request.column)
    code = request.language
    asked = request.theme or Random(f"{request.seed} theme").choice(theme_names(code))
    theme = find_theme(asked, code)
    words = distinct(map(language.word, theme_words(theme, code)))
    title = request.title or theme_titles(code)[theme]
    return replace(request, theme=theme, title=title), WordList(words)


def _bulk(puzzle: Puzzle) -> int:
    """The work of printing it, in cells. Ten letters of its list count as one cell."""
    return puzzle.size.width * puzzle.size.height + sum(map(len, puzzle.entries())) // 10


def _gloss(code: str, letters: str) -> str:
    clue = glosses.clue(letters, code)
    return clue.text if clue else ""
