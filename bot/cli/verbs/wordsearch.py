"""`tumbleword wordsearch`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from core.errors import InputError
from core.wordsearch.drawing.printing import Paper
from core.wordsearch.grid import Difficulty, Size
from core.wordsearch.shapes import Shape

if TYPE_CHECKING:
    from core.wordsearch.packing.sizing import OnProgress
    from core.wordsearch.puzzle import Puzzle


def command(
    file: Annotated[
        typer.FileBinaryRead | None,
        Argument(help="A word list, or - for stdin. With no list or theme, a random theme."),
    ] = None,
    theme: Annotated[str | None, Option(help="A bundled list, such as animals.")] = None,
    size: Annotated[
        str | None, Option(metavar="N|WxH|tightest", help="Comfortable if left out.")
    ] = None,
    difficulty: Annotated[
        Difficulty, Option(help="easy: right and down. medium: diagonals too. hard: all eight.")
    ] = Difficulty.MEDIUM,
    shape: Annotated[Shape, Option(help="The outline of the grid.")] = Shape.SQUARE,
    seed: Annotated[int | None, Option(help="The same seed gives the same puzzle.")] = None,
    pick: Annotated[int | None, Option(metavar="N", help="Use N words of the list.")] = None,
    message: Annotated[str, Option(help="A message for the unused letters to spell.")] = "",
    lowercase: Annotated[bool, Option("--lowercase", help="Use small letters.")] = False,
    title: Annotated[str, Option(help="The heading of the puzzle.")] = "",
    pdf: Annotated[Path | None, Option(help="Write a one-page handout.")] = None,
    paper: Annotated[Paper, Option(case_sensitive=False, help="For PDFs.")] = Paper.A4,
    png: Annotated[Path | None, Option(help="Write a picture.")] = None,
    key: Annotated[
        Path | None, Option(help="Write the answer key: .pdf, .png, or else text. - is stdout.")
    ] = None,
    text: Annotated[
        Path | None, Option(help="Write the form that `check` reads. - is stdout.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the puzzle as JSON.")] = False,
) -> None:
    """Make a validated word search from a list or a theme."""
    from cogs.features.wordsearch.jobs import MAX_FILE_BYTES, make_puzzle, puzzle_pdf, puzzle_png
    from core.wordsearch.lists.text_form import write_puzzle
    from core.wordsearch.puzzle import PuzzleRequest

    _refuse_overwrites([path for path in (pdf, png, key, text) if path], file)
    if as_json and Path("-") in (pdf, png, key, text):
        raise InputError("--json already uses standard output. Give the other output a file name.")
    words = file.read(MAX_FILE_BYTES + 1) if file else None
    request = PuzzleRequest(
        theme, words, size, difficulty, shape, seed, pick, message, lowercase, title
    )
    with _progress() as progress:
        puzzle = make_puzzle(request, progress)

    # Everything is drawn before anything is written, so that a refusal leaves no half a set.
    outputs: dict[Path, bytes] = {}
    if pdf:
        outputs[pdf] = puzzle_pdf(puzzle, paper)
    if png:
        outputs[png] = puzzle_png(puzzle)
    if key:
        outputs[key] = _key(puzzle, key.suffix.lower(), paper)
    if text:
        outputs[text] = write_puzzle(puzzle).encode()
    piped = outputs.pop(Path("-"), None)
    for path, content in outputs.items():
        try:
            path.write_bytes(content)
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}.") from error
        print(f"Wrote {path}", file=sys.stderr)
    shown = piped or f"{_json(puzzle) if as_json else _page(puzzle)}\n".encode()
    typer.echo(shown, nl=False)


def _refuse_overwrites(paths: list[Path], file: typer.FileBinaryRead | None) -> None:
    taken = {Path(file.name).resolve()} if file and isinstance(file.name, str) else set()
    for path in paths:
        if path.resolve() in taken:
            raise InputError(f"{path} is named twice. Give each file a name of its own.")
        if not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
        taken.add(path.resolve())


@contextmanager
def _progress() -> Iterator["OnProgress"]:
    """A bar on a terminal, and otherwise a line for each size that takes a while."""
    if not sys.stderr.isatty():
        announced: set[Size] = set()

        def announce(size: Size, _spent: float) -> None:
            if size not in announced:
                announced.add(size)
                print(f"Trying {size}", file=sys.stderr)

        yield announce
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1, visible=False)
        yield lambda size, spent: bar.update(
            task, description=f"Trying {size}", completed=spent, visible=True
        )


def _page(puzzle: "Puzzle") -> str:
    import textwrap

    from core.wordsearch.drawing.text import draw_grid

    # A no-break space keeps ICE CREAM on one line.
    words = ", ".join(answer.listed.replace(" ", "\xa0") for answer in puzzle.answers)
    facts = [
        puzzle.instructions.worded(),
        f"Validated: {'; '.join(rule.claim.worded() for rule in puzzle.validated)}.",
        *(f"Note: {note.worded()}" for note in puzzle.notes),
        f"For this puzzle again, use the same options with --seed {puzzle.seed}",
    ]
    return "\n\n".join(
        [
            f"{puzzle.title} ({puzzle.size}, {puzzle.difficulty})",
            draw_grid(puzzle.grid),
            textwrap.fill(words, 80, break_on_hyphens=False).replace("\xa0", " "),
            "\n".join(textwrap.fill(fact, 80) for fact in facts),
        ]
    )


def _json(puzzle: "Puzzle") -> str:
    import json

    words = [
        {
            "word": "".join(puzzle.grid[row][column] for row, column in answer.cells),
            "row": answer.cells[0].row,
            "column": answer.cells[0].column,
            "direction": str(answer.direction),
            "listed": answer.listed,
        }
        for answer in puzzle.answers
    ]
    notes = [note.worded() for note in puzzle.notes]
    document = {"grid": puzzle.rows, "words": words, "notes": notes, "seed": puzzle.seed}
    return json.dumps(document, ensure_ascii=False, indent=2)


def _key(puzzle: "Puzzle", suffix: str, paper: Paper) -> bytes:
    from cogs.features.wordsearch.jobs import puzzle_pdf, puzzle_png
    from core.wordsearch.drawing.text import draw_solution

    if suffix == ".pdf":
        return puzzle_pdf(puzzle, paper, key=True)
    if suffix == ".png":
        return puzzle_png(puzzle, key=True)
    return f"{draw_solution(puzzle)}\n".encode()
