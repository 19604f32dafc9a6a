"""From a posted puzzle to a game."""

import secrets
from dataclasses import asdict, replace

import discord

from cogs.engine import clock
from cogs.engine.live import opening
from cogs.engine.live.host import Host
from cogs.features.wordsearch.queue import PuzzleQueue
from core.errors import RefusalError
from core.wordsearch.playing import hunt
from core.wordsearch.puzzle import Puzzle, PuzzleRequest
from data.storage.games import GameInfo, NewGame
from data.storage.saved_puzzles import PUZZLE
from data.storage.servers import ServerSettings

KIND = "wordsearch"
# Too many to guess, yet within what Discord lets a member type back in.
LARGEST_SEED = 10**15 - 1


def can_play(interaction: discord.Interaction) -> bool:
    """An app that only a member has installed hears no chat, and cannot post by itself."""
    if interaction.guild_id:
        return interaction.client.get_guild(interaction.guild_id) is not None
    return interaction.context.dm_channel


async def start_game(
    host: Host,
    queue: PuzzleQueue,
    interaction: discord.Interaction,
    request: PuzzleRequest,
    shown: Puzzle,
) -> None:
    """A list is played as shown. A theme gets a fresh grid, whose key nobody has seen."""
    if not can_play(interaction):
        raise RefusalError("I can only run a game where I'm a member. Add me, or play in my DMs.")
    guild_id, member = interaction.guild_id or 0, interaction.user.id

    async def prepare(_: ServerSettings) -> NewGame:
        puzzle = shown
        if shown.theme:
            fresh = replace(request, theme=shown.theme, seed=secrets.randbelow(LARGEST_SEED + 1))
            with queue.making.turn(member):
                puzzle = await queue.make(member, fresh)
        secret = hunt.fingerprint(puzzle.grid) if puzzle.theme and guild_id else None
        channel_id = interaction.channel_id or 0
        info = GameInfo(KIND, guild_id, channel_id, member, clock.now(), secret=secret)
        setup = {
            "puzzle": PUZZLE.encode(puzzle),
            "request": asdict(request),
            "seconds": hunt.seconds_for(puzzle),
        }
        return NewGame(info, setup)

    await opening.start(host, interaction, prepare, files=True)
