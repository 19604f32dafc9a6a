"""How fast the standings answer with a million results stored, and what that costs a guess.

    uv run python benchmarks/standings.py [--members 5000]

One server holds 200,000 of the results, in every language. Views are the real commands, through
SimCord. All the while a word is saved every few milliseconds, as a guess is, and its wait is timed.
The time for /stats runs until its chart has followed the answer, so its worst includes starting the
worker.
"""

import argparse
import asyncio
import itertools
import logging
import os
import random
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import discord
import simcord

from bot.client import create_bot
from core.standings.ranks import PAGE_SIZE
from core.standings.report import Find, Ladder, PlayerReport, RoundReport
from core.tiers import Tier
from data.bundled import languages
from data.storage.database import Database
from data.storage.files import prepare
from data.storage.standings.erasing import erase_some_of_member, erase_some_of_server
from data.storage.standings.ratings import replay_some
from data.storage.standings.rounds import record
from data.storage.standings.voiding import start_void, void_round, void_some_of_member

RESULTS, OTHER_SERVERS = 200_000, 4
TARGET_MS = 100
DAYS, DAY = 25, 86_400
# Of the rounds, in turn. Most are in the server's own language.
LANGUAGES = ("en",) * 12 + languages.codes()
WORDS = ("tea", "slate", "plates", "strange", "pelters", "triangles")

# What a plain leaderboard would run: rank everyone with a window, and page in Python.
PEER = """
    SELECT rank() OVER (ORDER BY sum(points) DESC), name, sum(points), count(won_at), count(*)
    FROM results JOIN members USING (guild_id, user_id)
    WHERE guild_id = ? AND ladder = 'boggle' GROUP BY user_id
"""


