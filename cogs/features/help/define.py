"""`/define`."""

import asyncio

import discord
from discord import app_commands

from cogs.engine.feature import FeatureCog
from cogs.engine.screens import text
from cogs.engine.screens.replies import reply
from cogs.engine.services import Asker
from cogs.features.boggle import jobs
from core.boggle.guesses import board_letters
from data.bundled import glosses
from data.storage import servers


class Define(FeatureCog):
    @app_commands.command()
    @app_commands.describe(word="Any form of a word, such as geese or ran")
    async def define(
        self, interaction: discord.Interaction, word: app_commands.Range[str, 1, 40]
    ) -> None:
        """Look up what a word means."""
        answer = await self._answer(board_letters(word), Asker.of(interaction))
        await reply(interaction, answer)

    async def _answer(self, word: str, asker: Asker) -> str:
        if gloss := await asyncio.to_thread(glosses.define, word):
            base = "" if gloss.headword == word else f", a form of **{gloss.headword}**"
            return f"**{word}**{base}\n*{gloss.part_of_speech}* {text.plain(gloss.text)}"
        settings = await self._database.read(servers.settings, asker.guild_id)
        if word in settings.house_words(settings.language).allowed or await self._services.dealer(
            asker, jobs.is_word, word
        ):
            return f"**{word}** is a valid word, but I have no definition for it."
        return "That is not in my dictionary. Check the spelling, and give one word at a time."
