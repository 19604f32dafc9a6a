"""Times the commands and buttons of the daily, challenges and teams, after a year of a busy server.

    uv run python -m benchmarks.busy_server

Each is timed as in benchmarks/commands.py: from its event to its finished answer, through the real
`tumbleword run` and the stand-in with no added latency. The members timed have played every day.
`/help`, which reads nothing, and `/leaderboard` are there to compare with.
"""

import asyncio
import sqlite3
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median, quantiles

from cogs.features.daily.digest import digest
from cogs.features.daily.game import DailyTry, new_try
from core.boggle.deal import Deal
from core.moves import Move, MoveKind
from core.standings.report import Ladder
from data.storage import dailies, games
from data.storage.database import Database
from data.storage.files import prepare
from data.storage.games import Place
from data.storage.retention import KEEP_GAMES
from data.storage.servers import ServerSettings
from data.storage.standings.rounds import record
from tests.club import board_in, common_words
from tests.simulated_players import CASUAL, dealt_boards, play
from tests.standin import StandIn, launch
from tests.standin.world import Channel, Interaction, Message, User

TARGET_MS = 100
RUNS = 40
DAY = 86_400
MEMBERS = 400
# In each day. The first members are the regulars, who never miss the daily.
REGULARS, OTHER_TRIES, ROUNDS_OF_SIX, CHALLENGES = 2 * RUNS, 40, 40, 40


