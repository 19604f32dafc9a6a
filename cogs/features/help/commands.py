"""`/help`."""

import discord
from discord import app_commands

from cogs.engine.feature import FeatureCog
from cogs.engine.screens import text
from cogs.engine.screens.replies import reply
from cogs.engine.screens.screen import Button, Screen, primary
from cogs.engine.services import place_of
from core.boggle.board import BLANK, Board
from core.boggle.drawing import draw_path
from core.phrases import tr, tr_as

# The cells of a 3×3 board that the example's letters take, in order.
_EXAMPLE_PATH = (0, 1, 5, 7, 6, 3, 4, 8)


class Help(FeatureCog):
    @app_commands.command(name="help")
    async def teach(self, interaction: discord.Interaction) -> None:
        """Learn the game in one screen."""
        if self._services.hears_chat(place_of(interaction)):
            enter = tr("Press **Guess** to answer. In a race or co-op you can also type in chat.")
        else:
            enter = tr("Press **Guess** to answer.")
        lines = [
            "### 🎲 " + tr("How to play"),
            tr("Spell words along tiles that touch, diagonals too. Use each tile once in a word."),
            text.code_block(_example()),
            " ".join([enter, tr("The first to find a word in a race takes it.")]),
            text.code_block(_scoring_table()),
            tr("`/boggle start` a round, in four modes"),
            tr("`/daily` one try at the board of the day"),
            tr("`/challenge` a friend, each in your own time"),
            # Translators: COMET is any word of your language, and B3 is a cell of the grid.
            tr(
                "`/wordsearch` a puzzle to play or print. "
                "Claim a word with its first cell: `COMET B3`"
            ),
            "`/leaderboard` `/stats` `/records` `/define`",
            "-# " + tr("Moderators: `/settings` `/gamenight`. Your data: `/mydata`"),
        ]
        await reply(interaction, Screen("\n".join(lines), controls=[play_button()]))


def play_button() -> Button:
    return primary(tr("Play"), "play")


def _example() -> str:
    # Translators: not to be translated. Give any everyday word of your language that has 5 or 6
    # letters, each of them on your tiles. It is drawn as a path across a board.
    word = tr_as("example word", "TEAMS")
    letters = dict(zip(_EXAMPLE_PATH, word, strict=False))
    board = Board(tuple(letters.get(cell, BLANK) for cell in range(9)), columns=3)
    return draw_path(board, list(letters))


def _scoring_table() -> str:
    # Translators: heads a row of word lengths, in 16 characters at most.
    letters = tr_as("scoring table", "Letters")
    # Translators: heads a row of what words score, in 16 characters at most.
    points = tr_as("scoring table", "Points")
    width = max(len(letters), len(points))
    return f"{letters:{width}} 3-4 5 6 7 8+\n{points:{width}}  1  2 3 5 11"
