"""`tumbleword check`."""

from typing import Annotated

import typer

from core.languages.language import ENGLISH


def command(
    file: Annotated[
        typer.FileBinaryRead,
        typer.Argument(help="The words and the grid, in either order. - is stdin."),
    ],
    language: Annotated[
        str, typer.Option(metavar="CODE", help="The language of the words, such as es.")
    ] = ENGLISH,
) -> None:
    """Validate a word search and draw its answers. Exits 0 if valid, 1 if not, 2 if unreadable."""
    from bot.cli.language_option import chosen_language
    from cogs.features.wordsearch.file_reader import MAX_FILE_BYTES, read_file
    from cogs.features.wordsearch.jobs import check_puzzle
    from core.wordsearch.drawing.text import draw_verdicts

    code = chosen_language(language).code
    checked = check_puzzle(read_file("", file.read(MAX_FILE_BYTES + 1), code).text, code)
    notes = "\n".join(note.worded() for note in checked.notes)
    typer.echo(f"{checked.drawing}\n\n{notes}\n{draw_verdicts(checked.report)}".encode())
    raise typer.Exit(0 if checked.report.valid else 1)
