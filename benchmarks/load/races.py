"""One race: busy, quiet, and while the bot has other things to do."""

import asyncio
import time
from itertools import pairwise
from pathlib import Path

from benchmarks.load import players
from benchmarks.load.arena import Arena, Bot
from benchmarks.load.figures import NEVER, Figure, percentile
from benchmarks.load.players import RICH_BOARD, Round, sleep_until, within
from tests.standin.world import Channel

SEARCHES = 20
# Out of step with the draws, or the p95 would hang on where the first word falls between two.
BEAT_SECONDS = 0.113
SEARCH_WORDS = Path(__file__).parents[1] / "lists/computing-57.txt"
CHATTER_A_SECOND = 10_000
CHATTER_SECONDS = 15
HEARTBEAT_SECONDS = 2


async def race(arena: Arena, channel: Channel, seconds: int, every: float) -> Round:
    members = players.add_players(arena.discord, 30)
    round_ = await players.start(arena.discord, members[0], channel, seconds, board=RICH_BOARD)
    if round_ is None:
        raise TimeoutError
    await players.type_words(arena.discord, round_, members, every)
    await players.until_results([round_])
    return round_


async def busy(arena: Arena) -> list[Figure]:
    """one race of 30 s, 30 players, 10 good words a second"""
    channel = arena.discord.add_server()
    async with arena.running():
        round_ = await race(arena, channel, 30, every=0.1)
        # A slow confirmation is still one.
        await within(60, lambda: NEVER not in round_.waits(), every=1)
    return [
        *players.confirmations([round_], 1.5),
        Figure("calls a guess", len(arena.discord.calls) / len(round_.guesses), limit=0.25),
        arena.rate_limited(),
        Figure("deadline to results", round_.results_delay(), "s", 2),
        players.misscored([round_], 1),
    ]


async def strict_races(arena: Arena) -> list[Figure]:
    """strict limits, four races of 90 s in one server, 9 good words a second in each"""
    arena.discord.strict = True
    server = arena.discord.add_server().server
    channels = [arena.discord.add_channel(server) for _ in range(4)]
    async with arena.running():
        rounds = await asyncio.gather(*(race(arena, room, 90, BEAT_SECONDS) for room in channels))
    return [
        *(
            Figure(f"p95 in race {number}", percentile(round_.waits(), 0.95), "s", 1.5)
            for number, round_ in enumerate(rounds, 1)
        ),
        arena.rate_limited(),
        players.misscored(rounds, 4),
    ]


async def quiet(arena: Arena) -> list[Figure]:
    """one race of 60 s, a word every 3 s"""
    channel = arena.discord.add_server()
    async with arena.running():
        round_ = await race(arena, channel, 60, every=3)
    return players.confirmations([round_], 0.3)


async def beside_searches(arena: Arena) -> list[Figure]:
    """a race of 9 words a second alone, and again during 20 tightest searches for 57 words"""
    discord = arena.discord
    channel, puzzles, *others = (discord.add_server() for _ in range(7))
    members = players.add_players(discord, SEARCHES)
    words = ", ".join(SEARCH_WORDS.read_text().split()[1:])

    async def time_start(number: int, room: Channel) -> float:
        await asyncio.sleep(1 + 5 * number)
        asked_at = time.time()
        round_ = await players.start(discord, members[0], room, 30)
        return round_.first_message.sent_at - asked_at if round_ else NEVER

    async with arena.running():
        alone = percentile((await race(arena, channel, 30, every=BEAT_SECONDS)).waits(), 0.95)
        searches = [
            discord.slash(member, puzzles, "wordsearch", words=words, size="tightest", seed=seed)
            for seed, member in enumerate(members)
        ]
        round_, *starts = await asyncio.gather(
            race(arena, channel, 30, every=BEAT_SECONDS),
            *map(time_start, range(len(others)), others),
        )

        def made() -> list[float]:
            posts = (search.message for search in searches)
            return [post.versions[-1][0] for post in posts if post and post.files]

        await within(180, lambda: len(made()) == SEARCHES)
    beside = percentile(round_.waits(), 0.95)
    return [
        Figure("p95 alone", alone, "s"),
        Figure("p95 during the searches", beside, "s"),
        Figure("p95 moved by", NEVER if beside == NEVER else beside - alone, "s", 0.1),
        Figure("slowest of 5 new rounds", max(starts), "s", 1),
        Figure("searches not delivered", SEARCHES - len(made()), limit=0),
        Figure(
            "last search delivered after", max(made(), default=NEVER) - searches[0].sent_at, "s"
        ),
        Figure("peak memory", arena.peak_megabytes, "MB"),
    ]


async def beside_chatter(arena: Arena) -> list[Figure]:
    """10,000 messages a second for 15 s, in 100 channels with no game"""
    discord = arena.discord
    discord.heartbeat_seconds = HEARTBEAT_SECONDS
    channels = [discord.add_server() for _ in range(100)]
    members = players.add_players(discord, 30)
    async with arena.running(probed=True):
        before, began, sent = arena.probe()["statements"], time.time(), 0
        with arena.cpu() as cpu:
            while sent < CHATTER_A_SECOND * CHATTER_SECONDS:
                await sleep_until(began + sent / CHATTER_A_SECOND)
                for channel in channels:
                    discord.chat(members[sent % 30], channel, "is the tea ready yet")
                    sent += 1
        ended = time.time()
        await asyncio.sleep(0.3)
        statements = arena.probe()["statements"] - before
        # It arrives behind all the chat, so a bot that fell behind answers late.
        command = discord.slash(members[0], channels[0], "boggle start")
        await within(3, lambda: command.answered_at)
    beats = [at for at, *_ in discord.gateway.heartbeats] + [time.time()]
    gap = max((later - earlier for earlier, later in pairwise(beats)), default=NEVER)
    return [
        Figure("messages a second", round(sent / (ended - began)), least=9900),
        Figure("SQL statements", statements if arena.bot is Bot.TUMBLEWORD else None, limit=0),
        Figure("latest heartbeat, late by", gap - HEARTBEAT_SECONDS, "s", 0.25),
        Figure("command answered", (command.answered_at or NEVER) - command.sent_at, "s", 1),
        *cpu,
    ]
