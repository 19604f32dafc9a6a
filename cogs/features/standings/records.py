"""/records"""

import discord
from discord import app_commands

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.readers import shared_language
from cogs.engine.screens import text
from cogs.engine.screens.choices import LANGUAGE_CHOICES
from cogs.engine.screens.replies import expect_public, reply, show
from cogs.engine.screens.router import OUT_OF_DATE, control
from cogs.engine.screens.screen import Button, Card, Screen, page_buttons
from cogs.engine.services import place_of
from cogs.features.standings.news import written
from core.errors import RefusalError
from core.languages.language import ENGLISH
from core.phrases import reader_code, tr
from core.standings.news import Feat
from data.bundled import languages
from data.storage.standings.records import Record, records

BOARDS_A_PAGE = 4


class Records(FeatureCog):
    @app_commands.command(description="See this server's best Boggle rounds, by board size.")
    @app_commands.describe(language="Records of games in this language (default: the server's)")
    @app_commands.choices(language=LANGUAGE_CHOICES)
    @app_commands.guild_only()
    @app_commands.guild_install()
    async def records(self, interaction: discord.Interaction, language: str | None = None) -> None:
        expect_public(interaction)
        screen = await self._screen(interaction, language or shared_language(interaction).code, 1)
        await reply(interaction, screen, private=False)

    @control("records-in")
    async def turn_to(self, interaction: discord.Interaction, language: str, page: int) -> None:
        if language not in languages.codes():
            raise RefusalError(OUT_OF_DATE)
        await show(interaction, await self._screen(interaction, language, page))

    @control("records")
    async def turn_old_message(self, interaction: discord.Interaction, page: int) -> None:
        """A button that names no language is on a message of English records."""
        await self.turn_to(interaction, ENGLISH, page)

    async def _screen(self, interaction: discord.Interaction, language: str, number: int) -> Screen:
        page = await self._database.read(
            records, place_of(interaction).guild_id, language, clock.now(), number, BOARDS_A_PAGE
        )
        others = [
            Button(languages.load(code).name, f"records-in:{code}:1")
            for code in languages.codes()
            if code != language and code in page.languages
        ]
        title = tr("Server records")
        if others or language != reader_code():
            title += f" · {languages.load(language).name}"
        embed = Card(title, "" if page.boards else tr("None yet. Set one with `/boggle start`."))
        for board in page.boards:
            lines = [
                f"{_feat(record, language)} · {text.name(record.name)}" for record in board.records
            ]
            embed.add(board_label(board.size, board.seconds), "\n".join(lines))
        if page.pages > 1:
            embed.set_footer(
                text=tr("Page {page:,} of {pages:,}", page=page.number, pages=page.pages)
            )
        turning = page_buttons(f"records-in:{language}", page.number, page.pages)
        return Screen(embed=embed, controls=[*turning, *others])


def board_label(size: int, seconds: int) -> str:
    return f"{size}×{size}, {text.duration(seconds)}"


def _feat(record: Record, language: str) -> str:
    if record.feat is Feat.MOST_POINTS:
        return tr("Best round: **{points}**", points=text.points(record.points))
    if record.feat is Feat.MOST_WORDS:
        return tr("Most words: **{number:,}**", number=record.words)
    return tr("Longest word: **{word}**", word=written(record.longest_word or "", language))
