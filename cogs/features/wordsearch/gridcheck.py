"""`/gridcheck`."""

import textwrap

import discord
from discord import app_commands
from discord.ext import commands

from cogs.engine import clock
from cogs.engine.screens import text
from cogs.engine.screens.replies import reply
from cogs.engine.screens.screen import Screen
from cogs.engine.services import Asker
from cogs.features.wordsearch import parts
from cogs.features.wordsearch.jobs import CheckedPuzzle, check_puzzle
from cogs.features.wordsearch.queue import PuzzleQueue, download
from core.errors import RefusalError
from core.wordsearch.drawing.text import draw_verdicts
from core.wordsearch.grid import Difficulty
from core.wordsearch.playing.hunt import fingerprint
from core.wordsearch.puzzle import Answer, Puzzle
from core.wordsearch.shapes import Shape
from data.storage import games

REMARKS_LENGTH = 400
COPIES_CIRCLED = 2


class GridCheck(commands.Cog):
    def __init__(self, queue: PuzzleQueue) -> None:
        self._queue = queue

    @app_commands.command()
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.describe(file="A text file: the number of words, a word a line, then the rows")
    async def gridcheck(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        """Check someone else's word search, and see its answers."""
        queue, asker = self._queue, Asker.of(interaction)
        with queue.making.turn(asker.member_id):
            checked = await queue.services.printer(asker, check_puzzle, await download(file))
            secret = fingerprint(checked.grid)
            if await queue.services.database.read(games.is_secret, secret, clock.now()):
                raise RefusalError("That grid is in play right now. Check it after its game.")
            screen = await _screen(queue, asker, checked)
        await reply(interaction, screen)


async def _screen(queue: PuzzleQueue, asker: Asker, checked: CheckedPuzzle) -> Screen:
    report = checked.report
    solved = _as_puzzle(checked)
    lines = [f"### 🔎 {'Valid' if report.valid else 'Not valid'} · {solved.size}"]
    cut_short = False
    for number, verdict in enumerate(report.verdicts, 1):
        lines.append(
            f"{'❌' if verdict.problems else '✅'} Rule {number}: {text.worded(verdict.rule.claim)}"
        )
        if remarks := " ".join(map(text.worded, (*verdict.problems, *verdict.excused))):
            shown = textwrap.shorten(remarks, REMARKS_LENGTH, placeholder=" … (more in the file)")
            cut_short |= shown != remarks
            lines.append(f"-# {shown}")
    drawing = checked.drawing
    whole = "\n".join([*lines, text.code_block(drawing)])
    if not cut_short and parts.fits_phone(solved) and text.length(whole) <= text.MESSAGE_LENGTH:
        return Screen(whole)
    picture = await queue.picture(asker, solved, key=True) if solved.answers else None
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
