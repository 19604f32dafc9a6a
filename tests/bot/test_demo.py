"""`tumbleword demo`, as a real process in a real browser."""

import os
import re
import sys

from playwright.async_api import expect

from tests.screens import chromium
from tests.standin import launch, until


async def test_two_players_race_and_nothing_is_kept(standin, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    async with (
        launch(standin, tmp_path, "demo", "--no-browser", TMPDIR=scratch, LOG_LEVEL="?") as demo,
        chromium() as browser,
    ):
        await demo.until_output("/#")
        page = await browser.new_page()
        await page.goto(re.search(r"http://\S+", demo.output)[0])
        await page.wait_for_function("() => window.simcordPreview?.ready")
        board = page.locator(".channel-message", has=page.get_by_role("button", name="Guess"))

        await page.keyboard.type("/boggle start seconds:5\n")
        await expect(page.locator("#action-status")).to_contain_text("seconds")
        await expect(page.locator("#channel-composer-input")).to_have_value(
            "/boggle start seconds:5"
        )
        await page.keyboard.type("00 board:PERS/LATG/SINE/TERS\n")
        await expect(board).to_be_visible(timeout=20_000)

        await page.keyboard.type("plates\n")
        await expect(board).to_contain_text(re.compile(r"Ada.*PLATES", re.DOTALL | re.IGNORECASE))
        await page.get_by_label("Viewing as").select_option(label="Ben")
        await page.wait_for_function("() => simcordPreview.ready")
        await page.locator("#channel-composer-input").click()
        await page.keyboard.type("strain\n")
        await expect(board).to_contain_text(re.compile(r"Ben.*STRAIN", re.DOTALL | re.IGNORECASE))

        if os.name == "posix":
            assert await demo.stop() == 0
            await until(lambda: not list(scratch.glob("tumbleword-demo-*")))
    assert "Traceback" not in demo.output
    assert standin.calls == []
    assert not (tmp_path / "tumbleword.db").exists()


async def test_a_missing_extra_says_how_to_get_it(verb, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert 'pip install ".[demo]"' in str((await verb("demo")).exception)
