"""The one handler for whatever a command, button or form raises."""

import logging

import discord
from discord import app_commands

from cogs.engine.readers import member_language
from cogs.engine.screens.replies import reply
from cogs.engine.screens.text import worded
from cogs.engine.sending.channel_sender import CONTENT_REFUSED
from core.errors import RefusalError
from core.phrases import phrase, speak, tr
from data.storage.database import StorageError

log = logging.getLogger(__name__)

NOT_SAVED = phrase(
    "I can't reach my database just now, so that was not saved. Try again in a moment."
)


async def explain(interaction: discord.Interaction, error: BaseException) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    speak(member_language(interaction))
    if isinstance(error, RefusalError):
        text = worded(error.phrase)
    elif isinstance(error, app_commands.TransformerError):
        text = tr(
            "I couldn't read one of those options. Pick it from the list that Discord offers."
        )
    elif isinstance(error, StorageError):
        log.error("The database refused a query: %s", error)
        text = worded(NOT_SAVED)
    elif isinstance(error, discord.HTTPException) and error.code in CONTENT_REFUSED:
        text = tr("Discord refused my answer. AutoMod, or a limit on uploads, may be the cause.")
    elif isinstance(error, TimeoutError):
        log.warning("An interaction timed out: %s", error)
        text = tr("That took too long. Try again.")
    else:
        log.error("An interaction failed", exc_info=error)
        text = tr(
            "Something went wrong on my side. Try again, and tell the bot's owner if it repeats."
        )
    if interaction.type is discord.InteractionType.autocomplete:
        return
    try:
        await reply(interaction, text)
    except (discord.HTTPException, OSError) as failure:
        log.warning("Could not tell a member about an error: %s", failure)
