"""`/define`."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from cogs.engine.screens import text
from cogs.engine.screens.replies import reply
from cogs.engine.services import Services, place_of
from cogs.features.boggle import jobs
from core.boggle.guesses import board_letters
from data.bundled import glosses
from data.storage import servers


class Define(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @app_commands.command()
    @app_commands.describe(word="Any form of a word, such as geese or ran")
    async def define(
        self, interaction: discord.Interaction, word: app_commands.Range[str, 1, 40]
    ) -> None:
        """Look up what a word means."""
        answer = await self._answer(board_letters(word), place_of(interaction).guild_id)
        await reply(interaction, answer)

    async def _answer(self, word: str, guild_id: int) -> str:
        if gloss := await asyncio.to_thread(glosses.define, word):
            base = "" if gloss.headword == word else f", a form of **{gloss.headword}**"
            return f"**{word}**{base}\n*{gloss.part_of_speech}* {text.plain(gloss.text)}"
        settings = await self._services.database.read(servers.settings, guild_id)
        if word in settings.allowed_words or await self._services.dealer(jobs.is_word, word):
            return f"**{word}** is a valid word, but I have no definition for it."
        return "That is not in my dictionary. Check the spelling, and give one word at a time."
