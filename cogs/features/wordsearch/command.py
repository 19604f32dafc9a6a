"""`/wordsearch`, and its form for a long list."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from cogs.engine import clock
from cogs.engine.screens.replies import expect_public, open_form, reply
from cogs.engine.screens.router import control, entered
from cogs.engine.screens.screen import Form
from cogs.engine.services import Asker, place_of
from cogs.features.wordsearch import sheets
from cogs.features.wordsearch.jobs import MAX_MESSAGE, MAX_TITLE
from cogs.features.wordsearch.queue import PuzzleQueue, download
from cogs.features.wordsearch.starting import LARGEST_SEED, can_play
from core.errors import RefusalError
from core.wordsearch.grid import Difficulty, parse_size
from core.wordsearch.lists.word_list import MAX_WORDS
from core.wordsearch.puzzle import Puzzle, PuzzleRequest
from core.wordsearch.shapes import Shape
from data.bundled.themes import theme_names
from data.storage import saved_puzzles

MOST_CHOICES = 25
_DIFFICULTIES = [
    Choice(name=f"{level.title()}: {level.hint.worded()}", value=str(level)) for level in Difficulty
]
_SHAPES = [Choice(name=shape.title(), value=str(shape)) for shape in Shape]


class WordSearchCommand(commands.Cog):
    def __init__(self, queue: PuzzleQueue) -> None:
        self._queue = queue
        self._database = queue.services.database
        self._themes = theme_names()

    @app_commands.command()
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @app_commands.describe(
        theme="A ready-made list, such as animals. Type to search",
        words="Your own words, with commas between them",
        file="Your own words, in a text or CSV file",
        paste="Open a form to paste a long list into",
        size="A side (15), a width and height (12x8), or tightest",
        difficulty="Which ways the words read",
        shape="The outline of the grid",
        pick="Use only this many words of the list",
        title="The heading of the puzzle",
        message="A message for the unused letters to spell",
        lowercase="Use small letters",
        seed="The same seed and options give the same puzzle",
    )
    @app_commands.choices(difficulty=_DIFFICULTIES, shape=_SHAPES)
    async def wordsearch(
        self,
        interaction: discord.Interaction,
        theme: Range[str, 1, 40] | None = None,
        words: str | None = None,
        file: discord.Attachment | None = None,
        paste: bool = False,
        size: Range[str, 1, 20] | None = None,
        difficulty: str = Difficulty.MEDIUM,
        shape: str = Shape.SQUARE,
        pick: Range[int, 1, MAX_WORDS] | None = None,
        title: Range[str, 1, MAX_TITLE] = "",
        message: Range[str, 1, MAX_MESSAGE] = "",
        lowercase: bool = False,
        seed: Range[int, 0, LARGEST_SEED] | None = None,
    ) -> None:
        """Make a word search to play or print, from a theme or your own words."""
        if sum(map(bool, (theme, words, file, paste))) > 1:
            raise RefusalError("Give just one of `theme`, `words`, `file` and `paste`.")
        level, outline = Difficulty(difficulty), Shape(shape)
        request = PuzzleRequest(
            theme, words, size, level, outline, seed, pick, message, lowercase, title
        )
        if paste:
            await self._open_form(interaction, request)
        else:
            await self._post(interaction, request, file)

    @wordsearch.autocomplete("theme")
    async def suggest_themes(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        typed = typed.strip().lower()
        names = [name for name in self._themes if typed in name]
        names.sort(key=lambda name: not name.startswith(typed))
        return [Choice(name=name, value=name) for name in names[:MOST_CHOICES]]

    @control("list")
    async def submit_form(self, interaction: discord.Interaction, form_id: int) -> None:
        saved = await self._database.read(
            saved_puzzles.load, form_id, place_of(interaction).channel_id
        )
        if saved is None or saved.puzzle:
            raise RefusalError("That form is out of date. Run `/wordsearch` again.")
        await self._post(interaction, replace(saved.request, words=entered(interaction)))

    async def _open_form(self, interaction: discord.Interaction, request: PuzzleRequest) -> None:
        if request.size:
            parse_size(request.size)  # Better refused now than after the list is typed.
        form = Form(
            "Word search",
            f"list:{await self._save(interaction, request, None)}",
            label=f"Up to {MAX_WORDS} words",
            placeholder="One a line, or with commas between",
            multiline=True,
        )
        await open_form(interaction, form)

    async def _post(
        self,
        interaction: discord.Interaction,
        request: PuzzleRequest,
        file: discord.Attachment | None = None,
    ) -> None:
        queue, asker = self._queue, Asker.of(interaction)
        with queue.making.turn(asker.member_id):
            expect_public(interaction)
            if file:
                request = replace(request, words=await download(file))
            puzzle = await queue.make(asker, request)
            puzzle_id = await self._save(interaction, request, puzzle)
            screen = await sheets.posted(
                queue, asker, puzzle_id, request, puzzle, playable=can_play(interaction)
            )
        await reply(interaction, screen, private=False)

    async def _save(
        self, interaction: discord.Interaction, request: PuzzleRequest, puzzle: Puzzle | None
    ) -> int:
        asked = *place_of(interaction), interaction.user.id
        return await self._database.write(saved_puzzles.save, *asked, clock.now(), request, puzzle)
