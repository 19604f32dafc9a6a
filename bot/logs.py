"""Logging to standard error, with neither tokens nor chat in it."""

import logging
import re
import sys

from bot.settings import Settings

OUR_PACKAGES = ("bot", "cogs", "core", "data")
# An interaction's token lets anyone post as the bot for 15 minutes, and is part of its URLs.
INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.%-]+")


class WithoutTokens(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = INTERACTION_TOKEN.sub(r"\1[token]", super().format(record))
        return line.replace(self._token, "[token]") if self._token else line


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(WithoutTokens(settings.discord_token.get_secret_value()))
    level = logging.getLevelNamesMapping()[settings.log_level]
    # At DEBUG, discord.py logs every message that it hears and aiosqlite every value it stores.
    logging.basicConfig(handlers=[handler], level=max(level, logging.INFO), force=True)
    # discord.py's line about logging in would appear twice: for the token check, and for the bot.
    logging.getLogger("discord.client").setLevel(max(level, logging.WARNING))
    for package in OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)
    sys.excepthook = lambda *error: logging.getLogger("bot").critical("Crashed.", exc_info=error)
