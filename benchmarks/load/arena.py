"""One bot on one stand-in, and what can be seen of its process from outside."""

import asyncio
import json
import math
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

import psutil

from benchmarks.load.figures import NEVER, Figure
from tests.standin import StandIn, launch
from tests.standin.gateway import SERVERS_A_SHARD
from tests.standin.launcher import POINTED, Program

ENTRY = Path(__file__).with_name("entry.py")
# discord.py is ready two seconds after it hears of its last server.
READY_SECONDS = 3


class Bot(StrEnum):
    TUMBLEWORD = "tumbleword"
    BASELINE = "baseline"
    BARE = "bare"


@dataclass
class Arena:
    discord: StandIn
    bot: Bot
    folder: Path

    @property
    def database(self) -> Path:
        return self.folder / "tumbleword.db"

    @asynccontextmanager
    async def launched(self, *, probed: bool = False) -> AsyncIterator[Program]:
        plain = self.bot is Bot.TUMBLEWORD and not probed
        async with launch(
            self.discord,
            self.folder,
            "run" if self.bot is Bot.TUMBLEWORD else self.bot,
            script=POINTED if plain else ENTRY,
            PROBE_FILE=self.folder / "probe.json" if probed else None,
        ) as self.program:
            yield self.program

    @asynccontextmanager
    async def running(self, *, probed: bool = False) -> AsyncIterator[None]:
        """The bot, ready to play. Calls that it made while starting are forgotten."""
        async with self.launched(probed=probed):
            shards = math.ceil(len(self.discord.servers) / SERVERS_A_SHARD)
            await self.discord.until_connected(shards, seconds=60)
            await asyncio.sleep(READY_SECONDS)
            self.discord.calls.clear()
            self.peak_megabytes = 0.0
            sampler = asyncio.create_task(self._sample_memory())
            try:
                yield
            finally:
                sampler.cancel()

    def megabytes(self) -> float:
        total = 0
        with suppress(psutil.NoSuchProcess):
            for member in self.program.family:
                with suppress(psutil.NoSuchProcess):
                    total += member.memory_info().rss
        return total / 1e6

    def probe(self) -> dict[str, int]:
        """What `entry.py` last wrote of a bot that was started `probed`."""
        return json.loads((self.folder / "probe.json").read_text())

    def stored(self, query: str) -> Any:
        """The query's one value, or None from a peer, which stores nothing."""
        if self.bot is not Bot.TUMBLEWORD:
            return None
        with closing(sqlite3.connect(self.database)) as db:
            return db.execute(query).fetchone()[0]

    def unscored(self, words: int) -> Figure:
        scored = self.stored("SELECT coalesce(sum(words), 0) FROM results")
        off_by = None if scored is None else abs(words - scored)
        return Figure("words missing from the stored scores", off_by, limit=0)

    def rate_limited(self, most_if_strict: int = 100) -> Figure:
        refused = sum(call.status in (401, 403, 429) for call in self.discord.calls)
        return Figure("401s, 403s and 429s", refused, limit=most_if_strict * self.discord.strict)

    def late_answers(self) -> list[Figure]:
        waits = [
            (action.answered_at or NEVER) - action.sent_at
            for action in self.discord.interactions.values()
        ]
        return [
            Figure("interactions not acknowledged in 3 s", waits.count(NEVER), limit=0),
            Figure("slowest acknowledgement", max(waits), "s"),
        ]

    @contextmanager
    def cpu(self) -> Iterator[list[Figure]]:
        """The share of a core that the bot's process and the stand-in took during the block."""
        processes = {"bot": self.program.family[0], "stand-in": psutil.Process()}
        before = {name: sum(process.cpu_times()[:2]) for name, process in processes.items()}
        began, figures = time.monotonic(), []
        yield figures
        for name, process in processes.items():
            share = (sum(process.cpu_times()[:2]) - before[name]) / (time.monotonic() - began)
            figures.append(Figure(f"share of a core, {name}", 100 * share, "%"))

    async def _sample_memory(self) -> None:
        while True:
            self.peak_megabytes = max(self.peak_megabytes, self.megabytes())
            await asyncio.sleep(0.25)
