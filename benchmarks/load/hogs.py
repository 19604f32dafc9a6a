"""Members who ask for as much as they can, while other servers start rounds."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from random import Random

from benchmarks.load import players
from benchmarks.load.arena import Arena, Bot
from benchmarks.load.figures import NEVER, Figure
from benchmarks.load.players import within
from core.languages.trie import words_of
from core.tiers import Tier
from data.bundled import languages
from tests.standin import StandIn
from tests.standin.world import LOADING, Channel, Interaction, Message, Upload, User

STARTS = 8
START_SECONDS = 1.1
SHORT_TOKEN_SECONDS = 4
BOARD_OF_ES = "BEEEEC/EHIJKE/ELMNOE/EEEEEE/EEEEEE/DEEEFG"

Act = Callable[[], Awaitable[object]]
# It gets ready in a server's five channels, and gives what it then does over and over.
Hog = Callable[[StandIn, list[Channel]], Awaitable[Act]]


async def beside_hogs(arena: Arena) -> list[Figure]:
    """8 servers start a round while members elsewhere repeat each of the costliest requests"""
    if arena.bot is Bot.BASELINE:
        return []
    hogs = (
        hopeless_deals,
        endless_paths,
        swelling_files,
        wrong_cells,
        play_and_stop,
        largest_puzzles,
    )
    figures, token_seconds = [], arena.discord.token_seconds
    for hog in hogs:
        # A database for each, so that no game is left over from the one before.
        folder = arena.folder / hog.__name__
        folder.mkdir()
        figures += await _beside(hog, replace(arena, folder=folder))
        arena.discord.token_seconds = token_seconds
    return figures


async def _beside(hog: Hog, arena: Arena) -> list[Figure]:
    discord, name = arena.discord, hog.__name__.replace("_", " ")
    home = discord.add_server()
    channels = [home, *(discord.add_channel(home.server) for _ in range(4))]
    others = [discord.add_server() for _ in range(STARTS)]
    async with arena.running():
        act = await hog(discord, channels)
        disk = _disk_bytes(arena)
        async with asyncio.TaskGroup() as group:
            hogging = group.create_task(_repeat(act))
            waits = [await _time_start(discord, channel) for channel in others]
            hogging.cancel()
        return [
            Figure(f"{name}: slowest start", max(waits), "s", 1),
            Figure(f"{name}: peak memory", arena.peak_megabytes, "MB", 256),
            Figure(f"{name}: database grew", (_disk_bytes(arena) - disk) / 1e6, "MB"),
        ]


async def hopeless_deals(discord: StandIn, channels: list[Channel]) -> Act:
    options = {"size": 6, "density": "sparse", "hide": "SERATINELASTERINSATERS"}
    return _in_each_channel(discord, channels, "boggle start", **options)


async def endless_paths(discord: StandIn, channels: list[Channel]) -> Act:
    owner = _add_hog(discord)
    words = ("E" * 9 + "".join(end) for end in itertools.permutations("BCDFGHIJKLMNO", 5))
    for _ in range(4):
        allow = " ".join(itertools.islice(words, 250))
        await _answer(discord.slash(owner, channels[0], "settings words", allow=allow))
    return _in_each_channel(discord, channels, "boggle start", board=BOARD_OF_ES)


async def swelling_files(discord: StandIn, channels: list[Channel]) -> Act:
    # Each of these characters is 18 once it is normalised.
    file = Upload("list.txt", "\ufdfa".encode() * 349_000)
    checking = _in_each_channel(discord, channels[:3], "gridcheck", file=file)
    making = _in_each_channel(discord, channels[3:], "wordsearch", file=file)
    return lambda: asyncio.gather(checking(), making())


async def wrong_cells(discord: StandIn, channels: list[Channel]) -> Act:
    hog, words = _add_hog(discord), _long_words(12)
    puzzle = await _puzzle(discord, hog, channels[0], words=", ".join(words))
    discord.token_seconds = SHORT_TOKEN_SECONDS
    await _answer(discord.press(hog, puzzle, "Play"))
    await asyncio.sleep(SHORT_TOKEN_SECONDS)
    claims = itertools.cycle(itertools.product("BCDEFGH", range(2, 9), words))

    async def claim() -> None:
        column, row, word = next(claims)
        discord.chat(hog, channels[0], f"{word} {column}{row}")
        await asyncio.sleep(0.1)

    return claim


async def play_and_stop(discord: StandIn, channels: list[Channel]) -> Act:
    hog, words = _add_hog(discord), ", ".join(_long_words(200))
    puzzle = await _puzzle(discord, hog, channels[0], words=words, size="60")

    async def play() -> None:
        await _answer(discord.press(hog, puzzle, "Play"))
        if live := next((each for each in channels[0].from_bot[::-1] if _has(each, "Stop")), None):
            await _answer(discord.press(hog, live, "Stop"))

    return play


async def largest_puzzles(discord: StandIn, channels: list[Channel]) -> Act:
    """The most memory that the printer and the searcher can be asked for at once."""
    words = ", ".join(_long_words(200))
    puzzle = await _puzzle(discord, _add_hog(discord), channels[0], words=words, size="60")
    file = Upload("list.txt", "\n".join(_long_words(59_000)).encode())
    picking = _in_each_channel(discord, channels[1:], "wordsearch", file=file, pick=20)

    async def printing() -> None:
        for label in ("PDF", "Answer key") * 3:
            await _answer(discord.press(_add_hog(discord), puzzle, label))

    return lambda: asyncio.gather(printing(), picking())


def _in_each_channel(
    discord: StandIn, channels: list[Channel], command: str, **options: object
) -> Act:
    """A member for each, since one alone is soon told to wait."""
    hogs = {channel: _add_hog(discord) for channel in channels}
    return lambda: asyncio.gather(
        *(_answer(discord.slash(hog, channel, command, **options)) for channel, hog in hogs.items())
    )


def _add_hog(discord: StandIn) -> User:
    return discord.add_user("Hog", moderator=True)


def _long_words(count: int) -> list[str]:
    listed = words_of(languages.load().lexicon.words)
    words = [word for word, tier in listed if 8 <= len(word) <= 12 and tier is not Tier.RUDE]
    return Random(count).sample(words, count)


async def _puzzle(discord: StandIn, hog: User, channel: Channel, **options: object) -> Message:
    asked = discord.slash(hog, channel, "wordsearch", **options)
    if not await within(30, lambda: asked.message and _has(asked.message, "Play")):
        raise TimeoutError
    return asked.message


def _has(message: Message, label: str) -> bool:
    return any(each.get("label") == label and not each.get("disabled") for each in message.controls)


async def _answer(action: Interaction) -> None:
    def answered() -> bool:
        thinking = action.message and action.message.flags & LOADING and not action.message.deleted
        return bool(action.answered_at and not thinking)

    await within(15, answered)


async def _repeat(act: Act) -> None:
    while True:
        await act()


async def _time_start(discord: StandIn, channel: Channel) -> float:
    await asyncio.sleep(START_SECONDS)
    asked_at = time.time()
    round_ = await players.start(discord, discord.add_user("Ann"), channel, 60)
    # A deferred answer is sent before it shows the board.
    versions = round_.first_message.versions if round_ else ()
    return min((at for at, text in versions if "```" in text), default=NEVER) - asked_at


def _disk_bytes(arena: Arena) -> int:
    return arena.stored("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
