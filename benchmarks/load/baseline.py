"""A word game bot as they are usually written: one reaction for each accepted word.

It keeps its rounds in memory and leaves rate limits to discord.py. It has Tumbleword's boards and
puzzles, and just enough of its commands and wording for the same loads to play it.
"""

import asyncio
import io
import os
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import UTC
from random import Random

import discord
from discord import app_commands

from cogs.features.wordsearch import jobs
from core.boggle.board import Board
from core.boggle.deal import Deal, DealRequest, deal
from core.boggle.drawing import draw_board
from core.schedule import WEEKDAYS, minute_of_day, next_weekly
from data.bundled import languages

Send = Callable[..., Awaitable[object]]


@dataclass
class Round:
    deal: Deal
    party: bool
    found: set[tuple[str, str]] = field(default_factory=set)
    taken: set[str] = field(default_factory=set)
    stopped: asyncio.Event = field(default_factory=asyncio.Event)

    def accept(self, player: str, word: str) -> bool:
        if word not in self.deal.words or (word in self.taken and not self.party):
            return False
        self.found.add((player, word))
        self.taken.add(word)
        return True


client = discord.Client(intents=discord.Intents(guilds=True, messages=True, message_content=True))
tree = app_commands.CommandTree(client)
boggle, gamenight, settings = groups = [
    app_commands.Group(name=name, description=name) for name in ("boggle", "gamenight", "settings")
]
live: dict[int, Round] = {}
default_seconds: dict[int, int] = {}


class GuessForm(discord.ui.Modal, title="Guess"):
    words = discord.ui.TextInput(label="Words")

    async def on_submit(self, interaction: discord.Interaction) -> None:
        round_, player = live.get(interaction.channel_id), interaction.user.name
        words = self.words.value.upper().split() if round_ else []
        good = [word for word in words if round_.accept(player, word)]
        await interaction.response.send_message(f"Your {len(good)} words", ephemeral=True)


class GuessButton(discord.ui.View):
    @discord.ui.button(label="Guess")
    async def guess(self, interaction: discord.Interaction, _: discord.ui.Button) -> None:
        await interaction.response.send_modal(GuessForm())


async def play(
    channel: discord.TextChannel, send: Send, seconds: int, mode: str = "race", board: str = ""
) -> None:
    order = DealRequest(board=Board.parse(board) if board else None)
    round_ = live[channel.id] = Round(deal(order, languages.load(), Random()), mode == "party")
    deadline, view = time.time() + seconds, GuessButton(timeout=None)
    picture = f"```\n{draw_board(round_.deal.board)}\n```"
    try:
        await send(f"### 🎲 Boggle\n{picture}\nEnds <t:{round(deadline)}:R>", view=view)
        await asyncio.wait_for(round_.stopped.wait(), deadline - time.time())
    except TimeoutError:
        pass
    finally:
        view.stop()
        del live[channel.id]
    leaders = Counter(player for player, _ in round_.found).most_common(30)
    table = "\n".join(f"{player}: {words}" for player, words in leaders)
    total = f"{len(round_.taken)} of {len(round_.deal.words):,} words in all"
    await channel.send(f"### 🏁 Results\n{picture}\n{table}\n{total}")


@client.event
async def setup_hook() -> None:
    _ = languages.load().lexicon.words
    for group in groups:
        tree.add_command(group)
    await tree.sync()


@client.event
async def on_message(message: discord.Message) -> None:
    round_ = live.get(message.channel.id)
    if round_ and not round_.party and round_.accept(message.author.name, message.content.upper()):
        await message.add_reaction("✅")


@boggle.command()
async def start(
    interaction: discord.Interaction, seconds: int = 180, mode: str = "race", board: str = ""
) -> None:
    if interaction.channel_id in live:
        await interaction.response.send_message("A game is running here.", ephemeral=True)
    else:
        await play(interaction.channel, interaction.response.send_message, seconds, mode, board)


@boggle.command()
async def stop(interaction: discord.Interaction) -> None:
    live[interaction.channel_id].stopped.set()
    await interaction.response.send_message("Stopped.", ephemeral=True)


@settings.command()
async def defaults(interaction: discord.Interaction, seconds: int) -> None:
    default_seconds[interaction.guild_id] = seconds
    await interaction.response.send_message("Saved.", ephemeral=True)


@gamenight.command()
async def schedule(interaction: discord.Interaction, day: str, time: str, rounds: int) -> None:
    await interaction.response.send_message("Scheduled.", ephemeral=True)
    now, channel = discord.utils.utcnow().timestamp(), interaction.channel
    due = next_weekly(now, UTC, WEEKDAYS.index(day.capitalize()), minute_of_day(time))
    for number in range(rounds):
        await asyncio.sleep(15 if number else due - now)
        await play(channel, channel.send, default_seconds[interaction.guild_id])


@tree.command()
async def wordsearch(interaction: discord.Interaction, words: str, size: str, seed: int) -> None:
    await interaction.response.defer()
    request = jobs.PuzzleRequest(words=words, size=size, seed=seed)
    png = await asyncio.to_thread(lambda: jobs.puzzle_png(jobs.make_puzzle(request)))
    await interaction.followup.send(file=discord.File(io.BytesIO(png), "wordsearch.png"))


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"])
