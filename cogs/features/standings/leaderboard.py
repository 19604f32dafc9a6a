"""/leaderboard"""

from typing import Any

import discord
from discord import app_commands

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.screens.replies import expect_public, reply, show
from cogs.engine.screens.router import control, entered
from cogs.engine.screens.screen import Screen
from cogs.engine.services import place_of
from cogs.features.standings.choices import (
    GAMES,
    ORDERS,
    PERIODS,
    SeasonNumber,
    choices,
    chosen_period,
)
from cogs.features.standings.table_screen import table_from, table_screen
from core.errors import RefusalError
from core.standings.ranks import Order
from core.standings.report import Ladder
from data.storage.standings.leaderboard import leaderboard


class Leaderboards(FeatureCog):
    @app_commands.command(description="See who leads in this server, and your own rank.")
    @app_commands.describe(
        game="Which table (default: Boggle)",
        period="How far back to count (default: this season)",
        by="What to rank by (default: points)",
        season="The number of a past season, to see its final table",
    )
    @app_commands.choices(game=choices(GAMES), period=choices(PERIODS), by=choices(ORDERS))
    @app_commands.guild_only()
    @app_commands.guild_install()
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        period: str | None = None,
        by: str = Order.POINTS.value,
        season: SeasonNumber | None = None,
    ) -> None:
        if by == Order.RATING and game not in {None, Ladder.BOGGLE}:
            raise RefusalError(
                "Only Boggle rounds with two or more people are rated. "
                "Leave out `game`, or rank by points."
            )
        ladder, when = Ladder(game) if game else None, chosen_period(period, season)
        expect_public(interaction)
        screen = await self._screen(interaction, ladder, when, Order(by))
        await reply(interaction, screen, private=False)

    @control("tables")
    async def pick_table(self, interaction: discord.Interaction) -> None:
        await self.turn_to(interaction, entered(interaction), 1)

    @control("table")
    async def turn_to(self, interaction: discord.Interaction, key: str, page: int) -> None:
        """Each reader browses a private copy, which has their own rank."""
        table = table_from(key)
        screen = await self._screen(interaction, table.ladder, table.period, table.order, page)
        await show(interaction, screen)

    async def _screen(self, interaction: discord.Interaction, *choice: Any) -> Screen:
        viewer = place_of(interaction).guild_id, interaction.user.id
        return table_screen(await self._database.read(leaderboard, *viewer, clock.now(), *choice))
