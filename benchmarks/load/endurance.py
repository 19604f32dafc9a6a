"""What the bot holds on to: at rest, and after thousands of rounds."""

import asyncio
from collections.abc import Iterator, Sequence

from benchmarks.load import players
from benchmarks.load.arena import Arena
from benchmarks.load.figures import Figure
from benchmarks.load.players import within
from tests.standin.world import Channel

ROUNDS = 10_000
# The heap takes a few thousand rounds to reach its high-water mark. A leak would go on after it.
EARLY_ROUNDS, SETTLED_ROUNDS = 1000, 5000
AT_ONCE = 25
# aiohttp looks for idle connections every 15 s.
REST_SECONDS = 32


async def idle(arena: Arena) -> list[Figure]:
    """connected to 10 servers, with no game"""
    for _ in range(10):
        arena.discord.add_server()
    async with arena.running():
        return [Figure("memory", arena.megabytes(), "MB", 95)]


async def rounds_in_a_row(arena: Arena) -> list[Figure]:
    """10,000 rounds, 25 at a time, each in a new channel with 2 words and an abandoned form"""
    discord = arena.discord
    servers = [discord.add_server().server for _ in range(100)]
    channels = [discord.add_channel(servers[number % 100]) for number in range(ROUNDS)]
    members = players.add_players(discord, 5)
    played = []

    async def play(channel: Channel) -> None:
        if round_ := await players.start(discord, players.host(discord), channel, 600):
            for member, word in zip(members[:2], round_.words, strict=False):
                discord.chat(member, channel, word)
            press = discord.press(members[2], round_.first_message, "Guess")
            await within(3, lambda: press.form)
            discord.slash(members[0], channel, "boggle stop")
            if await within(10, round_.results) and press.form:
                played.append(round_)

    async def lane(rooms: Iterator[Channel]) -> None:
        for room in rooms:
            await play(room)

    async def held_after(rooms: Sequence[Channel]) -> tuple[float, int, int]:
        await asyncio.gather(*map(lane, [iter(rooms)] * AT_ONCE))
        await asyncio.sleep(REST_SECONDS)
        files = sum(member.num_fds() for member in arena.program.family)
        return arena.megabytes(), arena.probe()["tasks"], files

    async with arena.running(probed=True):
        early = await held_after(channels[:EARLY_ROUNDS])
        settled = await held_after(channels[EARLY_ROUNDS:SETTLED_ROUNDS])
        late = await held_after(channels[SETTLED_ROUNDS:])
    _, tasks, files = (after - before for before, after in zip(early, late, strict=True))
    return [
        Figure("rounds not played through", ROUNDS - len(played), limit=0),
        Figure("memory after 1,000", early[0], "MB"),
        Figure("memory after 5,000", settled[0], "MB"),
        Figure("memory gained over 5,000 more", late[0] - settled[0], "MB", 5),
        Figure("tasks gained", tasks, limit=0),
        Figure("open files gained", files, limit=0),
    ]
