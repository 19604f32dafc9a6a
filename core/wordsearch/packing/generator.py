"""From a word list to a validated puzzle."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from core.errors import RefusalError
from core.phrases import Phrase, phrase, phrase_count
from core.wordsearch.grid import BLANK, Cell, Grid, Size, parse_size
from core.wordsearch.labels import Labels
from core.wordsearch.letters import (
    Word,
    capitals,
    grid_letters,
    is_right_to_left,
    is_turkish,
    small_letters,
    split_letters,
)
from core.wordsearch.lists.word_list import MAX_WORDS
from core.wordsearch.packing.accidents import Watchlist
from core.wordsearch.packing.effort import Effort
from core.wordsearch.packing.filler import Filler
from core.wordsearch.packing.packer import Job
from core.wordsearch.packing.pieces import make_pieces
from core.wordsearch.packing.sizing import OnProgress, Sizer, unwatched
from core.wordsearch.puzzle import Answer, Puzzle, PuzzleRequest
from core.wordsearch.puzzle_language import PuzzleLanguage
from core.wordsearch.shapes import Shape
from core.wordsearch.validating.validator import Rule, RuleCheck, validate


def generate(
    words: Sequence[Word],
    request: PuzzleRequest,
    language: PuzzleLanguage,
    progress: OnProgress = unwatched,
    effort: Effort | None = None,
) -> Puzzle:
    """Hide every one of `words`, which are distinct, and spell no rude word by accident."""
    if not 1 <= len(words) <= MAX_WORDS:
        raise RefusalError(
            # Translators: The option's name, pick, stays English.
            phrase_count(
                "The list has {count:,} word, and a puzzle holds from 1 to {most}. "
                "Shorten it, or use the pick option to take some of them.",
                "The list has {count:,} words, and a puzzle holds from 1 to {most}. "
                "Shorten it, or use the pick option to take some of them.",
                len(words),
                most=MAX_WORDS,
            )
        )
    turkish = is_turkish([word.listed + word.letters for word in words])
    told = language.in_grid(request.message)
    message = grid_letters(capitals(told, turkish=turkish))
    spellings = [word.letters for word in words]
    pieces = make_pieces(words, request.difficulty)
    effort = effort or Effort()
    watchlist = Watchlist(spellings, language.rude, effort)
    job = Job(
        pieces, request.difficulty, request.corners, watchlist, split_letters(message), effort
    )
    seed, size = request.seed or 0, request.size and parse_size(request.size)
    filler = Filler([piece.letters for piece in pieces], language, watchlist)
    sizer = Sizer(job, filler, request.shape, seed, progress)
    if isinstance(size, Size):
        layout = sizer.exactly(size)
    else:
        layout = sizer.tightest() if size else sizer.comfortable()

    # The packer reads left to right, so a grid for Hebrew or Arabic is its mirror image.
    mirrored, last = is_right_to_left(spellings), layout.size.width - 1
    cells = layout.lanes.cells
    if mirrored:
        cells = [Cell(row, last - column) for row, column in cells]
    rows = [[BLANK] * layout.size.width for _ in range(layout.size.height)]
    for (row, column), letter in zip(cells, layout.letters, strict=True):
        rows[row][column] = letter
    grid = tuple(map(tuple, rows))
    key = {
        word: tuple(cells[spot.cells[i]] for i in offsets)
        for piece, spot in zip(pieces, layout.spots, strict=True)
        for word, offsets in piece.offsets.items()
    }
    report = validate(
        grid,
        spellings,
        difficulty=request.difficulty,
        key=key,
        rude=language.rude,
        message=message,
        message_step=layout.message_step,
    )
    for verdict in report.verdicts:
        if verdict.problems and verdict.rule in (Rule.ONCE, Rule.KEY, Rule.CLEAN):
            raise RuntimeError(f"Seed {seed} made a faulty grid: {verdict.problems[0].worded()}")

    verdicts = [v for v in report.verdicts if request.corners or v.rule is not Rule.CORNERS]
    case = partial(language.in_small_letters if request.lowercase else capitals, turkish=turkish)
    return Puzzle(
        title=request.title,
        seed=seed,
        difficulty=request.difficulty,
        shape=request.shape,
        grid=_small(grid, key, turkish) if request.lowercase else grid,
        answers=tuple(
            Answer(case(word.listed), word.letters, key[word.letters], clue=word.clue)
            for word in language.alphabetical(words)
        ),
        notes=tuple(_notes(verdicts, request.shape, str(layout.size), len(pieces))),
        validated=tuple(v.rule for v in verdicts if not v.problems and not v.excused),
        message=told,
        theme=request.theme,
        message_step=layout.message_step,
        right_to_left=mirrored,
        language=request.language,
        drop_accents=request.drop_accents,
        labels=Labels.of(grid),
    )


def more_copies(
    first: Puzzle,
    words: Sequence[Word],
    request: PuzzleRequest,
    language: PuzzleLanguage,
    effort: Effort | None = None,
) -> list[Puzzle]:
    """`first` and its other versions, numbered. They have its list, and each a grid of its own."""
    if request.copies == 1:
        return [first]
    versions = {first.grid: first}
    for seed in range(first.seed + 1, first.seed + 3 * request.copies):
        other = generate(words, replace(request, seed=seed), language, effort=effort)
        cells = {answer.letters: answer.cells for answer in other.answers}
        answers = tuple(replace(answer, cells=cells[answer.letters]) for answer in first.answers)
        versions.setdefault(other.grid, replace(other, answers=answers, listing=first.listing))
        if len(versions) == request.copies:
            return [replace(each, copy=n) for n, each in enumerate(versions.values(), 1)]
    raise RefusalError("This list has too few different grids. Give a larger size or fewer copies.")


def _small(grid: Grid, key: Mapping[str, Sequence[Cell]], turkish: bool) -> Grid:
    """A Greek word ends in ς, unless another word goes on through that cell."""
    ends = {run[-1] for run in key.values()} - {cell for run in key.values() for cell in run[:-1]}
    return tuple(
        tuple(
            "ς" if x == "Σ" and (r, c) in ends else small_letters(x, turkish=turkish)
            for c, x in enumerate(row)
        )
        for r, row in enumerate(grid)
    )


def _notes(verdicts: Sequence[RuleCheck], shape: Shape, size: str, pieces: int) -> Iterator[Phrase]:
    unmet = {
        Rule.LINES: phrase("Some rows or columns hold no word: the grid is large for this list."),
        Rule.SQUARE: phrase("The grid is a {size} rectangle, not a square.", size=size),
        Rule.CORNERS: phrase("Words do not reach all four corners at this size."),
        Rule.DIRECTIONS: phrase("There is no room to use all eight directions twice."),
    }
    if shape is not Shape.SQUARE:
        unmet[Rule.CORNERS] = phrase("This shape has no corners for words to cover.")
    elif pieces < 4:
        unmet[Rule.CORNERS] = phrase("The list has too few words to cover all four corners.")
    for verdict in verdicts:
        yield from verdict.excused
        if verdict.problems:
            yield unmet[verdict.rule]
