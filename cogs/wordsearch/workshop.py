"""Hands puzzles to the workers, so that no member's keep anyone else waiting for long."""

from collections.abc import Collection

import aiohttp
import discord

from cogs.services import Services
from cogs.ui.errors import RefusalError
from cogs.ui.screen import Upload
from cogs.wordsearch.cooldown import Cooldown
from core.errors import InputError
from core.wordsearch.puzzle import Puzzle
from data import puzzles
from data.puzzles import MAX_FILE_BYTES, PuzzleRequest

PUZZLES_A_MINUTE = 5
PRINTS_A_MINUTE = 10


class Workshop:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.making = Cooldown(PUZZLES_A_MINUTE, 60)
        self.printing = Cooldown(PRINTS_A_MINUTE, 60)
        self._searching: set[int] = set()

    async def make(self, member: int, request: PuzzleRequest) -> Puzzle:
        """The printer tries briefly. What takes longer goes to the searcher."""
        made = await self.services.printer(puzzles.make_if_quick, request)
        if isinstance(made, Puzzle):
            return made
        # The cooldown forgives a refusal, however long the search for it took.
        if member in self._searching:
            raise RefusalError("I'm still working on your last one. Try again when it's done.")
        self._searching.add(member)
        try:
            return await self.services.searcher(puzzles.finish, made)
        finally:
            self._searching.discard(member)

    async def picture(
        self, puzzle: Puzzle, circled: Collection[str] = (), *, key: bool = False
    ) -> Upload | None:
        """None if the font lacks a letter or the queue is full. Text then has to do."""
        try:
            png = await self.services.printer(puzzles.puzzle_png, puzzle, tuple(circled), key)
        except InputError:
            return None
        if key:
            return Upload("answers.png", png, "The grid with every word circled")
        return Upload("wordsearch.png", png, f"A {puzzle.size} word search and its word list")


async def download(file: discord.Attachment) -> bytes:
    if file.size > MAX_FILE_BYTES:
        raise RefusalError("That file is larger than 1 MB. Attach a shorter one, as plain text.")
    try:
        return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        raise RefusalError("I couldn't download that file. Attach it again.") from None
