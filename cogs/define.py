"""`/define`."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from cogs.services import Services
from cogs.ui import text
from cogs.ui.replies import patience, reply
from core.boggle.guesses import fold
from data import dealing, glosses, servers


class Define(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @app_commands.command()
    @app_commands.describe(word="Any form of a word, such as geese or ran")
    async def define(
        self, interaction: discord.Interaction, word: app_commands.Range[str, 1, 40]
    ) -> None:
        """Look up what a word means."""
        async with patience(interaction):
            answer = await self._answer(fold(word), interaction.guild_id or 0)
        await reply(interaction, answer)

    async def _answer(self, word: str, guild_id: int) -> str:
        if gloss := await asyncio.to_thread(glosses.define, word):
            base = "" if gloss.headword == word else f", a form of **{gloss.headword}**"
            return f"**{word}**{base}\n*{gloss.part_of_speech}* {text.plain(gloss.text)}"
        settings = await self._services.database.read(servers.settings, guild_id)
        if word in settings.allowed_words or await self._services.dealer(dealing.is_word, word):
            return f"**{word}** is a valid word, but I have no definition for it."
        return "That is not in my dictionary. Check the spelling, and give one word at a time."
