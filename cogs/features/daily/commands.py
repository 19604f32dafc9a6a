"""`/daily`, and its Play and Share buttons."""

import discord
from discord import app_commands

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.live.game import GameKind
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens import text
from cogs.engine.screens.replies import defer, expect_public, reply
from cogs.engine.screens.router import control
from cogs.engine.services import place_of
from cogs.features.boggle import live, private
from cogs.features.boggle.tries import start_or_resume
from cogs.features.daily import screens
from cogs.features.daily.days import Days
from cogs.features.daily.game import KIND, DailyTry, new_try
from cogs.features.daily.playing_on import ended_try
from core.errors import RefusalError
from core.moves import MoveKind
from core.phrases import phrase, tr
from data.storage import dailies, games, servers

INTRO = phrase("**Today's board.** You get one try. Press **Guess** to enter words.")
DAILY = GameKind(KIND, DailyTry, live.screen, private.form, private.receipt, screens.result)


class DailyCommands(FeatureCog):
    def __init__(self, games: LiveGames, days: Days) -> None:
        super().__init__(games)
        self._days = days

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
        game = await ended_try(self._games, interaction, game_id)
        own = await screens.own_result(self._database, game)
        if own.row is None:
            raise RefusalError("A moderator voided that try.")
        write = self._database.write
        if not await write(games.add_after_end, game_id, MoveKind.SHARE, [""], clock.now()):
            raise RefusalError("You have already shared that try.")
        screen = screens.shared(game, own, interaction.user.display_name)
        try:
            await reply(interaction, screen, private=False)
        except Exception:
            await write(games.remove_moves, game_id, MoveKind.SHARE)
            raise

    async def _play(self, interaction: discord.Interaction) -> None:
        # There is only one try, so Discord must accept an answer before the clock starts.
        await defer(interaction)
        place, user = place_of(interaction), interaction.user
        daily = await self._days.today_as_played(place.guild_id)
        game_id = await self._database.read(dailies.tried_game, daily, user.id)
        if game_id and not self._games.named(interaction, game_id):
            game = await ended_try(self._games, interaction, game_id)
            await reply(interaction, await screens.result(self._services, game))
            return
        picture = (await self._database.read(servers.settings, place.guild_id)).board_picture
        new = new_try(daily, place, user.id, user.display_name, clock.now(), picture=picture)
        if not await start_or_resume(self._games, interaction, new, f"☀️ {INTRO.worded()}"):
            # Translators: Discord shows {when} as "in 5 hours".
            said = tr(
                "You have had today's try. The next board is {when}.",
                when=text.countdown(daily.closes_at),
            )
            await reply(interaction, said)
