"""Hands puzzles to the workers, so that no member keeps the others waiting for long."""

from collections import deque

import aiohttp
import discord

from cogs.engine import clock
from cogs.engine.services import Asker, Services
from cogs.features.wordsearch import file_reader, jobs
from core.errors import RefusalError
from core.wordsearch.lists.documents import ListFile
from core.wordsearch.lists.word_list import WordList
from core.wordsearch.puzzle import Puzzle, PuzzleRequest

PUZZLES_A_MINUTE = 10
PRINTS_A_MINUTE = 15


class Cooldown:
    """So many requests a minute for each member, whether they are granted or refused.

    Unlike discord.py's, it covers buttons and forms.
    """

    def __init__(self, turns: int) -> None:
        self._turns = turns
        self._taken: deque[tuple[float, int]] = deque()

    def charge(self, member: int) -> None:
        now = clock.now()
        while self._taken and not 0 < self._taken[0][0] - now <= 60:
            self._taken.popleft()
        own = [expiry for expiry, taker in self._taken if taker == member]
        if len(own) >= self._turns:
            wait = round(own[0] - now + 0.5)
            raise RefusalError("That's a lot at once. Try again in {seconds} s.", seconds=wait)
        self._taken.append((now + 60, member))


class PuzzleQueue:
    """The cogs' way to the workers, with each member's allowance of puzzles and prints.

    The printer draws, and does what is quick. Files and long searches go to the searcher.
    """

    def __init__(self, services: Services) -> None:
        self.services = services
        self.making = Cooldown(PUZZLES_A_MINUTE)
        self.printing = Cooldown(PRINTS_A_MINUTE)

    async def download(self, asker: Asker, file: discord.Attachment, language: str) -> ListFile:
        if file.size > file_reader.MAX_FILE_BYTES:
            raise RefusalError("That file is larger than 1 MB. Attach a shorter one.")
        try:
            content = await file.read()
        except (discord.HTTPException, aiohttp.ClientError, OSError):
            raise RefusalError("I couldn't download that file. Attach it again.") from None
        return await self.services.searcher(
            asker, file_reader.read_file, file.filename, content, language
        )

    async def read(self, asker: Asker, request: PuzzleRequest) -> list[WordList]:
        worker = self.services.printer if _is_short(request) else self.services.searcher
        return await worker(asker, jobs.read_lists, request)

    async def make(self, asker: Asker, request: PuzzleRequest) -> Puzzle:
        if _is_short(request):
            quick = await self.services.printer(asker, jobs.make_if_quick, request)
            if quick:
                return quick
        return await self.services.searcher(asker, jobs.make_puzzle, request)


def _is_short(request: PuzzleRequest) -> bool:
    length = len(request.words or "") + sum(len(file.text) for file in request.files)
    return length <= jobs.QUICK_CHARACTERS
