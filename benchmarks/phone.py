"""How much of a two-player race a phone with its keyboard up shows the whole board.

    uv run python -m benchmarks.phone

The real bot plays in SimCord, and Chromium draws the channel at 390×450, scrolled to its end.
The page is looked at each half second of game time. It exits with 1 if a race misses the target.
"""

import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random
from typing import Any

import simcord
from playwright.async_api import Browser, Page

from bot.client import create_bot
from bot.demo.simcord_internals import open_on_newest
from bot.settings import Settings
from tests.club import Club, common_words
from tests.screens import PHONE, chromium

HEIGHT = 450
TARGET = 0.85
SECONDS = 120
STEP = 0.5
WRONG_SHARE = 0.2
# The board's side, whether it is a picture, and the seconds between one player's messages.
RACES = [(4, False, 8), (4, False, 4), (4, True, 8), (5, False, 8), (6, False, 8)]

_IN_VIEW = """() => {
    const timeline = document.querySelector("#channel-timeline");
    timeline.scrollTop = timeline.scrollHeight;
    const board = [...timeline.querySelectorAll("pre code, img[alt^='The board']")].at(-1);
    const letters = document.createRange();
    board.tagName === "IMG" ? letters.selectNode(board) : letters.selectNodeContents(board);
    const box = letters.getBoundingClientRect(), view = timeline.getBoundingClientRect();
    return box.height > 0 && box.top >= view.top && box.bottom <= view.bottom
        && box.left >= 0 && box.right <= innerWidth;
}"""


async def look(page: Page, preview: Any) -> bool:
    shown = await page.evaluate("simcordPreview.publishedRevision")
    await preview.refresh()
    await page.wait_for_function(
        "n => simcordPreview.ready && simcordPreview.publishedRevision > n", arg=shown
    )
    return bool(await page.evaluate(_IN_VIEW))


async def race(club: Club, browser: Browser, size: int, picture: bool, pace: float) -> float:
    rng = Random(f"{size} {pace}")
    await club.run(club.mod, "settings defaults", board="picture" if picture else "text")
    await club.start(size=size, seconds=SECONDS)
    words = common_words(club.bots[0].games.all()[0].game.round.deal.board, min(size - 1, 4))
    rng.shuffle(words)
    preview = club.env.preview(club.channel, viewers=[club.ann], layout="channel")
    open_on_newest(preview)
    async with preview:
        page = await browser.new_page(viewport={"width": PHONE, "height": HEIGHT})
        await page.goto(preview.url)
        # SimCord's own toolbar is no part of a phone's screen.
        await page.evaluate("document.querySelector('#toolbar').style.display = 'none'")
        await page.wait_for_function("() => window.simcordPreview?.ready")
        seen, events, in_view = [], 0, False
        for _ in range(round((SECONDS - 1) / STEP)):
            for player in club.ann, club.bob:
                if rng.random() < STEP / pace:
                    word = words.pop() if rng.random() > WRONG_SHARE else words[-1][::-1]
                    await player.send(club.channel, word.lower())
            if events != (events := len(club.env.backend.transcript)):
                in_view = await look(page, preview)
            seen.append(in_view)
            await club.wait(STEP)
        await page.close()
    await club.wait(10)
    return sum(seen) / len(seen)


async def main() -> bool:
    met = True
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "phone.db"
        bot = create_bot(Settings(_env_file=None, database_path=path))
        async with simcord.run(bot) as env, chromium() as browser:
            club = await Club.open(env, None, [bot], path)
            for size, picture, pace in RACES:
                club.channel = club.guild.create_text_channel("games")
                share = await race(club, browser, size, picture, pace)
                met &= share >= TARGET
                shape = "dice" if picture else "text"
                print(f"{size}×{size} {shape}, a message each {pace} s each: {share:.0%} in view")
        await bot.close()
    return met


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
