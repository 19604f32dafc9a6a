"""Retake the README's picture: a race in progress, its results and a word search, on a phone.

Run `python -m scripts.screenshot [FILE]` at the root of the project. It needs Chromium on PATH.
"""

import asyncio
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import simcord
from PIL import Image

from bot.client import create_bot
from bot.settings import Settings
from tests.club import Club
from tests.screens import PHONE, save_screen

README_PICTURE = Path(__file__).parents[1] / "docs" / "screenshot.png"
HEIGHT = 900
GUTTER = 8
BOARD = "QAIC/DRNE/ETAS/NNIL"
EVENING = datetime(2027, 1, 8, 20, tzinfo=UTC)


async def play(club: Club, folder: Path) -> list[Path]:
    """Act out the three scenes, and save each as Ann sees it."""
    screens: list[Path] = []

    async def capture() -> None:
        await club.wait(2)
        screens.append(folder / f"{len(screens)}.png")
        await save_screen(club.env, club.channel, club.ann, screens[-1], height=HEIGHT)

    await club.start(board=BOARD)
    for member, words in (club.ann, "quart"), (club.bob, "train rain"), (club.cat, "centennial"):
        await club.say(member, words)
    await capture()
    await club.wait(200)
    await capture()
    await club.run(club.ann, "wordsearch", theme="space", seed=3)
    await capture()
    return screens


def side_by_side(screens: list[Path]) -> Image.Image:
    picture = Image.new("RGB", (len(screens) * (PHONE + GUTTER) - GUTTER, HEIGHT), "white")
    for place, screen in enumerate(screens):
        with Image.open(screen) as image:
            picture.paste(image, (place * (PHONE + GUTTER), 0))
    return picture


async def main(target: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        database = Path(name, "screenshot.db")
        bot = create_bot(Settings.model_construct(database_path=database))
        env = simcord.Env(bot, settle_timeout=30)
        env.backend.bot_user.name = "Tumbleword"
        env.backend.advance_clock((EVENING - env.now()).total_seconds())
        await env.start()
        try:
            club = await Club.open(env, None, [bot], database)
            side_by_side(await play(club, Path(name))).save(target, optimize=True)
        finally:
            await env.shutdown()
            await bot.close()
    print(f"Saved {target}")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else README_PICTURE))
