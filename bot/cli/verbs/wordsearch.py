"""`tumbleword wordsearch`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from core.errors import InputError
from core.languages.language import ENGLISH
from core.phrases import speaking
from core.wordsearch.drawing.printing import Paper, heading
from core.wordsearch.grid import Difficulty, Size
from core.wordsearch.puzzle import MAX_COPIES, Listing, Puzzle, PuzzleRequest
from core.wordsearch.shapes import Shape

if TYPE_CHECKING:
    from core.wordsearch.packing.sizing import OnProgress


class Accents(StrEnum):
    KEEP = "keep"
    DROP = "drop"


def command(
    files: Annotated[
        list[typer.FileBinaryRead] | None,
        Argument(help="Word lists, or - for stdin. With no list or theme, a random theme."),
    ] = None,
    theme: Annotated[
        list[str] | None, Option(help="A bundled list, such as animals. Repeat it for a booklet.")
    ] = None,
    language: Annotated[
        str, Option(metavar="CODE", help="The language of the words and the sheets, such as es.")
    ] = ENGLISH,
    accents: Annotated[
        Accents, Option(help="drop spells the grid as the language's own puzzles do.")
    ] = Accents.KEEP,
    column: Annotated[
        str, Option(metavar="NAME|N|all|lines|full", help="Where a table has its words.")
    ] = "",
    size: Annotated[
        str | None, Option(metavar="N|WxH|tightest", help="Comfortable if left out.")
    ] = None,
    difficulty: Annotated[
        Difficulty, Option(help="easy: right and down. medium: diagonals too. hard: all eight.")
    ] = Difficulty.MEDIUM,
    shape: Annotated[Shape, Option(help="The outline of the grid.")] = Shape.SQUARE,
    corners: Annotated[bool, Option(help="Whether words cover all four corners.")] = True,
    seed: Annotated[int | None, Option(help="The same seed gives the same puzzle.")] = None,
    pick: Annotated[int | None, Option(metavar="N", help="Use N words of the list.")] = None,
    message: Annotated[str, Option(help="A message for the unused letters to spell.")] = "",
    lowercase: Annotated[bool, Option("--lowercase", help="Use small letters.")] = False,
    title: Annotated[str, Option(help="The heading of the puzzle.")] = "",
    listing: Annotated[
        Listing, Option("--list", help="What the sheet shows for each word.")
    ] = Listing.WORDS,
    copies: Annotated[
        int, Option(min=1, max=MAX_COPIES, metavar="N", help="Make N numbered versions.")
    ] = 1,
    pdf: Annotated[Path | None, Option(help="Write the handout, a page for each puzzle.")] = None,
    large_print: Annotated[bool, Option("--large-print", help="Large type in PDFs.")] = False,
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
    from bot.cli.language_option import chosen_language
    from cogs.features.wordsearch.file_reader import MAX_FILE_BYTES, read_file
    from cogs.features.wordsearch.jobs import make_puzzles, puzzle_pdf, puzzle_png
    from core.wordsearch.lists.text_form import write_puzzle

    _refuse_overwrites([path for path in (pdf, png, key, text) if path], files or [])
    if as_json and Path("-") in (pdf, png, key, text):
        raise InputError("--json already uses standard output. Give the other output a file name.")
    chosen = chosen_language(language)
    lists = [read_file(_name(f), f.read(MAX_FILE_BYTES + 1), chosen.code) for f in files or ()]
    request = PuzzleRequest(
        theme=",".join(theme or ()),
        files=tuple(lists),
        language=chosen.code,
        drop_accents=accents is Accents.DROP,
        column=column,
        size=size,
        difficulty=difficulty,
        shape=shape,
        corners=corners,
        seed=seed,
        pick=pick,
        message=message,
        lowercase=lowercase,
        title=title,
        listing=listing,
        copies=copies,
    )
    if request.is_batch and (png or text or (key and key.suffix.lower() == ".png")):
        raise InputError("A picture or --text holds one puzzle. For several, use --pdf.")
    with _progress() as progress:
        try:
            puzzles = make_puzzles(request, progress=progress, refuse_doubts=True)
        except InputError as refusal:
            raise InputError(str(refusal).replace("`column`", "`--column`")) from None

    # Everything is drawn before anything is written, so that a refusal leaves no half a set.
    outputs: dict[Path, bytes] = {}
    if pdf:
        outputs[pdf] = puzzle_pdf(puzzles, paper, large_print=large_print)
    if png:
        outputs[png] = puzzle_png(puzzles[0])
    if key:
        with speaking(chosen):
            outputs[key] = _key(puzzles, key.suffix.lower(), paper, large_print)
    if text:
        outputs[text] = write_puzzle(puzzles[0]).encode()
    piped = outputs.pop(Path("-"), None)
    for path, content in outputs.items():
        try:
            path.write_bytes(content)
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}.") from error
        print(f"Wrote {path}", file=sys.stderr)
    firsts = [puzzle for puzzle in puzzles if (puzzle.copy or 1) == 1]
    if piped or as_json:
        for line in (line for puzzle in firsts for line in _account(puzzle)):
            print(line, file=sys.stderr)
    shown = _json(puzzles) if as_json else "\n\n\n".join(map(_page, firsts if pdf else puzzles))
    typer.echo(piped or f"{shown}\n".encode(), nl=False)


def _name(file: typer.FileBinaryRead) -> str:
    return Path(file.name).name if isinstance(file.name, str) and file.name != "<stdin>" else ""


def _refuse_overwrites(paths: list[Path], files: list[typer.FileBinaryRead]) -> None:
    taken = {Path(file.name).resolve() for file in files if isinstance(file.name, str)}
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


def _account(puzzle: Puzzle) -> list[str]:
    """What was read, and what was left out."""
    origin = [puzzle.origin.worded()] if puzzle.origin else []
    return origin + [f"Note: {note.worded()}" for note in puzzle.notes]


def _page(puzzle: Puzzle) -> str:
    import textwrap

    from core.wordsearch.drawing.text import draw_grid

    if puzzle.listing is Listing.CLUES:
        words = "\n".join(puzzle.entries())
    else:
        # A no-break space keeps ICE CREAM on one line.
        words = ", ".join(entry.replace(" ", "\xa0") for entry in puzzle.entries())
        words = textwrap.fill(words, 80, break_on_hyphens=False).replace("\xa0", " ")
    first_seed = f"For this puzzle again, use the same options with --seed {puzzle.seed}"
    facts = [
        " ".join(said.worded() for said in puzzle.instructions),
        f"Validated: {'; '.join(rule.claim.worded() for rule in puzzle.validated)}.",
        *_account(puzzle),
        first_seed if (puzzle.copy or 1) == 1 else "",
    ]
    parts = [
        f"{heading(puzzle)} ({puzzle.size}, {puzzle.difficulty})",
        draw_grid(puzzle.grid),
        words,
        "\n".join(textwrap.fill(fact, 80) for fact in facts if fact),
    ]
    return "\n\n".join(filter(None, parts))


def _json(puzzles: list[Puzzle]) -> str:
    """One object, or an array of them for several puzzles."""
    import json

    documents = [
        {
            "grid": puzzle.rows,
            "words": [
                {
                    "word": "".join(puzzle.grid[row][column] for row, column in answer.cells),
                    "row": answer.cells[0].row,
                    "column": answer.cells[0].column,
                    "direction": str(answer.direction),
                    "listed": answer.listed,
                }
                | ({"clue": answer.clue} if answer.clue else {})
                for answer in puzzle.answers
            ],
            "notes": [note.worded() for note in puzzle.notes],
            "seed": puzzle.seed,
        }
        for puzzle in puzzles
    ]
    return json.dumps(documents if documents[1:] else documents[0], ensure_ascii=False, indent=2)


def _key(puzzles: list[Puzzle], suffix: str, paper: Paper, large_print: bool) -> bytes:
    from cogs.features.wordsearch.jobs import puzzle_pdf, puzzle_png
    from core.wordsearch.drawing.text import draw_solution

    if suffix == ".pdf":
        return puzzle_pdf(puzzles, paper, key=True, large_print=large_print)
    if suffix == ".png":
        return puzzle_png(puzzles[0], key=True)
    keys = [f"{heading(p)}\n" * (len(puzzles) > 1) + f"{draw_solution(p)}\n" for p in puzzles]
    return "\n".join(keys).encode()
