"""`/gridcheck`."""

import textwrap

import discord
from discord import app_commands
from discord.ext import commands

from cogs import clock
from cogs.ui import text
from cogs.ui.errors import RefusalError
from cogs.ui.replies import patience, reply
from cogs.ui.screen import Screen
from cogs.wordsearch import parts
from cogs.wordsearch.workshop import Workshop, download
from core.wordsearch.grid import Difficulty
from core.wordsearch.hunt import fingerprint
from core.wordsearch.puzzle import Answer, Puzzle
from core.wordsearch.shapes import Shape
from core.wordsearch.text import draw_verdicts
from data import games
from data.puzzles import CheckedPuzzle, check_puzzle

REMARKS_LENGTH = 400
COPIES_CIRCLED = 2


class GridCheck(commands.Cog):
    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop

    @app_commands.command()
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.describe(file="A text file: the number of words, a word a line, then the rows")
    async def gridcheck(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        """Check someone else's word search, and see its answers."""
        workshop, member = self._workshop, interaction.user.id
        with workshop.making.turn(member):
            async with patience(interaction):
                checked = await workshop.services.printer(check_puzzle, await download(file))
                secret = fingerprint(checked.grid)
                if await workshop.services.database.read(games.is_secret, secret, clock.now()):
                    raise RefusalError("That grid is in play right now. Check it after its game.")
                screen = await _screen(workshop, checked)
        await reply(interaction, screen)


async def _screen(workshop: Workshop, checked: CheckedPuzzle) -> Screen:
    report = checked.report
    solved = _as_puzzle(checked)
    lines = [f"### 🔎 {'Valid' if report.valid else 'Not valid'} · {solved.size}"]
    cut_short = False
    for number, verdict in enumerate(report.verdicts, 1):
        lines.append(f"{'❌' if verdict.problems else '✅'} Rule {number}: {verdict.rule.claim}")
        if remarks := "; ".join(verdict.problems + verdict.excused):
            shown = textwrap.shorten(remarks, REMARKS_LENGTH, placeholder=" … (more in the file)")
            cut_short |= shown != remarks
            lines.append(f"-# {shown}")
    drawing = checked.drawing
    whole = "\n".join([*lines, text.code_block(drawing)])
    if not cut_short and parts.fits_phone(solved) and text.length(whole) <= text.MESSAGE_LENGTH:
        return Screen(whole)
    picture = await workshop.picture(solved, key=True) if solved.answers else None
    uploads = [picture] if picture else []
    if cut_short or not picture:
        uploads.append(parts.text_file("gridcheck.txt", drawing, draw_verdicts(report)))
    return Screen("\n".join(lines), uploads=uploads)


def _as_puzzle(checked: CheckedPuzzle) -> Puzzle:
    """Enough of one to draw. Its words were looked for in all eight directions."""
    answers = tuple(
        Answer(word, word, run)
        for word, runs in checked.report.runs.items()
        for run in runs[:COPIES_CIRCLED]
    )
    return Puzzle("Answers", 0, Difficulty.HARD, Shape.SQUARE, checked.grid, answers, (), ())
