"""`/help`, and the welcome that a server gets when it adds the bot."""

import contextlib

import discord
from discord import app_commands

from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens import text
from cogs.engine.screens.replies import reply
from cogs.engine.screens.screen import Screen, primary
from cogs.engine.sending.channel_sender import DeliveryError
from cogs.engine.sending.pace import Priority
from cogs.engine.services import place_of
from core.boggle.board import Board
from core.boggle.drawing import draw_path
from data.storage import retention
from data.storage.games import Place

PLAY = primary("Play", "play")
WELCOME = Screen(
    "### 🎲 Tumbleword is here\nFind words on a board of letters before your friends do. "
    "Press **Play** for a round, or see `/help`.",
    controls=[PLAY],
)
# More unknown servers than this mean a lost database, and not that many invitations.
MOST_LATE_WELCOMES = 5
_EXAMPLE = Board.parse("TEZ/ZZA/SMZ")


class Help(FeatureCog):
    def __init__(self, games: LiveGames) -> None:
        super().__init__(games)
        self._known: set[int] = set()

    @app_commands.command(name="help")
    async def teach(self, interaction: discord.Interaction) -> None:
        """Learn the game in one screen."""
        hears_chat = self._services.hears_chat(place_of(interaction))
        enter = (
            "Press **Guess** to answer. In a race or co-op you can also type in chat."
            if hears_chat
            else "Press **Guess** to answer."
        )
        path = draw_path(_EXAMPLE, _EXAMPLE.path("TEAMS") or ())
        lines = [
            "### 🎲 How to play",
            "Spell words along tiles that touch, diagonals too. Use each tile once in a word.",
            text.code_block(path),
            f"{enter} The first to find a word in a race takes it.",
            text.code_block("Letters 3-4 5 6 7 8+\nPoints   1  2 3 5 11"),
            "`/boggle start` a round, in four modes",
            "`/daily` one try at the board of the day",
            "`/challenge` a friend, each in your own time",
            "`/wordsearch` a puzzle to play or print. Claim a word with its first cell: `COMET B3`",
            "`/leaderboard` `/stats` `/records` `/define`",
            "-# Moderators: `/settings` `/gamenight`. Your data: `/mydata`",
        ]
        await reply(interaction, Screen("\n".join(lines), controls=[PLAY]))

    async def cog_load(self) -> None:
        self._known = set(await self._database.read(retention.known_servers))

    @FeatureCog.listener()
    async def on_ready(self) -> None:
        """Greets servers that added the bot while it was down, as the owner's first one does."""
        new = [guild for guild in self._services.client.guilds if guild.id not in self._known]
        self._known.update(guild.id for guild in new)
        for guild in new if len(new) <= MOST_LATE_WELCOMES else ():
            await self.on_guild_join(guild)

    @FeatureCog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Only where Discord itself greets newcomers, or else in the first open channel."""
        self._known.add(guild.id)
        for channel in filter(None, [guild.system_channel, *guild.text_channels]):
            allowed = channel.permissions_for(guild.me)
            everyone = channel.permissions_for(guild.default_role)
            if allowed.send_messages and (
                everyone.send_messages or channel == guild.system_channel
            ):
                with contextlib.suppress(DeliveryError):
                    await self._services.sender(Place(guild.id, channel.id)).post(
                        lambda: WELCOME, Priority.ANNOUNCEMENT, nonce=f"hi{guild.id}"
                    )
                return
