"""`/boggle`."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.engine import clock
from cogs.engine.live import controls, opening
from cogs.engine.live.host import Host
from cogs.engine.screens.replies import reply
from cogs.features.boggle import choices, review, starting
from cogs.features.boggle.game import BoggleGame
from cogs.features.boggle.starting import RoundOptions
from core.boggle.board import LONGEST_TEXT, Board
from core.boggle.sizes import Density
from core.errors import RefusalError
from data.storage import games


async def start_round(
    host: Host,
    interaction: discord.Interaction,
    options: RoundOptions,
    board: Board | None = None,
    hide: str = "",
) -> None:
    place = interaction.guild_id or 0, interaction.channel_id or 0, interaction.user.id
    await opening.start(
        host,
        interaction,
        partial(starting.new_round, host.services, options, *place, board=board, hide=hide),
    )


class BoggleCommands(commands.GroupCog, name="boggle", description="Timed word games on a board"):
    def __init__(self, host: Host) -> None:
        self._host = host
        host.kinds[starting.KIND] = partial(BoggleGame, host.services)

    @app_commands.command()
    @app_commands.describe(
        mode="How words score, and who sees them",
        size="Tiles along each side",
        seconds="How long a round lasts",
        rounds="Play a match of several rounds",
        computer="Add an opponent. Perfect waits, then takes every word that you missed",
        untimed="Co-op with no clock",
        min_length="The shortest word that counts (unranked if changed)",
        density="How many common words the board holds (unranked unless normal)",
        hide="A word to plant in the board, such as a name (unranked)",
        board="Your own board, like PERS/LATG/SINE/TERS (unranked)",
    )
    @app_commands.choices(
        mode=choices.MODE_CHOICES,
        computer=choices.LEVEL_CHOICES,
        density=choices.DENSITY_CHOICES,
    )
    @app_commands.choices(size=choices.SIZE_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        size: int | None = None,
        seconds: Range[int, 30, 600] | None = None,
        rounds: Range[int, 1, 10] = 1,
        computer: str | None = None,
        untimed: bool = False,
        min_length: Range[int, 3, 8] | None = None,
        density: str = Density.NORMAL,
        hide: Range[str, 1, 40] = "",
        board: Range[str, 1, LONGEST_TEXT] | None = None,
    ) -> None:
        """Start a round here, at once. Anyone can join."""
        options = RoundOptions(mode, size, seconds, untimed, computer, rounds, min_length, density)
        typed = None if board is None else Board.parse(board.strip().removeprefix("board:"))
        await start_round(self._host, interaction, options, typed, hide)

    @app_commands.command()
    async def stop(self, interaction: discord.Interaction) -> None:
        """End this channel's game early, unranked."""
        await controls.stop(self._host, interaction, controls.running_here(self._host, interaction))

    @app_commands.command(name="board")
    async def repost(self, interaction: discord.Interaction) -> None:
        """Bring this channel's game back into view."""
        await opening.show_board(
            self._host, controls.running_here(self._host, interaction), interaction
        )

    @app_commands.command()
    @app_commands.describe(word="A word from this channel's latest board")
    async def trace(self, interaction: discord.Interaction, word: Range[str, 1, 40]) -> None:
        """Show a word's path on the board."""
        table = self._host.in_channel(interaction.channel_id)
        game = table.game if table else None
        if not isinstance(game, BoggleGame) or clock.now() < game.info.starts_at:
            place = interaction.guild_id or 0, interaction.channel_id or 0
            last = await self._host.services.database.read(games.last_ended, *place, starting.KIND)
            game = await self._host.game_of(interaction, last) if last else None
        if not isinstance(game, BoggleGame):
            raise RefusalError("There is no board here yet. Start one with `/boggle start`.")
        await reply(interaction, review.trace(game, interaction.user.id, word, clock.now()))
