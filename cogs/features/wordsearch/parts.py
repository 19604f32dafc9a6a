"""Pieces that several of the word search's screens show."""

from collections.abc import Collection, Iterable

from cogs.engine.screens import text
from cogs.engine.screens.screen import Upload
from cogs.engine.services import Asker, Services
from cogs.features.wordsearch import jobs
from core.errors import RefusalError
from core.languages.language import ENGLISH
from core.phrases import Phrase, reader_code, tr
from core.wordsearch.drawing.text import draw_grid, draw_solution
from core.wordsearch.grid import Cell, Difficulty
from core.wordsearch.letters import grid_letters, texts_in
from core.wordsearch.puzzle import Answer, Listing, Puzzle, PuzzleRequest
from core.wordsearch.shapes import Shape
from data.bundled import languages

PHONE_COLUMNS = 29
ALT_TEXT_LENGTH = 1024


def title(puzzle: Puzzle) -> str:
    """It names the puzzle's language to those who read another."""
    said = f"{text.plain(puzzle.title)} · {puzzle.size}"
    if puzzle.language == reader_code():
        return said
    return f"{said} · {languages.load(puzzle.language).name}"


def grid(puzzle: Puzzle, found: Collection[Cell] = ()) -> str:
    return text.code_block(draw_grid(puzzle.grid, found, puzzle.labels))


def fits_phone(puzzle: Puzzle) -> bool:
    """The line of column names is as wide as any row, less a closing bracket."""
    return len(draw_grid(puzzle.grid, (), puzzle.labels).splitlines()[0]) < PHONE_COLUMNS


def alt_text(puzzle: Puzzle) -> str:
    rows = [f"{number}: {row}" for number, row in enumerate(puzzle.rows, 1)]
    # Translators: describes a picture. {size} is 12×12, and the rows follow.
    opening = tr("A {size} word search, row by row", size=str(puzzle.size))
    said = [opening, *rows, *puzzle.entries()]
    return text.fitting(said, ALT_TEXT_LENGTH, ". ")


def instructions(puzzle: Puzzle) -> str:
    return " ".join(map(text.worded, puzzle.instructions))


def public_notes(puzzle: Puzzle) -> list[Phrase]:
    """Where the list is hidden behind clues, a note that names a word would give it away."""
    answers = () if puzzle.listing is Listing.WORDS else puzzle.answers
    hidden = {grid_letters(word) for answer in answers for word in (answer.letters, answer.listed)}
    named = ((note, grid_letters(" ".join(texts_in(note)))) for note in puzzle.notes)
    return [note for note, said in named if not any(word in said for word in hidden)]


def listed(answers: Iterable[Answer]) -> list[str]:
    return [text.plain(answer.listed) for answer in answers]


def entries(puzzle: Puzzle, found: Collection[str] = (), *, with_found: bool = True) -> list[str]:
    """The list as players see it. A word that is found takes its clue's place, struck out."""
    shown = puzzle.entries() or [""] * len(puzzle.answers)
    # A number and a full stop would start a list, which Discord renumbers.
    items = [
        (f"~~{text.plain(answer.listed)}~~" if with_found else "")
        if answer.letters in found
        else text.plain(entry).replace(". ", "\\. ", puzzle.listing is Listing.CLUES)
        for answer, entry in zip(puzzle.answers, shown, strict=True)
    ]
    return list(filter(None, items))


def separator(puzzle: Puzzle) -> str:
    return "\n" if puzzle.listing is Listing.CLUES else ", "


def word_list(puzzle: Puzzle, found: Collection[str] = (), *, with_found: bool = True) -> str:
    return separator(puzzle).join(entries(puzzle, found, with_found=with_found))


def same_again(request: PuzzleRequest, puzzle: Puzzle) -> str:
    """The whole command, or nothing where it would need a list or a text that a member typed."""
    if not puzzle.theme or request.title or puzzle.message:
        return ""
    options = {
        "theme": puzzle.theme,
        # Left out, it would be the reader's.
        "language": {puzzle.language, reader_code()} != {ENGLISH} and puzzle.language,
        "accents": puzzle.drop_accents and "drop",
        "size": "".join((request.size or "").lower().split()),
        "difficulty": puzzle.difficulty is not Difficulty.MEDIUM and puzzle.difficulty,
        "shape": puzzle.shape is not Shape.SQUARE and puzzle.shape,
        "pick": request.pick,
        "lowercase": request.lowercase,
        "list": puzzle.listing is not Listing.WORDS and puzzle.listing,
        "corners": not request.corners and "False",
        "seed": str(puzzle.seed),
    }
    command = " ".join(f"{name}:{value}" for name, value in options.items() if value)
    return "-# " + tr("Same puzzle: {command}", command=f"`/wordsearch {command}`")


async def picture(
    services: Services,
    asker: Asker,
    puzzle: Puzzle,
    circled: Collection[str] = (),
    *,
    key: bool = False,
) -> Upload | None:
    """None if the font lacks a letter or the queue is full. Text then has to do."""
    try:
        png = await services.printer(asker, jobs.puzzle_png, puzzle, tuple(circled), key)
    except RefusalError:
        return None
    if key:
        return Upload("answers.png", png, tr("The grid with every word circled"))
    return Upload("wordsearch.png", png, alt_text(puzzle))


def puzzle_file(puzzle: Puzzle, found: Collection[Cell] = ()) -> Upload:
    words = "\n".join(puzzle.entries())
    facts = "\n".join(said.worded() for said in (*puzzle.instructions, *public_notes(puzzle)))
    return text_file(
        "wordsearch.txt",
        f"{puzzle.title} ({puzzle.size})",
        draw_grid(puzzle.grid, found, puzzle.labels),
        words,
        facts,
    )


def key_file(puzzle: Puzzle) -> Upload:
    return text_file("answers.txt", draw_solution(puzzle))


def text_file(name: str, *paragraphs: str) -> Upload:
    return Upload(name, ("\n\n".join(filter(None, paragraphs)) + "\n").encode())
