"""From a word list to a validated puzzle."""

from collections.abc import Iterator, Sequence

from core.errors import RefusalError
from core.phrases import Phrase, phrase
from core.wordsearch.grid import BLANK, Size, parse_size
from core.wordsearch.letters import Word, capitals, grid_letters, split_letters
from core.wordsearch.lists.word_list import MAX_WORDS
from core.wordsearch.packing.accidents import Watchlist
from core.wordsearch.packing.effort import Effort
from core.wordsearch.packing.packer import Job
from core.wordsearch.packing.pieces import make_pieces
from core.wordsearch.packing.sizing import OnProgress, Sizer, unwatched
from core.wordsearch.puzzle import Answer, Puzzle, PuzzleRequest
from core.wordsearch.shapes import Shape
from core.wordsearch.validating.validator import Report, Rule, validate


def generate(
    words: Sequence[Word],
    request: PuzzleRequest,
    rude: frozenset[str] = frozenset(),
    progress: OnProgress = unwatched,
    effort: Effort | None = None,
) -> Puzzle:
    """Hide every one of `words`, which are distinct, and spell none of `rude` by accident."""
    if not 1 <= len(words) <= MAX_WORDS:
        raise RefusalError(
            "The list has {count:,} words, and a puzzle holds from 1 to {most}. "
            "Shorten it, or use the pick option to take some of them.",
            count=len(words),
            most=MAX_WORDS,
        )
    message = grid_letters(request.message)
    spellings = [word.letters for word in words]
    pieces = make_pieces(words, request.difficulty)
    effort = effort or Effort()
    watchlist = Watchlist(spellings, rude, effort)
    job = Job(pieces, request.difficulty, watchlist, split_letters(message), effort)
    seed, size = request.seed or 0, request.size and parse_size(request.size)
    sizer = Sizer(job, request.shape, seed, progress)
    if isinstance(size, Size):
        layout = sizer.exactly(size)
    else:
        layout = sizer.tightest() if size else sizer.comfortable()

    rows = [[BLANK] * layout.size.width for _ in range(layout.size.height)]
    for cell, letter in zip(layout.lanes.cells, layout.letters, strict=True):
        rows[cell.row][cell.column] = letter
    grid = tuple(map(tuple, rows))
    key = {
        word: tuple(layout.lanes.cells[spot.cells[i]] for i in offsets)
        for piece, spot in zip(pieces, layout.spots, strict=True)
        for word, offsets in piece.offsets.items()
    }
    report = validate(
        grid, spellings, difficulty=request.difficulty, key=key, rude=rude, message=message
    )
    for verdict in report.verdicts:
        if verdict.problems and verdict.rule in (Rule.ONCE, Rule.KEY, Rule.CLEAN):
            raise RuntimeError(f"Seed {seed} made a faulty grid: {verdict.problems[0].worded()}")

    case = str.lower if request.lowercase else capitals
    return Puzzle(
        title=request.title,
        seed=seed,
        difficulty=request.difficulty,
        shape=request.shape,
        grid=tuple(tuple(map(str.lower, row)) for row in grid) if request.lowercase else grid,
        answers=tuple(Answer(case(word.listed), word.letters, key[word.letters]) for word in words),
        notes=tuple(_notes(report, request.shape, str(layout.size), len(pieces))),
        validated=tuple(v.rule for v in report.verdicts if not v.problems and not v.excused),
        message=request.message,
        theme=request.theme,
    )


def _notes(report: Report, shape: Shape, size: str, pieces: int) -> Iterator[Phrase]:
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
    for verdict in report.verdicts:
        yield from verdict.excused
        if verdict.problems:
            yield unmet[verdict.rule]
