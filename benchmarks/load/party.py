"""A party round in which everyone hands in their words at the end."""

import asyncio
import re
from random import Random

from benchmarks.load import players
from benchmarks.load.arena import Arena
from benchmarks.load.figures import Figure
from benchmarks.load.players import sleep_until, within
from tests.standin.world import User

PLAYERS = 200
WORDS_EACH = 40


async def last_seconds(arena: Arena) -> list[Figure]:
    """a party round, 200 players each sending a form of 40 words in the last 5 s"""
    discord = arena.discord
    channel = discord.add_server()
    members = players.add_players(discord, PLAYERS)

    async def hand_in(member: User) -> int:
        """How many words the receipt counts."""
        chance = Random(member.name)
        await asyncio.sleep(chance.uniform(0, 15))
        press = discord.press(member, round_.first_message, "Guess")
        if not await within(3, lambda: press.form):
            return 0
        await sleep_until(round_.deadline - chance.uniform(0, 5))
        form = discord.submit(press, " ".join(chance.sample(round_.words, WORDS_EACH)))
        receipt = await within(10, lambda: form.message and form.message.content)
        counted = re.search(r"Your (\d+) words", receipt or "")
        return int(counted[1]) if counted else 0

    async with arena.running():
        round_ = await players.start(
            discord, members[0], channel, 30, mode="party", board=players.RICH_BOARD
        )
        if round_ is None:
            raise TimeoutError
        counted = sum(await asyncio.gather(*map(hand_in, members)))
        await players.until_results([round_])
    refused = sum(call.status in (400, 413) for call in discord.calls)
    return [
        Figure("words missing from the receipts", PLAYERS * WORDS_EACH - counted, limit=0),
        arena.unscored(PLAYERS * WORDS_EACH),
        *arena.late_answers(),
        Figure("results posted", len(round_.results()), least=1),
        Figure("messages refused as too large", refused, limit=0),
        Figure("deadline to results", round_.results_delay(), "s"),
        arena.rate_limited(),
    ]
