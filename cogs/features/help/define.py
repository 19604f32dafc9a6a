"""`/define`."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.live.game import Game
from cogs.engine.readers import shared_language
from cogs.engine.screens.choices import LANGUAGE_CHOICES
from cogs.engine.screens.replies import reply
from cogs.engine.services import Asker
from cogs.features.boggle import jobs, meanings
from cogs.features.boggle.game import CHALLENGE_KIND, KIND, BoggleGame
from cogs.features.wordsearch.game import KIND as WORD_SEARCH_KIND
from cogs.features.wordsearch.game import WordSearchGame
from core.boggle.guesses import typed_word
from core.errors import RefusalError
from core.languages.language import Language
from core.phrases import reader_code, tr
from data.bundled import glosses, languages
from data.storage import servers

# For so long after a round, a word that someone looks up there is taken to be one of its words.
RECENT_SECONDS = 1800
_SHARED_KINDS = (KIND, CHALLENGE_KIND, WORD_SEARCH_KIND)


class Define(FeatureCog):
    @app_commands.command()
    @app_commands.describe(
        word="Any form of a word, such as a plural",
        language="The word's language, if not that of the latest round here or the server's",
    )
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def define(
        self,
        interaction: discord.Interaction,
        word: app_commands.Range[str, 1, 40],
        language: str | None = None,
    ) -> None:
        """Look up what a word means."""
        chosen = languages.load(language) if language else await self._likely_language(interaction)
        answer = await self._answer(typed_word(word, chosen), chosen, Asker.of(interaction))
        await reply(interaction, answer)

    async def _likely_language(self, interaction: discord.Interaction) -> Language:
        # The latest game may be too old to read.
        with suppress(RefusalError):
            game = await self._latest_game(interaction)
            if game and game.play.deadline > clock.now() - RECENT_SECONDS:
                if isinstance(game, WordSearchGame):
                    return languages.load(game.puzzle.language)
                if isinstance(game, BoggleGame):
                    return game.round.language
        return shared_language(interaction)

    async def _latest_game(self, interaction: discord.Interaction) -> Game | None:
        games = self._games
        if live := games.of_member(interaction) or games.in_channel(interaction.channel_id):
            return live.game
        return await games.last_ended(interaction, *_SHARED_KINDS)

    async def _answer(self, word: str, language: Language, asker: Asker) -> str:
        code = language.code
        if gloss := await asyncio.to_thread(glosses.define, word, code):
            heading = f"**{word}**"
            if gloss.base:
                heading = tr("**{word}**, a form of **{base}**", word=word, base=gloss.base)
            return f"{heading}\n{meanings.line(gloss.part_of_speech, gloss.text)}"
        settings = await self._database.read(servers.settings, asker.guild_id)
        spelling = await self._services.dealer(asker, jobs.spelling, word, code)
        if spelling or word in (house_words := settings.house_words(code)).allowed:
            shown = spelling or house_words.spelled(word)
            valid = tr("**{word}** is a valid word, but I have no definition for it.", word=shown)
            return f"{valid}\n{meanings.look_up(shown, code)}"
        if code == reader_code():
            return tr(
                "That is not in my dictionary. Check the spelling, and give one word at a time."
            )
        # Translators: {name} is a language's own name, such as Español, and cannot be inflected.
        return tr(
            "That is not in my dictionary ({name}). Check the spelling, or choose another "
            "`language`.",
            name=language.name,
        )
