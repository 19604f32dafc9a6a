def command() -> None:
    """Run the bot on Discord, until Ctrl-C."""
    from bot.connection import serve
    from bot.logs import start_logging
    from bot.settings import load_settings
    from bot.stopping import run_until_stopped

    settings = load_settings()
    start_logging(settings)
    run_until_stopped(serve(settings), fast=True)
