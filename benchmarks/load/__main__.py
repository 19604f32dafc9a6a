import argparse
import asyncio
import gc
import sys
import tempfile
from bisect import bisect_left
from functools import partial
from pathlib import Path

from benchmarks import load
from benchmarks.load import crowds, endurance, hogs, kills, party, races
from benchmarks.load.arena import Arena, Bot
from benchmarks.load.figures import NEVER, Figure, print_table
from tests.standin import StandIn

LONGEST_LOAD_SECONDS = 1200
LOADS = {
    "idle": endurance.idle,
    "busy": races.busy,
    "quiet": races.quiet,
    "thousand": crowds.thousand,
    "cpu": crowds.thousand,
    "full": crowds.full_house,
    "strict-300": crowds.strict_300,
    "strict-1000": crowds.strict_thousand,
    "strict-races": races.strict_races,
    "party": party.last_seconds,
    "nights": crowds.game_nights,
    "searches": races.beside_searches,
    "hogs": hogs.beside_hogs,
    "chatter": races.beside_chatter,
    "endurance": endurance.rounds_in_a_row,
    "kills": kills.at_random,
}
# What runs beside Tumbleword, where that is not the baseline.
PEERS = {"cpu": [Bot.BARE], "full": [], "strict-300": [], "strict-1000": [], "strict-races": []}
MOST_CPU_RATIO = 1.3


async def measure(run: crowds.Load, bot: Bot) -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn() as discord, asyncio.timeout(LONGEST_LOAD_SECONDS):
            return await run(Arena(discord, bot, Path(folder)))


def measured(run: crowds.Load, bot: Bot) -> list[Figure]:
    # A pause to collect the stand-in's garbage would be charged to the bot.
    gc.collect()
    gc.disable()
    try:
        return asyncio.run(measure(run, bot))
    except TimeoutError:
        return [Figure("runs that timed out", 1, limit=0)]


def compare(title: str, run: crowds.Load, bots: list[Bot]) -> bool:
    print(f"\n{title}", flush=True)
    columns = {bot: measured(run, bot) for bot in bots}
    if Bot.BARE in columns and Bot.TUMBLEWORD in columns:
        ours, bare = (
            next((each.value for each in columns[bot] if each.name == crowds.CPU_A_GUESS), NEVER)
            for bot in (Bot.TUMBLEWORD, Bot.BARE)
        )
        ratio = Figure("times the bare bot's", ours / bare, limit=MOST_CPU_RATIO)
        columns[Bot.TUMBLEWORD].append(ratio)
    print_table(columns)
    return all(figure.met for figure in columns.get(Bot.TUMBLEWORD, ()))


def find_capacity(bot: Bot, seconds: int | None) -> int:
    """The most rounds that meet every target. The tables on the way show what gives way."""

    def misses(rounds: int) -> bool:
        print(f"\ncapacity: {rounds:,} rounds at once", flush=True)
        figures = measured(partial(crowds.at_once, rounds=rounds, seconds=seconds), bot)
        print_table({bot: figures})
        return not all(figure.met for figure in figures)

    return (0, *crowds.STEPS)[bisect_left(crowds.STEPS, True, key=misses)]


def main() -> None:
    names = [*LOADS, "capacity"]
    parser = argparse.ArgumentParser(
        description=load.__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("loads", nargs="*", metavar="LOAD", help=f"any of {', '.join(names)}")
    parser.add_argument("--only", type=Bot, choices=list(Bot), help="leave out the other bot")
    parser.add_argument("--seconds", type=int, help="each round's length for capacity")
    parser.add_argument("--rounds", type=int, help="try just this many for capacity")
    parser.add_argument("--strict", action="store_true", help="the harsher reading of the limits")
    options = parser.parse_args()
    if unknown := set(options.loads) - set(names):
        parser.error(f"there is no load {unknown.pop()}. Choose from {', '.join(names)}")
    if options.seconds is not None and not 60 <= options.seconds <= 180:
        parser.error("--seconds must be from 60 to 180")

    def strictly(run: crowds.Load) -> crowds.Load:
        async def under_those_limits(arena: Arena) -> list[Figure]:
            arena.discord.strict = options.strict
            return await run(arena)

        return under_those_limits

    missed = []
    for name in options.loads or names:
        bots = (
            [options.only] if options.only else [Bot.TUMBLEWORD, *PEERS.get(name, [Bot.BASELINE])]
        )
        if name in LOADS:
            met = compare(f"{name}: {LOADS[name].__doc__}", strictly(LOADS[name]), bots)
        elif options.rounds:
            run = partial(crowds.at_once, rounds=options.rounds, seconds=options.seconds)
            met = compare(f"{name}: {options.rounds:,} rounds at once", strictly(run), bots)
        else:
            held = {
                bot: [Figure("rounds held", find_capacity(bot, options.seconds), least=2500)]
                for bot in bots
            }
            print(f"\ncapacity: the most of {', '.join(map(str, crowds.STEPS))}")
            print_table(held)
            met = all(figure.met for figure in held.get(Bot.TUMBLEWORD, ()))
        if not met:
            missed.append(name)
    if missed:
        sys.exit(f"\nMissed: {', '.join(missed)}")


main()
