"""/records"""

import discord
from discord import app_commands

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.screens import text
from cogs.engine.screens.replies import expect_public, reply, show
from cogs.engine.screens.router import control
from cogs.engine.screens.screen import Card, Screen, page_buttons
from cogs.engine.services import place_of
from core.standings.news import Feat
from data.storage.standings.records import Record, records

BOARDS_A_PAGE = 4


class Records(FeatureCog):
    @app_commands.command(description="See this server's best Boggle rounds, by board size.")
    @app_commands.guild_only()
    @app_commands.guild_install()
    async def records(self, interaction: discord.Interaction) -> None:
        expect_public(interaction)
        screen = await self._screen(interaction, 1)
        await reply(interaction, screen, private=False)

    @control("records")
    async def turn_to(self, interaction: discord.Interaction, page: int) -> None:
        screen = await self._screen(interaction, page)
        await show(interaction, screen)

    async def _screen(self, interaction: discord.Interaction, page: int) -> Screen:
        boards, page, pages = await self._database.read(
            records, place_of(interaction).guild_id, clock.now(), page, BOARDS_A_PAGE
        )
        embed = Card("Server records", "" if boards else "None yet. Set one with `/boggle start`.")
        for board in boards:
            embed.add(board_label(board.size, board.seconds), "\n".join(map(_line, board.records)))
        if pages > 1:
            embed.set_footer(text=f"Page {page} of {pages}")
        return Screen(embed=embed, controls=page_buttons("records", page, pages))


def board_label(size: int, seconds: int) -> str:
    return f"{size}×{size}, {text.duration(seconds)}"


def _line(record: Record) -> str:
    label, mark = {
        Feat.MOST_POINTS: ("Best round", text.count(record.points, "pt")),
        Feat.MOST_WORDS: ("Most words", f"{record.words:,}"),
        Feat.LONGEST_WORD: ("Longest word", text.plain((record.longest_word or "").upper())),
    }[record.feat]
    return f"{label}: **{mark}** · {text.name(record.name)}"
