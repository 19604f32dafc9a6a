"""Hands puzzles to the workers, so that no member keeps the others waiting for long."""

import contextlib
from collections import deque
from collections.abc import Collection, Iterator

import aiohttp
import discord
from discord import app_commands

from cogs.engine import clock
from cogs.engine.screens.screen import Upload
from cogs.engine.services import Asker, Services
from cogs.features.wordsearch import jobs
from core.errors import RefusalError
from core.wordsearch.puzzle import Puzzle, PuzzleRequest

PUZZLES_A_MINUTE = 5
PRINTS_A_MINUTE = 10


class Cooldown:
    """Unlike discord.py's, it covers buttons and forms, and charges nothing for a refusal."""

    def __init__(self, turns: int, seconds: float) -> None:
        self._limit = app_commands.Cooldown(turns, seconds)
        self._taken: deque[tuple[float, int]] = deque()

    @contextlib.contextmanager
    def turn(self, member: int) -> Iterator[None]:
        now = clock.now()
        while self._taken and self._taken[0][0] <= now:
            self._taken.popleft()
        own = [expiry for expiry, taker in self._taken if taker == member]
        if len(own) >= self._limit.rate:
            raise app_commands.CommandOnCooldown(self._limit, own[0] - now)
        turn = now + self._limit.per, member
        self._taken.append(turn)
        try:
            yield
        except Exception:
            with contextlib.suppress(ValueError):
                self._taken.remove(turn)
            raise


class PuzzleQueue:
    """The cogs' way to the workers, with each member's allowance of puzzles and prints."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.making = Cooldown(PUZZLES_A_MINUTE, 60)
        self.printing = Cooldown(PRINTS_A_MINUTE, 60)
        self._searching: set[int] = set()

    async def make(self, asker: Asker, request: PuzzleRequest) -> Puzzle:
        """The printer tries briefly. What takes longer goes to the searcher."""
        made = await self.services.printer(asker, jobs.make_if_quick, request)
        if isinstance(made, Puzzle):
            return made
        # Refusals cost no turn, so only this keeps one member from filling the searcher's queue.
        member = asker.member_id
        if member in self._searching:
            raise RefusalError("I'm still working on your last one. Try again when it's done.")
        self._searching.add(member)
        try:
            return await self.services.searcher(asker, jobs.finish, made)
        finally:
            self._searching.discard(member)

    async def picture(
        self, asker: Asker, puzzle: Puzzle, circled: Collection[str] = (), *, key: bool = False
    ) -> Upload | None:
        """None if the font lacks a letter or the queue is full. Text then has to do."""
        try:
            png = await self.services.printer(asker, jobs.puzzle_png, puzzle, tuple(circled), key)
        except RefusalError:
            return None
        if key:
            return Upload("answers.png", png, "The grid with every word circled")
        return Upload("wordsearch.png", png, f"A {puzzle.size} word search and its word list")


async def download(file: discord.Attachment) -> bytes:
    if file.size > jobs.MAX_FILE_BYTES:
        raise RefusalError("That file is larger than 1 MB. Attach a shorter one, as plain text.")
    try:
        return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, OSError):
        raise RefusalError("I couldn't download that file. Attach it again.") from None
