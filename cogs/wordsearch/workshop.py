"""Hands puzzles to the workers, so that no member's keep anyone else waiting for long."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

import aiohttp
import discord

from cogs.services import Services, Worker
from cogs.ui.errors import RefusalError
from cogs.ui.screen import Upload
from cogs.wordsearch.cooldown import Cooldown
from core.errors import InputError
from core.wordsearch.grid import Size, parse_size
from core.wordsearch.puzzle import Puzzle
from core.wordsearch.shapes import Shape
from data import puzzles
from data.puzzles import MAX_FILE_BYTES, CheckedPuzzle, PuzzleRequest

PUZZLES_A_MINUTE = 5
PRINTS_A_MINUTE = 10
# About 50 words, or a puzzle file of 15×15.
SHORT_TEXT = 400
SMALL_GRID_CELLS = 25 * 25


class Workshop:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.making = Cooldown(PUZZLES_A_MINUTE, 60)
        self.printing = Cooldown(PRINTS_A_MINUTE, 60)
        self._searching: set[int] = set()

    async def make(self, member: int, request: PuzzleRequest) -> Puzzle:
        async with self._worker(member, long=_may_take_long(request)) as worker:
            return await worker(puzzles.make_puzzle, request)

    async def check(self, member: int, file: bytes) -> CheckedPuzzle:
        async with self._worker(member, long=len(file) > SHORT_TEXT) as worker:
            return await worker(puzzles.check_puzzle, file)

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

    @asynccontextmanager
    async def _worker(self, member: int, *, long: bool) -> AsyncIterator[Worker]:
        if not long:
            yield self.services.printer
            return
        # The cooldown forgives a refusal, however long the search for it took.
        if member in self._searching:
            raise RefusalError("I'm still working on your last one. Try again when it's done.")
        self._searching.add(member)
        try:
            yield self.services.searcher
        finally:
            self._searching.discard(member)


async def download(file: discord.Attachment) -> bytes:
    if file.size > MAX_FILE_BYTES:
        raise RefusalError("That file is larger than 1 MB. Attach a shorter one, as plain text.")
    try:
        return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        raise RefusalError("I couldn't download that file. Attach it again.") from None


def _may_take_long(request: PuzzleRequest) -> bool:
    """Judged without reading the list, which is itself a job for a worker."""
    letters = len(request.words or "") + len(request.message) + 8 * (request.pick or 0)
    size = parse_size(request.size) if request.size else None
    if not isinstance(size, Size):
        return size is not None or letters > SHORT_TEXT
    cells = size.width * size.height
    room = cells if request.shape == Shape.SQUARE else cells / 3
    return cells > SMALL_GRID_CELLS or letters > room
