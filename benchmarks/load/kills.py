"""SIGKILL at random moments, while members go on starting rounds and typing."""

import asyncio
import shutil
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.load import players
from benchmarks.load.arena import Arena, Bot
from benchmarks.load.figures import NEVER, Figure
from benchmarks.load.players import Round, sleep_until, within
from tests.standin.world import Channel

KILLS = 100
CHANNELS = 20
WHILE_STARTING = 0.2
LONGEST_LIFE_SECONDS = 3

Word = tuple[int, str, float]


async def at_random(arena: Arena) -> list[Figure]:
    """100 SIGKILLs while 20 channels play 30 s rounds, a word a second in each"""
    discord, chance = arena.discord, Random(0)
    channels = [discord.add_server() for _ in range(CHANNELS)]
    members = players.add_players(discord, 5)
    rounds: list[Round] = []
    lost: set[Word] = set()
    damaged, killing = 0, True

    async def play(number: int, channel: Channel) -> None:
        # Staggered, so that some round is always about to end.
        await asyncio.sleep(number * 30 / CHANNELS)
        while killing:
            discord.slash(members[0], channel, "boggle start", seconds=30)
            if round_ := await within(1, lambda: players.running_round(channel)):
                rounds.append(round_)
                await players.type_words(discord, round_, members, 1)
                await sleep_until(round_.deadline + 1)

    async with arena.running():
        playing = asyncio.gather(*map(play, range(CHANNELS), channels))
    start_seconds = 1.0
    for _ in range(KILLS):
        async with arena.launched():
            if chance.random() < WHILE_STARTING:
                await asyncio.sleep(chance.uniform(0, start_seconds))
            else:
                launched_at = time.time()
                await discord.until_connected()
                start_seconds = time.time() - launched_at
                await asyncio.sleep(chance.uniform(0, LONGEST_LIFE_SECONDS))
        # Now, because the next life would read a lost word back from the channel's history.
        stored, intact = _left_on_disk(arena)
        lost |= _confirmed([r for r in rounds if not r.results()]) - stored
        damaged += not intact
        await asyncio.sleep(2 * discord.latency)
    killing = False
    async with arena.launched():
        await playing
        await players.until_results(rounds)
        # A round may have been made just before the last kill, and shown to nobody.
        await within(40, lambda: not arena.stored("SELECT count(*) FROM games WHERE NOT posted"))
    lost |= _confirmed(rounds) - _left_on_disk(arena)[0] if arena.bot is Bot.TUMBLEWORD else set()
    posts = Counter(min(len(round_.results()), 2) for round_ in rounds)
    return [
        Figure("rounds", len(rounds)),
        Figure("words confirmed", len(_confirmed(rounds))),
        Figure("confirmed words lost", len(lost), limit=0),
        Figure("rounds without results", posts[0], limit=0),
        Figure("rounds with results twice", posts[2], limit=0),
        players.misscored(rounds, len(rounds)),
        arena.unscored(sum(len(round_.guesses) for round_ in rounds)),
        Figure(
            "games left stuck", arena.stored("SELECT count(*) FROM games WHERE NOT posted"), limit=0
        ),
        Figure("failed integrity checks", None if arena.bot is Bot.BASELINE else damaged, limit=0),
    ]


def _confirmed(rounds: list[Round]) -> set[Word]:
    return {
        (round_.channel.id, guess.word, round(guess.message.sent_at, 3))
        for round_ in rounds
        for guess, wait in zip(round_.guesses, round_.waits(), strict=True)
        if wait != NEVER
    }


def _left_on_disk(arena: Arena) -> tuple[set[Word], bool]:
    """The stored words, and whether the file is sound. A copy leaves the recovery to the bot."""
    if arena.bot is Bot.BASELINE:
        return set(), True
    with tempfile.TemporaryDirectory() as folder:
        for file in filter(Path.is_file, arena.folder.glob(f"{arena.database.name}*")):
            shutil.copy(file, folder)
        with closing(sqlite3.connect(Path(folder, arena.database.name))) as db:
            moves = db.execute(
                "SELECT channel_id, word, at FROM moves, games ON game_id = games.id"
            )
            words = {(channel, word, round(at, 3)) for channel, word, at in moves}
            return words, db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
