"""`/gridcheck`."""

import textwrap
from dataclasses import replace

import discord
from discord import app_commands

from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import LiveGames
from cogs.engine.readers import shared_language
from cogs.engine.screens import text
from cogs.engine.screens.replies import reply
from cogs.engine.screens.screen import Screen
from cogs.engine.services import Asker, Services, place_of
from cogs.features.wordsearch import parts
from cogs.features.wordsearch.game import WordSearchGame
from cogs.features.wordsearch.jobs import CheckedPuzzle, check_puzzle
from cogs.features.wordsearch.queue import PuzzleQueue
from core.errors import RefusalError
from core.phrases import reader_code, tr, tr_as
from core.wordsearch.drawing.text import draw_verdicts
from core.wordsearch.grid import Difficulty
from core.wordsearch.labels import Labels
from core.wordsearch.playing.hunt import fingerprint
from core.wordsearch.playing.spoilers import gives_away
from core.wordsearch.puzzle import Answer, Puzzle
from core.wordsearch.shapes import Shape
from data.storage.games import Place, is_secret

REMARKS_LENGTH = 300
NOTES_LENGTH = 450
COPIES_CIRCLED = 2
GAMES_ELSEWHERE = 5


class GridCheck(FeatureCog):
    def __init__(self, games: LiveGames, queue: PuzzleQueue) -> None:
        super().__init__(games)
        self._queue = queue

    @app_commands.command()
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.describe(file="A file with the words and the grid, in either order")
    async def gridcheck(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        """Check someone else's word search, and see its answers."""
        queue, services, asker = self._queue, self._services, Asker.of(interaction)
        queue.making.charge(interaction.user.id)
        language = shared_language(interaction).code
        attached = await queue.download(asker, file, language)
        checked = await services.printer(asker, check_puzzle, attached.text, language)
        at_stake = self._at_stake(place_of(interaction), checked)
        # The stored fingerprints cover the games of other processes.
        secret = await services.database.read(is_secret, fingerprint(checked.grid))
        if at_stake and not secret:
            secret = await services.printer(asker, gives_away, checked.grid, at_stake)
        if secret:
            raise RefusalError("That grid is in play right now. Check it after its game.")
        await reply(interaction, await _screen(services, asker, checked))

    def _at_stake(self, place: Place, checked: CheckedPuzzle) -> list[Puzzle]:
        """This server's live puzzles, and those elsewhere that share the most of these words,
        since a member can as well ask in a DM."""
        here, elsewhere = [], []
        for game in (live.game for live in self._games.all()):
            if not isinstance(game, WordSearchGame):
                continue
            if place.in_server and game.info.place.guild_id == place.guild_id:
                here.append(game.puzzle)
            elif shared := len(game.hunt.answers.keys() & checked.report.runs.keys()):
                elsewhere.append((shared, game.id, game.puzzle))
        return here + [puzzle for *_, puzzle in sorted(elsewhere)[-GAMES_ELSEWHERE:]]


async def _screen(services: Services, asker: Asker, checked: CheckedPuzzle) -> Screen:
    report = checked.report
    solved = _as_puzzle(checked)
    valid = tr_as("word search", "Valid") if report.valid else tr_as("word search", "Not valid")
    lines = [f"### 🔎 {valid} · {solved.size}"]
    cut_short = False
    for number, verdict in enumerate(report.verdicts, 1):
        rule = tr("Rule {number}: {claim}", number=number, claim=text.worded(verdict.rule.claim))
        lines.append(f"{'❌' if verdict.problems else '✅'} {rule}")
        remarks = " ".join(map(text.worded, (*verdict.problems, *verdict.excused)))
        if len(remarks) > REMARKS_LENGTH:
            more = " … " + tr("(more in the file)")
            remarks, cut_short = textwrap.shorten(remarks, REMARKS_LENGTH, placeholder=more), True
        if remarks:
            lines.append(f"-# {remarks}")
    room = min(NOTES_LENGTH, text.MESSAGE_LENGTH - text.length("\n".join(lines)) - 1)
    lines.append(text.fitting([f"-# {text.worded(note)}" for note in checked.notes], room))
    drawing = checked.drawing
    whole = "\n".join([*lines, text.code_block(drawing)])
    if not cut_short and parts.fits_phone(solved) and text.length(whole) <= text.MESSAGE_LENGTH:
        return Screen(whole)
    picture = await parts.picture(services, asker, solved, key=True) if solved.answers else None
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
    # Translators: the title of a picture of a solved word search.
    title = tr("Answers")
    solved = Puzzle(title, 0, Difficulty.HARD, Shape.SQUARE, checked.grid, answers, (), ())
    return replace(solved, language=reader_code(), labels=Labels.of(checked.grid))
