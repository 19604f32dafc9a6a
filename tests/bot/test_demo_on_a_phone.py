"""The demo's page at phone size, with the real bot behind it."""

import asyncio
import re
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from bot.client import create_bot
from bot.demo.server import serving_demo
from bot.settings import Settings
from tests.club import board_in, common_words
from tests.screens import PHONE, chromium

PATIENCE = 20_000


class Phone:
    """One player's page."""

    def __init__(self, page):
        self.page = page
        self.composer = page.locator("#channel-composer-input")
        self.send = page.locator("#send-message")

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True).last

    def message_with(self, label):
        has = self.page.get_by_role("button", name=label, exact=True)
        return self.page.locator(".channel-message", has=has).last

    async def sees(self, locator):
        await expect(locator).to_be_in_viewport(ratio=1, timeout=PATIENCE)

    async def reads(self, locator, pattern):
        await expect(locator).to_contain_text(re.compile(pattern, re.DOTALL), timeout=PATIENCE)

    async def say(self, *lines):
        await self.composer.tap()
        await self.page.keyboard.type("".join(f"{line}\n" for line in lines))

    async def become(self, name):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")
        await self.page.get_by_label("Viewing as").select_option(label=name)
        await self.page.wait_for_function("() => simcordPreview.ready && simcordPreview.viewerId")


@pytest.fixture
async def demo(tmp_path, thread_workers, monkeypatch, caplog):
    skipped = []
    later = SimpleNamespace(now=lambda zone: datetime.now(zone) + timedelta(seconds=sum(skipped)))
    monkeypatch.setattr("bot.demo.live_preview.datetime", later)
    bot = create_bot(Settings(_env_file=None, database_path=tmp_path / "demo.db"))
    script_errors = []
    async with chromium() as browser, serving_demo(bot) as live:

        async def phone():
            size = {"width": PHONE, "height": 700}
            page = await browser.new_page(viewport=size, has_touch=True, is_mobile=True)
            page.on("pageerror", lambda error: script_errors.append(error.message))
            await page.goto(live.preview.url)
            await page.wait_for_function("() => window.simcordPreview?.ready")
            return Phone(page)

        def words():
            posts = [message.content for message in live.preview.channel.history()]
            return common_words(board_in([post for post in posts if "```" in post][-1]))

        clock = asyncio.create_task(live.keep_time())
        yield SimpleNamespace(phone=phone, skip=skipped.append, words=words)
        await live.preview.close()
        await clock
    assert script_errors == []
    assert [r.message for r in caplog.get_records("call") if r.levelname == "ERROR"] == []


async def test_a_whole_round_from_the_welcome_to_the_results(demo):
    ada, ben = await demo.phone(), await demo.phone()
    await ben.become("Ben")
    await ada.sees(ada.button("Play"))
    await ada.button("Play").tap()
    await ada.sees(ada.button("Guess"))
    first, second, third, *rest = demo.words()
    await ada.say(first)
    await ada.reads(ben.message_with("Guess"), "Ada.*1 word")

    # Ben's words bury the board twice. The second time, Ada has its form open.
    demo.skip(10)
    await ben.say(*rest[-7:])
    await ada.reads(ada.page.locator("#channel-timeline"), "moved down")
    await ada.reads(ada.message_with("Guess"), "Ben.*7 words")
    await ada.button("Guess").tap()
    await ada.page.get_by_role("dialog").get_by_role("textbox").fill(f"{second} {third}")
    demo.skip(10)
    await ben.say(*rest[-14:-7])
    # The first post is blanked, and so is the one whose form is open. Any others are deleted.
    blanked = ada.page.locator(".channel-message", has_text="moved down")
    await expect(blanked).to_have_count(2, timeout=PATIENCE)
    await ada.sees(ada.button("Submit"))
    await ada.button("Submit").tap()
    await ada.reads(ada.message_with("More words"), f"✅ {second}.*✅ {third}")
    await ada.sees(ada.button("More words"))
    await ada.reads(ada.message_with("Guess"), "Ben.*14 words")

    # The results come into view unasked, and stay there for the other player.
    demo.skip(200)
    for phone in ada, ben:
        await phone.sees(phone.button("Rematch"))
        await phone.reads(phone.message_with("Rematch"), "Ada · .*3 words")
        await phone.reads(phone.message_with("Rematch"), "Ben · .*14 words")
    await ada.become("Ben")
    await ada.sees(ada.button("Rematch"))

    # Whoever scrolls back to read is left there.
    await ada.page.locator("#channel-timeline").hover()
    await ada.page.mouse.wheel(0, -5000)
    await ada.sees(ada.button("Play"))
    await ben.say("good game")
    await ada.reads(ada.page.locator("#channel-timeline"), "good game")
    await asyncio.sleep(0.5)
    await ada.sees(ada.button("Play"))


async def test_a_command_runs_when_typed_in_full_or_picked(demo):
    ada = await demo.phone()
    await ada.composer.fill("/boggle start")
    await ada.sees(ada.page.locator(".command-entry").first)
    await ada.page.keyboard.press("Enter")
    await ada.sees(ada.button("Guess"))

    for finish in ada.send.tap, lambda: ada.page.keyboard.press("Enter"):
        refusals = ada.page.locator("#channel-timeline").get_by_text("already running")
        before = await refusals.count()
        await ada.composer.fill("/boggle sta")
        await ada.page.locator(".command-entry").first.tap()
        await ada.sees(ada.page.locator(".command-chip"))
        await ada.sees(ada.send)
        await finish()
        # A refusal is an answer like any other.
        await expect(refusals).to_have_count(before + 1, timeout=PATIENCE)
        await expect(ada.composer).to_have_value("")
        await expect(ada.page.locator("#action-status")).to_be_hidden()
