"""`/boggle`."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.live import controls
from cogs.engine.live.live_games import LiveGames
from cogs.engine.readers import shared_language
from cogs.engine.screens.choices import LANGUAGE_CHOICES
from cogs.engine.screens.replies import reply
from cogs.engine.services import place_of
from cogs.features.boggle import kind, review, starting
from cogs.features.boggle.game import CHALLENGE_KIND, KIND, BoggleGame
from core.boggle.board import LONGEST_TEXT, Board
from core.boggle.guesses import folded_board
from core.boggle.match import RoundOptions
from core.boggle.sizes import Density
from core.errors import RefusalError
from data.bundled import languages


async def start_round(
    games: LiveGames,
    interaction: discord.Interaction,
    options: RoundOptions,
    board: Board | None = None,
    hide: str = "",
) -> None:
    where, starter = place_of(interaction), interaction.user.id
    options = replace(options, language=options.language or shared_language(interaction).code)
    prepare = partial(
        starting.new_round, games.services, options, where, starter, board=board, hide=hide
    )
    await games.start(interaction, prepare)


async def latest_round(games: LiveGames, interaction: discord.Interaction) -> BoggleGame | None:
    """The round whose board this channel was shown last."""
    live = games.in_channel(interaction.channel_id)
    game = live.game if live else None
    if not isinstance(game, BoggleGame) or game.in_break(clock.now()):
        game = await games.last_ended(interaction, KIND, CHALLENGE_KIND)
    return game if isinstance(game, BoggleGame) else None


class BoggleCommands(
    FeatureCog, commands.GroupCog, name="boggle", description="Timed word games on a board"
):
    @app_commands.command()
    @app_commands.describe(
        mode="How words score, and who sees them",
        size="Tiles along each side",
        seconds="How long a round lasts",
        rounds="Play a match of several rounds",
        teams="Put players in even teams as they join (unrated)",
        computer="Add an opponent. Perfect waits, then takes every word that you missed",
        untimed="Co-op with no clock",
        min_length="The shortest word that counts (unranked if changed)",
        density="How many common words the board holds (unranked unless normal)",
        hide="A word to plant in the board, such as a name (unranked)",
        board="Your own board, like PERS/LATG/SINE/TERS (unranked)",
        language="The language of the words, if not the server's",
    )
    @app_commands.choices(
        mode=kind.MODE_CHOICES,
        computer=kind.LEVEL_CHOICES,
        density=kind.DENSITY_CHOICES,
        language=LANGUAGE_CHOICES,
    )
    @app_commands.choices(size=kind.SIZE_CHOICES, teams=kind.TEAM_CHOICES)
    async def start(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        size: int | None = None,
        seconds: Range[int, 30, 600] | None = None,
        rounds: Range[int, 1, 10] = 1,
        teams: int = 0,
        computer: str | None = None,
        untimed: bool = False,
        min_length: Range[int, 3, 8] | None = None,
        density: str = Density.NORMAL,
        hide: Range[str, 1, 40] = "",
        board: Range[str, 1, LONGEST_TEXT] | None = None,
        language: str | None = None,
    ) -> None:
        """Start a round here, at once. Anyone can join."""
        played = languages.load(language) if language else shared_language(interaction)
        options = RoundOptions(
            mode,
            size,
            seconds,
            untimed,
            computer,
            rounds,
            min_length,
            density,
            teams,
            language=played.code,
        )
        typed = None
        if board is not None:
            typed = Board.parse(board.strip().removeprefix("board:"), played.pairs.values())
            typed = folded_board(typed, played)
        await start_round(self._games, interaction, options, typed, hide)

    @app_commands.command()
    async def stop(self, interaction: discord.Interaction) -> None:
        """End this channel's game early, unranked."""
        await controls.stop(interaction, controls.running_here(self._games, interaction))

    @app_commands.command(name="board")
    async def repost(self, interaction: discord.Interaction) -> None:
        """Bring this channel's game back into view."""
        await self._games.show_again(interaction, controls.running_here(self._games, interaction))

    @app_commands.command()
    @app_commands.describe(word="A word from this channel's latest board")
    async def trace(self, interaction: discord.Interaction, word: Range[str, 1, 40]) -> None:
        """Show a word's path on the board."""
        game = await latest_round(self._games, interaction)
        if game is None:
            raise RefusalError("There is no board here yet. Start one with `/boggle start`.")
        await reply(interaction, review.trace(game, interaction.user.id, word, clock.now()))
