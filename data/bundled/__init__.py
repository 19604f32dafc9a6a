"""The files that ship with the bot, and their loaders."""
