"""What the languages cost: memory in the real bot, time to deal, and the size of the wheel.

    uv run python -m benchmarks.languages [memory] [deals] [wheel]

Memory is the summed RSS of the bot and its workers, on the loopback stand-in. A first deal is
timed by the clock in a fresh process, with its files in the system's cache. Later deals are CPU
time. Exits 1 if a target is missed.
"""

import asyncio
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from random import Random

from benchmarks.load import players
from benchmarks.load.arena import Arena, Bot
from benchmarks.load.figures import Figure, print_table
from core.boggle.deal import DealRequest, deal
from core.boggle.sizes import SIZES, Density
from core.languages.language import ENGLISH
from data.bundled import languages
from tests.standin import StandIn
from tests.standin.world import Channel

CODES = languages.codes()
ROUND_SECONDS = 30
# Boards of 6×6 that are dealt and stopped first, so that each dictionary is well worn.
EARLIER_ROUNDS = 5
DEALS_OF_A_KIND = 200


async def stopped_round(discord: StandIn, channel: Channel, code: str) -> bool:
    host, room = players.host(discord), discord.add_channel(channel.server)
    round_ = await players.start(discord, host, room, 60, language=code, size=6)
    discord.slash(host, room, "boggle stop")
    return bool(round_ and await players.within(10, round_.results))


async def played_in(arena: Arena, codes: Sequence[str]) -> list[Figure]:
    """A round in each of the languages at once, each on a server of its own."""
    discord = arena.discord
    channels = [discord.add_server() for _ in codes]
    members = players.add_players(discord, 3)
    earlier, rounds = [], []

    async def play(channel: Channel, code: str) -> None:
        earlier.extend([await stopped_round(discord, channel, code) for _ in range(EARLIER_ROUNDS)])
        host = players.host(discord)
        if round_ := await players.start(discord, host, channel, ROUND_SECONDS, language=code):
            rounds.append(round_)
            await players.type_words(discord, round_, members, every=1)

    async with arena.running():
        await asyncio.gather(*map(play, channels, codes))
        await players.until_results(rounds)
        files = (
            Path(each.path) for member in arena.program.family for each in member.memory_maps()
        )
        opened = {file.parent.name for file in files if file.suffix == ".trie"}
    return [
        Figure("peak memory", arena.peak_megabytes, "MB", 130),
        Figure("earlier rounds not played", earlier.count(False), limit=0),
        Figure("words typed", sum(len(round_.guesses) for round_ in rounds)),
        players.misscored(rounds, len(codes)),
        Figure("played languages with words in memory", len(opened & set(codes))),
        Figure("unplayed languages with words in memory", len(opened - set(codes)), limit=0),
    ]


async def measured(codes: Sequence[str]) -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn() as discord:
            return await played_in(Arena(discord, Bot.TUMBLEWORD, Path(folder)), codes)


def memory() -> dict[str, list[Figure]]:
    return {
        "English alone": asyncio.run(measured([ENGLISH] * len(CODES))),
        "all languages": asyncio.run(measured(CODES)),
    }


def first_deal(code: str) -> float:
    started = time.perf_counter()
    dealt = deal(DealRequest(language=code), languages.load(code), Random())
    for word in dealt.common:
        dealt.spelled(word)
    return (time.perf_counter() - started) * 1000


def later_deals(code: str, side: int, density: Density) -> float:
    language, rng = languages.load(code), Random(2027)
    started = time.process_time()
    for _ in range(DEALS_OF_A_KIND):
        deal(DealRequest(side, density, language=code), language, rng)
    return (time.process_time() - started) * 1000 / DEALS_OF_A_KIND


def deals() -> dict[str, list[Figure]]:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        first = {code: max(fresh.map(first_deal, [code] * 3)) for code in CODES}
    figures = {code: [Figure("first deal, worst of 3", first[code], "ms", 100)] for code in CODES}
    for side, density in product(SIZES, Density):
        times = {code: later_deals(code, side, density) for code in CODES}
        for code, taken in times.items():
            name = f"{side}×{side} {density}, English taking {times[ENGLISH]:.1f} ms"
            figures[code].append(Figure(name, taken / times[ENGLISH], "×", 2))
    return figures


def wheel() -> dict[str, list[Figure]]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["uv", "build", "--quiet", "--wheel", "--out-dir", folder], check=True)
        (built,) = Path(folder).glob("*.whl")
        return {"wheel": [Figure("size", built.stat().st_size / 1e6, "MB", 30)]}


def main() -> None:
    parts = {part.__name__: part for part in (memory, deals, wheel)}
    met = True
    for name in sys.argv[1:] or parts:
        columns = parts[name]()
        print_table(columns)
        met &= all(figure.met for figures in columns.values() for figure in figures)
    sys.exit(not met)


if __name__ == "__main__":
    main()
