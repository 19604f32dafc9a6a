"""The least that a bot can do for a guess: no rules and no storage.

It lists whatever is typed under a fixed board, with one edit a second through the interaction's
token, in plain discord.py.
"""

import asyncio
import os
import time

import discord
from discord import app_commands

PICTURE = "```\nP  E  R  S\nL  A  T  G\nS  I  N  E\nT  E  R  S\n```"

client = discord.Client(intents=discord.Intents(guilds=True, messages=True, message_content=True))
tree = app_commands.CommandTree(client)
boggle = app_commands.Group(name="boggle", description="boggle")
typed: dict[int, asyncio.Queue[str]] = {}


@client.event
async def setup_hook() -> None:
    tree.add_command(boggle)
    await tree.sync()


@client.event
async def on_message(message: discord.Message) -> None:
    if message.channel.id in typed and not message.author.bot:
        typed[message.channel.id].put_nowait(message.content.upper())


@boggle.command()
async def start(interaction: discord.Interaction, seconds: int) -> None:
    deadline, total = time.time() + seconds, 0
    heading = f"### 🎲 Boggle\n{PICTURE}\nEnds <t:{round(deadline)}:R>"
    waiting = typed[interaction.channel_id] = asyncio.Queue()
    await interaction.response.send_message(heading)
    try:
        async with asyncio.timeout(seconds + 2):
            while True:
                words = [await waiting.get()]
                words += [waiting.get_nowait() for _ in range(waiting.qsize())]
                total += len(words)
                latest = f"Latest: {', '.join(words)}"
                await interaction.edit_original_response(content=f"{heading}\n{latest}")
                await asyncio.sleep(1)
    except TimeoutError:
        await interaction.followup.send(f"### 🏁 Results\n{PICTURE}\n{total} of 1 words in all")


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"])