def fill(path: Path, place: Place, members: Sequence[int]) -> None:
    """The daily's tries are stored whole for as long as games are kept, and the rest as results."""
    rng, boards, now = Random(1), dealt_boards(30), time.time()
    finds = {id(deal): [CASUAL(rng, deal) for _ in range(30)] for deal in boards}
    old_ids = iter(range(10**9, 2 * 10**9))

    def words_on(rng: Random, deal: Deal) -> list[str]:
        return rng.choice(finds[id(deal)])

    def store(players: Sequence[int], deal: Deal, at: float, **changes: object) -> None:
        report = play(rng, deal, dict.fromkeys(players, words_on), race=False)
        record(db, next(old_ids), place.guild_id, at, replace(report, **changes))

    def store_try(daily: dailies.Daily, member: int, at: float) -> None:
        game_id = games.create(
            db, new_try(daily, place, member, f"M{member % 997}", at), None, at
        ).id
        moves = [Move(member, MoveKind.WORD, word, at) for word in words_on(rng, daily.deal)]
        games.add_moves(db, game_id, moves, None, at)
        report = DailyTry(games.load(db, game_id), False).report()
        games.finish(db, game_id, at, False, report, None, at)
        games.mark_posted(db, game_id)

    prepare(path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA cache_size = -200000")
        for member in members:
            games.set_name(db, place.guild_id, member, f"M{member % 997}")
        for days_ago in range(365, -1, -1):
            at, deal = now - now % DAY - days_ago * DAY, rng.choice(boards)
            daily = dailies.open_day(db, place.guild_id, at, deal)
            others = rng.sample(members[REGULARS:], OTHER_TRIES)
            # Today's tries by the regulars are the ones to be timed.
            for member in [*others, *(members[:REGULARS] if days_ago else ())]:
                if now - at < KEEP_GAMES:
                    store_try(daily, member, at)
                else:
                    store([member], deal, at, ladder=Ladder.DAILY, mode="daily", day=daily.day)
            if days_ago:
                dailies.close_days(db, daily)
            for _ in range(ROUNDS_OF_SIX):
                store(rng.sample(members, 6), deal, at)
            for pair in range(CHALLENGES):
                store(members[2 * pair : 2 * pair + 2], deal, at, mode="challenge")
        (results,) = db.execute("SELECT count(*) FROM results").fetchone()
    print(f"{results:,} results, {len(members)} members, {path.stat().st_size / 1e6:.0f} MB\n")


class Stopwatch:
    """Collects each action's times. An answer that is not the expected one is an error."""

    def __init__(self) -> None:
        self.milliseconds: dict[str, list[float]] = defaultdict(list)

    async def until(
        self, label: str, asked: Interaction, expected: str, among: Callable[[], list[Message]]
    ) -> Message:
        while not (found := [each for each in among() if each and expected in each.text]):
            if time.time() > asked.sent_at + 10:
                raise RuntimeError(f"{label} gave {asked.message and asked.message.text!r}")
            await asyncio.sleep(0.001)
        self.milliseconds[label].append((time.time() - asked.sent_at) * 1000)
        return found[-1]

    async def answer(self, label: str, asked: Interaction, expected: str) -> Message:
        return await self.until(label, asked, expected, lambda: [asked.message, *asked.follow_ups])

    async def form(self, label: str, asked: Interaction) -> Interaction:
        async with asyncio.timeout(10):
            while not asked.form:  # noqa: ASYNC110
                await asyncio.sleep(0.001)
        self.milliseconds[label].append((time.time() - asked.sent_at) * 1000)
        return asked


async def have_try(
    discord: StandIn, watch: Stopwatch, user: User, shown: Message, name: str, result: str
) -> tuple[Interaction, Message]:
    words = " ".join(common_words(board_in(shown.text))[-20:])
    asked = discord.slash(user, shown.channel, "guess", words=words)
    shown = await watch.answer("/guess, 20 words in a try", asked, "✅")
    await watch.answer("Done", discord.press(user, shown, "Done"), "End your try")
    ended = discord.press(user, shown, "End my try")
    return ended, await watch.answer(f"End my try, to the {name}'s result", ended, result)


async def the_daily(discord: StandIn, watch: Stopwatch, channel: Channel, user: User) -> None:
    board = await watch.answer("/daily, to start", discord.slash(user, channel, "daily"), "one try")
    await have_try(discord, watch, user, board, "daily", "366-day streak")
    own = await watch.answer("/daily, the result", discord.slash(user, channel, "daily"), "streak")
    await watch.answer("Share", discord.press(user, own, "Share"), "🟩")
    review = await watch.answer("Yesterday", discord.press(user, own, "Yesterday"), "Your words")
    await watch.answer("Yesterday: All words", discord.press(user, review, "All words"), "letters")
    word = review.controls[-1]["options"][0]["value"]
    await watch.answer("Yesterday: Trace a word", discord.choose(user, review, word), "```")
    await watch.answer("Keep playing", discord.press(user, own, "Keep playing"), "Unranked")
    form = await watch.form("Keep playing: the form", discord.press(user, own, "More words"))
    words = " ".join(common_words(board_in(own.text))[:10])
    await watch.answer("Keep playing: 10 words", discord.submit(form, words), "✅")
    await watch.answer("My result", discord.press(user, own, "My result"), "Playing on")


async def a_challenge(
    discord: StandIn, watch: Stopwatch, channel: Channel, first: User, second: User
) -> None:
    asked = discord.slash(first, channel, "challenge", member=second)
    card = await watch.answer("/challenge", asked, "challenges")
    for user in first, second:
        board = await watch.answer("Challenge: Play", discord.press(user, card, "Play"), "one try")
        ended, _ = await have_try(discord, watch, user, board, "challenge", "Your try")
    label = "End my try, to the channel's results"
    results = await watch.until(label, ended, "Head to head", lambda: channel.from_bot)
    await watch.answer("Challenge: My words", discord.press(first, results, "My words"), "place")
    card = await watch.answer("Rematch", discord.press(first, results, "Rematch"), "challenges")
    await watch.answer("Decline", discord.press(second, card, "Decline"), "declined")


async def teams(
    discord: StandIn, watch: Stopwatch, channel: Channel, users: Sequence[User]
) -> None:
    asked = discord.slash(users[0], channel, "boggle start", teams=2)
    board = await watch.answer("/boggle start teams:2", asked, "```")
    for user, word in zip(users, common_words(board_in(board.text)), strict=False):
        asked = discord.slash(user, channel, "guess", words=word)
        await watch.answer("/guess, joining a team", asked, "Your team")
    asked = discord.slash(users[0], channel, "boggle stop")
    label = "/boggle stop, to the teams' results"
    await watch.until(label, asked, "Stopped early", lambda: channel.from_bot)


async def others(discord: StandIn, watch: Stopwatch, channel: Channel, user: User) -> None:
    await watch.answer("/help", discord.slash(user, channel, "help"), "How to play")
    await watch.answer("/leaderboard", discord.slash(user, channel, "leaderboard"), "🥇")


async def time_digest(watch: Stopwatch, path: Path, guild_id: int) -> None:
    database = await Database.open(path)
    daily = await database.read(dailies.last_closed, guild_id, time.time())
    for _ in range(RUNS):
        started = time.perf_counter()
        await digest(database, daily, ServerSettings())
        watch.milliseconds["Making the digest"].append((time.perf_counter() - started) * 1000)
    await database.close()


async def main() -> int:
    watch = Stopwatch()
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(latency=0) as discord:
            home, path = discord.add_server(), Path(folder, "tumbleword.db")
            users = [discord.add_user(f"Member {n}", moderator=True) for n in range(MEMBERS)]
            fill(path, Place(home.server.id, home.id), [user.id for user in users])
            # Each run has its own channels, or their rate limits would be what is timed.
            rooms = [[discord.add_channel(home.server) for _ in range(2)] for _ in range(RUNS)]
            async with launch(discord, Path(folder), "run"):
                await discord.until_connected()
                await asyncio.sleep(3)
                for run, (room, arena) in enumerate(rooms):
                    first, second = users[2 * run : 2 * run + 2]
                    await others(discord, watch, room, first)
                    await the_daily(discord, watch, room, first)
                    await a_challenge(discord, watch, room, first, second)
                    await teams(discord, watch, arena, users[2 * run : 2 * run + 6])
        await time_digest(watch, path, home.server.id)
    print(f"{'Milliseconds':44}{'median':>8}{'p95':>8}{'worst':>8}")
    p95s = []
    for label, times in watch.milliseconds.items():
        p95s.append(quantiles(times, n=20, method="inclusive")[-1])
        print(f"{label:44}{median(times):8.1f}{p95s[-1]:8.1f}{max(times):8.1f}")
    print(f"\nSlowest p95: {max(p95s):.0f} ms, against a target of {TARGET_MS}")
    return int(max(p95s) >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
