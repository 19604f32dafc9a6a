"""`/daily`, and its Play and Share buttons."""

import contextlib
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs.engine import clock
from cogs.engine.live.host import Host
from cogs.engine.screens import text
from cogs.engine.screens.replies import defer_if_slow, reply
from cogs.engine.screens.router import OUT_OF_DATE, control
from cogs.engine.screens.screen import Screen
from cogs.engine.sending.channel_sender import token_of
from cogs.features.daily.days import Days
from cogs.features.daily.game import KIND, DailyTry, day_name, new_try
from core.errors import RefusalError
from data.storage import dailies, standings

INTRO = "☀️ **Today's board.** You get one try. Press **Guess**, or use `/guess`."


class DailyCommands(commands.Cog):
    def __init__(self, host: Host, days: Days) -> None:
        self._host = host
        self._days = days
        host.kinds[KIND] = partial(DailyTry, host.services)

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
        async with defer_if_slow(interaction, private=False):
            game = await self._host.game_of(interaction, game_id)
            if not isinstance(game, DailyTry) or not (summary := (await game.standing()).summary):
                raise RefusalError(OUT_OF_DATE)
        name = text.name(interaction.user.display_name)
        line = (
            f"☀️ {name}'s daily, {day_name(game.day)}: {summary}\n"
            f"-# Round #{game_id}. Have your try with `/daily`."
        )
        await reply(interaction, line, private=False)

    async def _play(self, interaction: discord.Interaction) -> None:
        async with defer_if_slow(interaction):
            screen = await self._try_or_result(interaction)
        await reply(interaction, screen)

    async def _try_or_result(self, interaction: discord.Interaction) -> Screen:
        host, guild_id, user = self._host, interaction.guild_id or 0, interaction.user
        daily = await self._days.today(guild_id)
        if not host.of_member(guild_id, user.id):
            new = new_try(
                daily, interaction.channel_id or 0, user.id, user.display_name, clock.now()
            )
            with contextlib.suppress(dailies.AlreadyTriedError):
                await host.open(new, token_of(interaction))
        if table := host.of_member(guild_id, user.id):
            return table.game.receipt(user.id, [INTRO], clock.now())
        read = host.services.database.read
        if game_id := await read(dailies.tried_game, daily, user.id):
            game = await host.game_of(interaction, game_id)
            return await game.results(await read(standings.outcome, game_id))
        return Screen(
            f"You have had today's try. The next board is {text.countdown(daily.closes_at)}."
        )
