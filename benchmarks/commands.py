"""Times every slash command and every command-line verb, on a small and a large input.

    uv run python -m benchmarks.commands

A command is timed from its event to its finished answer, through the real `tumbleword run` and
the stand-in with no added latency. A verb is timed as a whole process. `demo` and `run` are timed
until they are ready. The tables are empty here: benchmarks/standings.py times them full,
and benchmarks/busy_server.py times the daily, challenges and teams with a year of play stored.
"""

import asyncio
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from core.boggle.board import Board
from core.boggle.solver import solve
from core.languages.trie import words_of
from data.bundled import languages
from tests.standin import TOKEN, StandIn, Upload, launch

RUNS = 5
OFFLINE = {"solve", "deal", "play", "wordsearch", "check"}
LISTS = Path(__file__).parent / "lists"
SMALL, LARGE = "ABCD/EFGH/IJKL/MNOP", "RSCLS/DEIAE/GNTRP/IAESO/LMIDC"
BOARD_WORDS = list(solve(Board.parse(LARGE), languages.load().lexicon.common, 4).words)
LONG_LIST = "\n".join(word for word in BOARD_WORDS if len(word) == 6)[: 7 * 200]
PUZZLE = "3\nCAT\nCOW\nTOP\nCAT\nO O\nW P\n"


def report(name: str, seconds: list[float]) -> None:
    print(f"{name:48}{median(seconds) * 1000:8.0f} ms{max(seconds) * 1000:8.0f} ms", flush=True)


async def slash_commands(discord: StandIn, big_puzzle: bytes) -> None:
    timed = set()

    async def time_one(channel: object, command: str, **options: object) -> float:
        # A new member each time, whom no cooldown holds back.
        member = discord.add_user("Member", moderator=True)
        asked = discord.slash(member, channel, command, **options)
        async with asyncio.timeout(60):
            while not (asked.message and asked.message.text):  # noqa: ASYNC110
                await asyncio.sleep(0.001)
        timed.add(command)
        return time.time() - asked.sent_at

    async def case(
        command: str, label: str = "", /, game: dict[str, object] | None = None, **options: object
    ) -> None:
        seconds = []
        for _ in range(RUNS):
            channel = discord.add_server()
            await asyncio.sleep(0.1)
            if game is not None:
                await time_one(channel, "boggle start", **game)
            if command == "boggle trace":
                await time_one(channel, "boggle start", board=LARGE)
                await time_one(channel, "boggle stop")
            seconds.append(await time_one(channel, command, **options))
        report(f"/{command} {label}", seconds)

    await case("boggle start", "4×4")
    await case("boggle start", "6×6, rich, hidden name", size=6, density="rich", hide="Jacqueline")
    await case("boggle start", "four teams", teams=4)
    await case("guess", "one word", game={"board": LARGE}, words=BOARD_WORDS[0])
    await case("guess", "100 words", game={"board": LARGE}, words=" ".join(BOARD_WORDS[:100]))
    await case("boggle board", game={"board": LARGE})
    await case("boggle stop", game={"board": LARGE})
    await case("boggle trace", word=BOARD_WORDS[0])
    await case("define", "with a gloss", word="geese")
    await case("define", "without", word="elints")
    await case("wordsearch", "a theme")
    await case("wordsearch", "200 words", file=Upload("list.txt", LONG_LIST.encode()))
    computing = Upload("list.txt", (LISTS / "computing-57.txt").read_bytes())
    await case(
        "wordsearch", "57 words, tightest", file=computing, size="tightest", difficulty="hard"
    )
    await case("gridcheck", "3×3", file=Upload("puzzle.txt", PUZZLE.encode()))
    await case("gridcheck", "60×60", file=Upload("puzzle.txt", big_puzzle))
    await case("settings timezone", zone="Lisbon")
    await case("settings words", "500 words", allow=" ".join(BOARD_WORDS[:500]))
    await case("gamenight schedule", day="friday", time="7pm")
    await case("standings void-round", round=1)
    await case("standings void-member", member=discord.add_user("Someone"))
    for name, command in discord.commands.items():
        parts = [option["name"] for option in command.get("options", ()) if option["type"] == 1]
        for path in [f"{name} {part}" for part in parts] or [name]:
            if path not in timed:
                await case(path)


def run_offline(folder: Path, arguments: tuple[object, ...], typed: str) -> None:
    command = [sys.executable, "-c", "from bot.cli import main; main()", *map(str, arguments)]
    subprocess.run(command, cwd=folder, input=typed.encode(), capture_output=True, check=True)


async def verbs(discord: StandIn, folder: Path) -> None:
    async def case(label: str, *arguments: object, typed: str = "", ready: str = "") -> None:
        seconds = []
        for _ in range(RUNS):
            (folder / "copy.db").unlink(missing_ok=True)
            (folder / ".env").unlink(missing_ok=True)
            started = time.perf_counter()
            if arguments[0] in OFFLINE:
                # The stand-in's launcher would add the import of discord.py.
                await asyncio.to_thread(run_offline, folder, arguments, typed)
                seconds.append(time.perf_counter() - started)
                continue
            async with launch(discord, folder, *arguments, typed=typed) as program:
                if ready:
                    await program.until_output(ready)
                elif await program.exit_code(120):
                    raise RuntimeError(program.output)
                seconds.append(time.perf_counter() - started)
        report(f"{arguments[0]} {label}", seconds)

    (folder / "long.txt").write_text(LONG_LIST)
    (folder / "small.txt").write_text(PUZZLE)
    (folder / "dictionary.txt").write_text(
        "\n".join(dict(words_of(languages.load().lexicon.words)))
    )
    await case("one board", "solve", SMALL)
    await case("1,000 rich 5×5 boards", "solve", "-", "--json", typed=f"{LARGE}\n" * 1000)
    await case("with a 255,000-word dictionary", "solve", SMALL, "--dictionary", "dictionary.txt")
    await case("one board", "deal")
    await case("100 6×6 boards", "deal", "--size", 6, "--count", 100)
    await case("100 words", "play", "--board", LARGE, typed="\n".join(BOARD_WORDS[:100]))
    await case("a theme", "wordsearch", "--theme", "space")
    await case(
        "a theme, PDF and key", "wordsearch", "--theme", "space", "--pdf", "a.pdf", "--key", "b.pdf"
    )
    await case(
        "200 words, 60×60, PDF",
        "wordsearch",
        "long.txt",
        "--size",
        60,
        "--text",
        "big.txt",
        "--pdf",
        "a.pdf",
    )
    await case("3×3", "check", "small.txt")
    await case("60×60", "check", "big.txt")
    await case("", "run", ready="has connected")
    await case("", "doctor")
    await case("", "setup", typed=f"{TOKEN}\n")
    await case("", "backup", "copy.db")
    await case("", "demo", "--no-browser", ready="http://")


async def main() -> None:
    print(f"{'':48}{'median':>11}{'worst':>11}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        async with StandIn(latency=0) as discord:
            await verbs(discord, folder)
        async with StandIn(latency=0) as discord, launch(discord, folder, "run"):
            await discord.until_connected()
            await slash_commands(discord, (folder / "big.txt").read_bytes())


if __name__ == "__main__":
    asyncio.run(main())
