"""Pictures of a SimCord channel, drawn by the Chromium on PATH.

await save_screen(env, channel, alice, "/tmp/round.png")
await save_screen(env, channel, alice, "/tmp/round.png", width=DESKTOP, height=1200)
await save_screen(env, channel, alice, "/tmp/form.png", form=await alice.click(...))
"""

import os
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

from bot.demo.simcord_internals import take_pictures_with

PHONE = 390
DESKTOP = 1000
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


@asynccontextmanager
async def chromium():
    """A headless browser. Without one the test is skipped, except in CI."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("no chromium on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=OFFLINE)
        try:
            yield browser
        finally:
            await browser.close()


async def save_screen(env, channel, viewer, path, *, width=PHONE, height=844, form=None):
    """Save the newest messages as `viewer` sees them, or the form that an interaction opened."""
    newest = next(reversed(channel.history(viewer=viewer)), None)
    async with (
        chromium() as browser,
        env.preview(channel, viewers=[viewer], layout="channel") as preview,
    ):
        take_pictures_with(preview, browser)
        await preview.screenshot(
            path,
            target=form or newest,
            mode="viewport",
            viewport=(width, height),
            allow_incomplete=True,
        )
