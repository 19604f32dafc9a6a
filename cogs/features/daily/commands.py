"""`/daily`, and its Play and Share buttons."""

import contextlib

import discord
from discord import app_commands
from discord.ext import commands

from cogs.engine import clock
from cogs.engine.live.game import GameKind
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens import text
from cogs.engine.screens.replies import (
    defer,
    expect_public,
    reply,
)
from cogs.engine.screens.router import OUT_OF_DATE, control
from cogs.engine.screens.screen import Screen
from cogs.engine.sending.channel_sender import token_of
from cogs.engine.services import place_of
from cogs.features.boggle import live, private
from cogs.features.daily import screens
from cogs.features.daily.days import Days
from cogs.features.daily.game import KIND, DailyTry, new_try
from core.errors import RefusalError
from data.storage import dailies

INTRO = "☀️ **Today's board.** You get one try. Press **Guess**, or use `/guess`."
DAILY = GameKind(KIND, DailyTry, live.screen, private.form, private.receipt, screens.result)


class DailyCommands(commands.Cog):
    def __init__(self, games: LiveGames, days: Days) -> None:
        self._games = games
        self._days = days

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._days.arm_all()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._days.arm(guild.id)

    @app_commands.command()
    @app_commands.guild_only()
    async def daily(self, interaction: discord.Interaction) -> None:
        """Your one private try at today's board. The 3-minute clock starts at once."""
        await self._play(interaction)

    @control("daily")
    async def press_play(self, interaction: discord.Interaction, digest_day: int) -> None:
        """Any digest's button plays today's board. The day only tells the digests apart."""
        await self._play(interaction)

    @control("share")
    async def share(self, interaction: discord.Interaction, game_id: int) -> None:
        expect_public(interaction)
        game = await self._games.live_or_ended(interaction, game_id)
        if not isinstance(game, DailyTry):
            raise RefusalError(OUT_OF_DATE)
        _, summary = await screens.standing(self._games.services.database, game)
        if not summary:
            raise RefusalError(OUT_OF_DATE)
        name = text.name(interaction.user.display_name)
        line = (
            f"☀️ {name}'s daily, {screens.day_name(game.day)}: {summary}\n"
            f"-# Round #{game_id}. Have your try with `/daily`."
        )
        await reply(interaction, line, private=False)

    async def _play(self, interaction: discord.Interaction) -> None:
        # There is only one try, so Discord must accept an answer before the clock starts.
        await defer(interaction)
        await reply(interaction, await self._try_or_result(interaction))

    async def _try_or_result(self, interaction: discord.Interaction) -> Screen:
        games, place, user = self._games, place_of(interaction), interaction.user
        daily = await self._days.today(place.guild_id)
        if not games.of_member(interaction):
            new = new_try(daily, place, user.id, user.display_name, clock.now())
            with contextlib.suppress(dailies.AlreadyTriedError):
                await games.open(new, token_of(interaction))
        if (running := games.of_member(interaction)) and isinstance(running.game, DailyTry):
            return private.board_under(running.game, user.id, [INTRO], clock.now())
        if game_id := await games.services.database.read(dailies.tried_game, daily, user.id):
            game = await games.live_or_ended(interaction, game_id)
            return await games.kind_of(game.info).results(games.services, game)
        return Screen(
            f"You have had today's try. The next board is {text.countdown(daily.closes_at)}."
        )
