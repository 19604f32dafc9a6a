"""Pieces that several of the word search's screens show."""

from collections.abc import Collection, Iterable

from cogs.engine.screens import text
from cogs.engine.screens.screen import Upload
from core.wordsearch.drawing.text import draw_grid, draw_solution
from core.wordsearch.grid import Cell, Difficulty
from core.wordsearch.puzzle import Answer, Puzzle, PuzzleRequest
from core.wordsearch.shapes import Shape

PHONE_COLUMNS = 29


def title(puzzle: Puzzle) -> str:
    return f"{text.plain(puzzle.title)} · {puzzle.size}"


def grid(puzzle: Puzzle, found: Collection[Cell] = ()) -> str:
    return text.code_block(draw_grid(puzzle.grid, found))


def fits_phone(puzzle: Puzzle) -> bool:
    """The line of column names is as wide as any row, less a closing bracket."""
    return len(draw_grid(puzzle.grid).splitlines()[0]) < PHONE_COLUMNS


def listed(answers: Iterable[Answer], found: Collection[str] = ()) -> list[str]:
    return [
        f"~~{text.plain(answer.listed)}~~" if answer.letters in found else text.plain(answer.listed)
        for answer in answers
    ]


def same_again(request: PuzzleRequest, puzzle: Puzzle) -> str:
    """It names the hidden message's option, but not the message."""
    options = {
        "theme": puzzle.theme,
        "size": "".join((request.size or "").lower().split()),
        "difficulty": puzzle.difficulty is not Difficulty.MEDIUM and puzzle.difficulty,
        "shape": puzzle.shape is not Shape.SQUARE and puzzle.shape,
        "pick": request.pick,
        "lowercase": request.lowercase,
        "seed": str(puzzle.seed),
    }
    command = " ".join(f"{name}:{value}" for name, value in options.items() if value)
    typed = {"words": not puzzle.theme, "title": request.title, "message": puzzle.message}
    same = ", ".join(name for name, given in typed.items() if given)
    same = " and ".join(same.rsplit(", ", 1))
    return f"-# Same puzzle: `/wordsearch {command}`{f' with the same {same}' if same else ''}"


def puzzle_file(puzzle: Puzzle, found: Collection[Cell] = ()) -> Upload:
    words = "\n".join(answer.listed for answer in puzzle.answers)
    facts = "\n".join(said.worded() for said in (puzzle.instructions, *puzzle.notes))
    return text_file("wordsearch.txt", puzzle.title, draw_grid(puzzle.grid, found), words, facts)


def key_file(puzzle: Puzzle) -> Upload:
    return text_file("answers.txt", draw_solution(puzzle))


def text_file(name: str, *paragraphs: str) -> Upload:
    return Upload(name, ("\n\n".join(paragraphs) + "\n").encode())
