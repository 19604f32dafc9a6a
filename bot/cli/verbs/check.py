"""`tumbleword check`."""

from typing import Annotated

import typer


def command(
    file: Annotated[
        typer.FileBinaryRead,
        typer.Argument(help="The words and the grid, in either order. - is stdin."),
    ],
) -> None:
    """Validate a word search and draw its answers. Exits 0 if valid, 1 if not, 2 if unreadable."""
    from cogs.features.wordsearch.file_reader import MAX_FILE_BYTES, read_file
    from cogs.features.wordsearch.jobs import check_puzzle
    from core.wordsearch.drawing.text import draw_verdicts

    checked = check_puzzle(read_file("", file.read(MAX_FILE_BYTES + 1)).text)
    notes = "\n".join(note.worded() for note in checked.notes)
    typer.echo(f"{checked.drawing}\n\n{notes}\n{draw_verdicts(checked.report)}".encode())
    raise typer.Exit(0 if checked.report.valid else 1)
