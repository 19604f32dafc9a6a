"""/leaderboard"""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.engine import clock
from cogs.engine.screens.replies import defer_if_slow, from_private_message, reply, show
from cogs.engine.screens.router import control, entered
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
from core.standings.report import Ladder
from core.standings.tables import Order
from data.storage.database import Database
from data.storage.standings.leaderboard import leaderboard


class Leaderboards(commands.Cog):
    def __init__(self, database: Database) -> None:
        self._database = database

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
        async with defer_if_slow(interaction, private=False):
            board = await self._database.read(
                leaderboard,
                interaction.guild_id or 0,
                interaction.user.id,
                clock.now(),
                Ladder(game) if game else None,
                chosen_period(period, season),
                Order(by),
            )
        await reply(interaction, table_screen(board), private=False)

    @control("tables")
    async def pick_table(self, interaction: discord.Interaction) -> None:
        await self.turn_to(interaction, entered(interaction), 1)

    @control("table")
    async def turn_to(self, interaction: discord.Interaction, key: str, page: int) -> None:
        """Each reader browses a private copy, which has their own rank."""
        table = table_from(key)
        async with defer_if_slow(interaction, in_place=from_private_message(interaction)):
            board = await self._database.read(
                leaderboard,
                interaction.guild_id or 0,
                interaction.user.id,
                clock.now(),
                table.ladder,
                table.period,
                table.order,
                page,
            )
        await show(interaction, table_screen(board))