def report(rng: random.Random, ladder: Ladder, players: set[int], at: float) -> RoundReport:
    scores = {player: rng.randint(1, 60) for player in players}
    reports = tuple(
        PlayerReport(
            *(player, points, points == max(scores.values()), points // 2 + 1, points // 3),
            finds=(Find(rng.choice(WORDS), 3, Tier(rng.randint(1, 5))),),
        )
        for player, points in scores.items()
    )
    if ladder is Ladder.DAILY:
        day = datetime.fromtimestamp(at, UTC).date()
        ends = at - at % DAY + DAY
        return RoundReport(ladder, "daily", 4, 180, 70, reports, day, ends, secret_until=ends + 180)
    return RoundReport(ladder, "race", rng.choice((4, 4, 5, 6)), 180, 70, reports)


def history(members: list[int], now: float) -> Iterator[tuple[float, RoundReport]]:
    """The hard case: nearly all on one ladder, and all within this month. A few play a lot."""
    rng = random.Random(1)
    keenness = list(itertools.accumulate(1 / (place + 3) ** 0.8 for place in range(len(members))))
    stored = 0
    while stored < RESULTS:
        (ladder,) = rng.choices(list(Ladder), weights=(70, 10, 15, 5))
        seats = 1 if ladder in {Ladder.SOLO, Ladder.DAILY} else rng.randint(3, 9)
        players = set(rng.choices(members, cum_weights=keenness, k=seats))
        if len(players) >= min(2, seats):
            at = now - DAYS * DAY * (1 - stored / RESULTS)
            stored += len(players)
            yield at, report(rng, ladder, players, at)


def fill(path: Path, guild_id: int, members: list[int], now: float) -> None:
    prepare(path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA cache_size = -400000")
        db.executemany(
            "INSERT INTO members VALUES (?, ?, ?)",
            [(guild_id, member, f"Member {place}") for place, member in enumerate(members)],
        )
        for game_id, (at, finished) in enumerate(history(members, now), 1):
            language = LANGUAGES[game_id % len(LANGUAGES)]
            record(db, game_id, guild_id, at, replace(finished, language=language))
        # Fifty keen members play like solvers in half of their rounds.
        db.executemany(
            "UPDATE results SET signs = game_id % 2 WHERE user_id = ?",
            [(member,) for member in members[:50]],
        )
        for table in "results", "seats":
            columns = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
            for server in range(1, OTHER_SERVERS + 1):
                other = {"id": "NULL", "guild_id": f"{server}", "game_id": f"game_id + {server}e6"}
                copied = ", ".join(other.get(column, column) for column in columns)
                db.execute(
                    f"INSERT INTO {table} SELECT {copied} FROM {table} WHERE guild_id = ?",
                    (guild_id,),
                )
        db.execute("CREATE TABLE guesses (word TEXT)")
        (stored,) = db.execute("SELECT count(*) FROM results").fetchone()
    print(f"{stored:,} results, {len(members):,} members, {path.stat().st_size / 1e6:.0f} MB\n")


@asynccontextmanager
async def guessing(database: Database, label: str) -> AsyncIterator[list[float]]:
    """Print how long guesses waited meanwhile, beside the times that the block collects."""
    waits: list[float] = []
    times: list[float] = []
    pause = 0.005

    async def guess() -> None:
        while True:
            # Timed from when it was due, so a blocked event loop counts too.
            due = time.perf_counter() + pause
            await asyncio.sleep(pause)
            await database.write(
                lambda db: db.execute("INSERT INTO guesses VALUES ('tea')").rowcount
            )
            waits.append((time.perf_counter() - due) * 1000)

    task = asyncio.create_task(guess())
    yield times
    await asyncio.sleep(0.03)
    task.cancel()
    took = f"{statistics.median(times):9.1f} {max(times):9.1f}"
    waits.sort()
    tail = f"{waits[len(waits) // 2]:7.1f} {waits[len(waits) * 99 // 100]:7.1f} {waits[-1]:7.1f}"
    print(f"{label:<46}{took}  {tail}", flush=True)


async def measure(
    database: Database, label: str, action: Callable[[], Awaitable[object]], runs: int = 9
) -> float:
    async with guessing(database, label) as times:
        for _ in range(runs):
            started = time.perf_counter()
            await action()
            times.append((time.perf_counter() - started) * 1000)
    return statistics.median(times)


async def views(path: Path, member_count: int) -> tuple[int, list[int], float, float]:
    bot = create_bot()
    async with simcord.run(bot) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        role = guild.create_role("Mods", permissions=discord.Permissions(manage_guild=True))
        keenest = guild.add_member(env.create_user("Keenest"), roles=[role])
        await env.advance_time((DAYS + 2) * DAY)
        now = env.now().timestamp()
        members = [keenest.id, *random.Random(2).sample(range(10**17, 10**18), member_count - 1)]
        fill(path, guild.id, members, now)
        database = bot.services.database
        print(f"{'Milliseconds':<46}{'median':>9} {'worst':>9}  guess: p50     p99   worst")

        async def ask(command: str, **options: str) -> simcord.ResponseMessage:
            answer = (await keenest.slash(channel, command, **options)).response
            if not answer or not (answer.embeds or answer.attachments):
                raise RuntimeError(f"/{command} was refused: {answer and answer.content}")
            return answer

        await measure(database, "Nothing else running", partial(asyncio.sleep, 0.1))
        peer = partial(database.read, lambda db: db.execute(PEER, (guild.id,)).fetchall())
        await measure(database, "Peer: one window query, without Discord", peer)
        asked: list[tuple[str, dict[str, str]]] = [
            ("leaderboard", {}),
            *(("leaderboard", {"period": each}) for each in ("today", "week", "month", "season")),
            *(("leaderboard", {"by": each}) for each in ("wins", "rating", "best")),
            *(("leaderboard", {"game": each}) for each in ("solo", "daily", "wordsearch")),
            ("records", {}),
            ("records", {"language": LANGUAGES[-1]}),
            ("stats", {}),
            ("standings review", {}),
        ]
        medians = []
        for command, options in asked:
            label = " ".join([f"/{command}", *(f"{k}:{v}" for k, v in options.items())])
            medians.append(await measure(database, label, partial(ask, command, **options)))
        if member_count > PAGE_SIZE:
            turn = partial(keenest.click, await ask("leaderboard"), label="Next")
            medians.append(await measure(database, "Next page", turn))
        await measure(database, "/standings export", partial(ask, "standings export"))
    await bot.close()
    return guild.id, members, now, max(medians)


async def changes(path: Path, guild_id: int, members: list[int], now: float) -> None:
    """What the commands run. These take longer than SimCord will wait for a bot."""
    database = await Database.open(path)
    rng, game_ids = random.Random(3), itertools.count(10**8)

    async def finish(players: int) -> None:
        finished = report(rng, Ladder.BOGGLE, set(rng.sample(members, players)), now)
        await database.write(record, next(game_ids), guild_id, now, finished)

    async def void_early_rounds() -> None:
        for game_id in 1, 2, 3:
            await database.write(void_round, guild_id, game_id)
        await database.write_in_steps(replay_some)

    for players in sorted({min(players, len(members)) for players in (6, 30, 100)}):
        await measure(database, f"Store a round of {players}", partial(finish, players), runs=50)
    await measure(database, "Void the first rounds, and rate all again", void_early_rounds, runs=1)
    await database.write(start_void, guild_id, members[0])
    for label, *step in (
        ("Void the keenest member", void_some_of_member, guild_id, members[0]),
        ("Erase the next keenest, in five servers", erase_some_of_member, members[1], now),
        ("Erase the server", erase_some_of_server, guild_id),
    ):
        await measure(database, label, partial(database.write_in_steps, *step), runs=1)
    await measure(database, "Rewrite the file after a deletion", database.rewrite, runs=1)
    await database.close()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--members", type=int, default=5000, help="in the big server")
    parser.add_argument("--views-only", action="store_true", help="skip minutes of voiding")
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.ERROR)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tumbleword.db")
        os.environ["DATABASE_PATH"] = str(path)
        guild_id, members, now, slowest = asyncio.run(views(path, arguments.members))
        if not arguments.views_only:
            asyncio.run(changes(path, guild_id, members, now))
    print(f"\nSlowest view: {slowest:.0f} ms, against a target of {TARGET_MS}")
    return int(slowest >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
