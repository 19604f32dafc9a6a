"""The `tumbleword` command."""

import importlib
import pkgutil
import sys

from bot.cli import verbs
from core.errors import InputError


def main() -> None:
    import typer

    app = typer.Typer(
        help="Word games for Discord, and the same games on the command line.",
        no_args_is_help=True,
        add_completion=False,
        # Rich tracebacks print local variables, and one of those is the token.
        pretty_exceptions_enable=False,
    )
    app.callback()(lambda: None)
    names = [verb.name for verb in pkgutil.iter_modules(verbs.__path__)]
    # Importing the other verbs would slow this one's start, and stay in the running bot's memory.
    for name in [name for name in sys.argv[1:2] if name in names] or names:
        app.command(name)(importlib.import_module(f"{verbs.__name__}.{name}").command)
    try:
        app()
    except InputError as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(2)
