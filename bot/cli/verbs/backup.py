from pathlib import Path
from typing import Annotated

import typer

from core.errors import InputError


def command(file: Annotated[Path, typer.Argument(help="A new file to hold the copy.")]) -> None:
    """Copy the database to FILE. The bot can keep running."""
    import os
    import signal
    import sys
    import threading

    from bot.settings import load_settings
    from data.storage.files import backup, check

    source = load_settings().database_path
    if not os.path.isfile(source):  # noqa: PTH113 (Path.is_file raises in a closed folder)
        raise InputError(
            f"Found no database at {source}. Run this as the bot's user and in its folder,"
            " or set DATABASE_PATH."
        )
    if os.path.lexists(file):
        raise InputError(f"{file} already exists. Name a new file, so that no backup is lost.")
    check(source)
    # Exiting, where the default is to die at once, removes the unfinished copy.
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    backup(source, file)
    typer.echo(f"Saved {source} to {file}.", err=True)
