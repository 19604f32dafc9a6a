def command() -> None:
    """Create your Discord bot step by step, and save its token in .env."""
    from bot.first_run import walk_through

    walk_through()
