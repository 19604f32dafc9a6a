"""Hands puzzles to the workers, so that no member's keep anyone else waiting for long."""

from collections.abc import Collection

import aiohttp
import discord

from cogs.engine.screens.screen import Upload
from cogs.engine.services import Services
from cogs.features.wordsearch import jobs
from cogs.features.wordsearch.cooldown import Cooldown
from cogs.features.wordsearch.jobs import MAX_FILE_BYTES
from core.errors import RefusalError
from core.wordsearch.puzzle import Puzzle, PuzzleRequest

PUZZLES_A_MINUTE = 5
PRINTS_A_MINUTE = 10


class PuzzleQueue:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.making = Cooldown(PUZZLES_A_MINUTE, 60)
        self.printing = Cooldown(PRINTS_A_MINUTE, 60)
        self._searching: set[int] = set()

    async def make(self, member: int, request: PuzzleRequest) -> Puzzle:
        """The printer tries briefly. What takes longer goes to the searcher."""
        made = await self.services.printer(jobs.make_if_quick, request)
        if isinstance(made, Puzzle):
            return made
        # The cooldown forgives a refusal, however long the search for it took.
        if member in self._searching:
            raise RefusalError("I'm still working on your last one. Try again when it's done.")
        self._searching.add(member)
        try:
            return await self.services.searcher(jobs.finish, made)
        finally:
            self._searching.discard(member)

    async def picture(
        self, puzzle: Puzzle, circled: Collection[str] = (), *, key: bool = False
    ) -> Upload | None:
        """None if the font lacks a letter or the queue is full. Text then has to do."""
        try:
            png = await self.services.printer(jobs.puzzle_png, puzzle, tuple(circled), key)
        except RefusalError:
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
