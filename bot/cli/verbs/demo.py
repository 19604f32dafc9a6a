from typing import Annotated

import typer

from core.errors import InputError


def command(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="Default: any free port.", show_default=False)
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play in your browser, with no Discord account. Nothing is kept."""
    import importlib.util
    import tempfile
    import threading
    import webbrowser
    from pathlib import Path

    if importlib.util.find_spec("simcord") is None:
        raise InputError(
            "The demo needs the `demo` extra. In Tumbleword's folder, run"
            ' `pip install ".[demo]"`, or start it with `uv run tumbleword demo`.'
        )

    from bot.client import create_bot
    from bot.demo.server import serving_demo
    from bot.logs import start_logging
    from bot.settings import Settings
    from bot.stopping import run_until_stopped

    async def play(settings: Settings) -> None:
        async with serving_demo(create_bot(settings), port) as live:
            typer.echo("Play at this address, as Ada (a moderator) or Ben. Ctrl-C stops.", err=True)
            typer.echo(live.preview.url)
            if browser:
                # Opening some browsers takes until they close.
                threading.Thread(
                    target=webbrowser.open, args=[live.preview.url], daemon=True
                ).start()
            await live.keep_time()

    with tempfile.TemporaryDirectory(prefix="tumbleword-demo-") as folder:
        # Built without reading the environment, so the owner's real settings play no part.
        settings = Settings.model_construct(
            database_path=Path(folder, "demo.db"), log_level="WARNING"
        )
        start_logging(settings)
        run_until_stopped(play(settings))
