"""The demo's page under a bot that redraws its message at every tick."""

import asyncio

import discord
from discord.ext import commands
from playwright.async_api import expect

from bot.demo.server import serving_demo
from tests.screens import chromium
from tests.standin import until


class Restless(commands.AutoShardedBot):
    def __init__(self):
        intents = discord.Intents(guilds=True, messages=True, message_content=True)
        super().__init__("!", intents=intents)
        self.heard = []
        self.edits = 0

    async def on_message(self, message):
        if message.author.bot or message.author.name == "Ben":
            return
        self.heard.append(message.content)
        if message.content == "start":
            view = discord.ui.View().add_item(discord.ui.Button(label="Guess", custom_id="guess"))
            ends = f"Ends <t:{int(discord.utils.utcnow().timestamp()) + 50}:R>"
            await message.channel.send(ends)
            board = await message.channel.send("Board", view=view)
            while True:
                await asyncio.sleep(0.1)
                self.edits += 1
                await board.edit(content=f"Board {self.edits}")

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.component:
            form = discord.ui.Modal(title="Guess")
            form.add_item(discord.ui.Label(text="Words", component=discord.ui.TextInput()))
            await interaction.response.send_modal(form)
        else:
            self.heard.append(interaction.data["components"][0]["component"]["value"])
            await interaction.response.defer()


async def test_ticks_lose_nothing_and_disturb_nobody():
    bot = Restless()
    async with chromium() as browser, serving_demo(bot) as live:
        clock = asyncio.create_task(live.keep_time())
        page = await browser.new_page()
        await page.goto(live.preview.url)
        await page.wait_for_function("() => window.simcordPreview?.ready")
        timeline = page.locator("#channel-timeline")

        async def redraw():
            shown = await page.evaluate("simcordPreview.publishedRevision")
            await page.wait_for_function("n => simcordPreview.publishedRevision > n", arg=shown)

        await page.locator("#channel-composer-input").click()
        words = ["start", *(f"w{number}" for number in range(8))]
        await page.keyboard.type("\n".join(words) + "\nhal")
        await until(lambda: len(bot.heard) == len(words))
        countdown = await timeline.locator("time.discord-timestamp").inner_text()
        await redraw()
        await page.keyboard.type("ves\n")
        await until(lambda: len(bot.heard) > len(words))
        await expect(timeline).to_contain_text("halves")

        await page.wait_for_function("() => !simcordPreview.pendingAction")
        await page.get_by_role("button", name="Guess").hover()
        await page.mouse.down()
        await asyncio.sleep(0.7)  # Longer than the page's polling interval.
        await page.mouse.up()

        await page.get_by_role("dialog").get_by_role("textbox").click()
        await page.keyboard.type("pla")
        await redraw()
        await page.keyboard.type("tes")
        await page.get_by_role("button", name="Submit").click()
        await until(lambda: len(bot.heard) > len(words) + 1)

        assert bot.heard == [*words, "halves", "plates"]
        await expect(timeline.locator("time.discord-timestamp")).not_to_have_text(countdown)
        await live.preview.close()
        await clock
