"""Many rounds at once, each in a server of its own."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

from benchmarks.load import players
from benchmarks.load.arena import Arena
from benchmarks.load.figures import NEVER, Figure
from benchmarks.load.players import Round, sleep_until, within
from core.schedule import WEEKDAYS
from tests.standin.world import Channel

Load = Callable[[Arena], Awaitable[list[Figure]]]

STEPS = (25, 50, 100, 250, 500, 1000, 1500, 2000, 2500, 3000, 3500, 4000, 5000)
STARTS_A_SECOND = 100
# Where first responses are limited to 50 a second, no bot could answer more.
STRICT_STARTS_A_SECOND = 40
CPU_A_GUESS = "CPU for a guess"
# Unless told a length, rounds last until all of them have run together for this long.
TOGETHER_SECONDS = 50
WORD_SECONDS = 2
NIGHTS = 100
NIGHT_ROUNDS = 2


async def thousand(arena: Arena) -> list[Figure]:
    """1,000 rounds of 60 s started within 10 s, 5 players and a word every 2 s in each"""
    return await at_once(arena, 1000, megabytes=200)


async def full_house(arena: Arena) -> list[Figure]:
    """2,500 rounds of 180 s, a word every 2 s in each"""
    return await at_once(arena, 2500, 180, megabytes=200)


async def strict_300(arena: Arena) -> list[Figure]:
    """strict limits, 300 rounds of 60 s, a word every 2 s in each"""
    arena.discord.strict = True
    return await at_once(arena, 300, 60, p95=4.5)


async def strict_thousand(arena: Arena) -> list[Figure]:
    """strict limits, 1,000 rounds of 10 minutes, a word every 2 s in each"""
    arena.discord.strict = True
    return await at_once(arena, 1000, 600, p95=None, refusals=999, board=players.RICH_BOARD)


async def at_once(
    arena: Arena,
    rounds: int,
    seconds: int | None = None,
    megabytes: float | None = None,
    p95: float | None = 1.5,
    refusals: int = 100,
    **options: str,
) -> list[Figure]:
    discord = arena.discord
    channels = [discord.add_server() for _ in range(rounds)]
    members = players.add_players(discord, 5)
    starts_a_second = STRICT_STARTS_A_SECOND if discord.strict else STARTS_A_SECOND
    starting_seconds = rounds // starts_a_second
    seconds = seconds or starting_seconds + TOGETHER_SECONDS

    async def play(number: int, channel: Channel) -> Round | None:
        await sleep_until(began + number / starts_a_second)
        round_ = await players.start(discord, players.host(discord), channel, seconds, **options)
        if round_:
            await players.type_words(discord, round_, members, WORD_SECONDS)
        return round_

    async with arena.running():
        began = time.time()
        playing = asyncio.gather(*map(play, range(rounds), channels))
        await asyncio.sleep(starting_seconds)
        since = time.time()
        with arena.cpu() as cpu:
            await asyncio.sleep(seconds - starting_seconds)
        until = time.time()
        played = list(filter(None, await playing))
        await players.until_results(played)
    guesses = sum(since <= guess.due < until for round_ in played for guess in round_.guesses)
    calls = sum(since <= call.at < until for call in discord.calls)
    return [
        *players.confirmations(played, p95),
        *arena.late_answers(),
        arena.rate_limited(refusals),
        players.misscored(played, rounds),
        arena.unscored(sum(len(round_.guesses) for round_ in played)),
        Figure(
            "deadline to results, worst", max(map(Round.results_delay, played), default=NEVER), "s"
        ),
        Figure("peak memory", arena.peak_megabytes, "MB", megabytes),
        *cpu,
        Figure("calls a guess", calls / guesses),
        Figure(CPU_A_GUESS, round(cpu[0].value * 1e4 * (until - since) / guesses), "µs"),
    ]


async def game_nights(arena: Arena) -> list[Figure]:
    """100 matches of two 30 s rounds due in the same second, a word every 2 s in each"""
    discord = arena.discord
    channels = [discord.add_server() for _ in range(NIGHTS)]
    members = players.add_players(discord, 5)

    async def play(channel: Channel) -> list[Round]:
        match = []
        for _ in range(NIGHT_ROUNDS):
            if round_ := await within(45, lambda: players.running_round(channel)):
                match.append(round_)
                await players.type_words(discord, round_, members, WORD_SECONDS)
        return match

    async with arena.running():
        due = datetime.fromtimestamp((time.time() + 8) // 60 * 60 + 60, UTC)
        when = {"day": WEEKDAYS[due.weekday()].lower(), "time": f"{due:%H:%M}"}
        for channel in channels:
            discord.slash(members[0], channel, "settings defaults", seconds=30)
            discord.slash(members[0], channel, "gamenight schedule", rounds=NIGHT_ROUNDS, **when)
            await asyncio.sleep(2 / STRICT_STARTS_A_SECOND)
        await sleep_until(due.timestamp())
        matches = await asyncio.gather(*map(play, channels))
        played = [round_ for match in matches for round_ in match]
        await players.until_results(played)
    last_start = max(match[0].first_message.sent_at if match else NEVER for match in matches)
    return [
        Figure("nights that never started", matches.count([]), limit=0),
        Figure("last board shown after", last_start - due.timestamp(), "s"),
        players.misscored(played, NIGHTS * NIGHT_ROUNDS),
        arena.rate_limited(),
        Figure(
            "deadline to results, worst", max(map(Round.results_delay, played), default=NEVER), "s"
        ),
        *players.confirmations(played, 2.5),
    ]
