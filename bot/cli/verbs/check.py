"""`tumbleword check`."""

from typing import Annotated

import typer


def command(
    file: Annotated[
        typer.FileBinaryRead,
        typer.Argument(help="The number of words, a word a line, then the rows. - is stdin."),
    ],
) -> None:
    """Validate a word search and draw its answers. Exits 0 if valid, 1 if not, 2 if unreadable."""
    from cogs.features.wordsearch.jobs import MAX_FILE_BYTES, check_puzzle
    from core.wordsearch.drawing.text import draw_verdicts

    checked = check_puzzle(file.read(MAX_FILE_BYTES + 1))
    typer.echo(f"{checked.drawing}\n\n{draw_verdicts(checked.report)}".encode())
    raise typer.Exit(0 if checked.report.valid else 1)
