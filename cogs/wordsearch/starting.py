"""From a posted puzzle to a game."""

import secrets
from dataclasses import asdict, replace

import discord

from cogs import clock
from cogs.host import opening
from cogs.host.host import Host
from cogs.ui.errors import RefusalError
from cogs.wordsearch.workshop import Workshop
from core.wordsearch import hunt
from core.wordsearch.puzzle import Puzzle
from data.games import GameInfo, NewGame
from data.puzzles import PuzzleRequest
from data.servers import ServerSettings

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
    workshop: Workshop,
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
            with workshop.making.turn(member):
                puzzle = await workshop.make(member, fresh)
        secret = hunt.fingerprint(puzzle.grid) if puzzle.theme and guild_id else None
        channel_id = interaction.channel_id or 0
        info = GameInfo(KIND, guild_id, channel_id, member, clock.now(), secret=secret)
        setup = {
            "puzzle": puzzle.to_json(),
            "request": asdict(request),
            "seconds": hunt.seconds_for(puzzle),
        }
        return NewGame(info, setup)

    await opening.start(host, interaction, prepare, files=True)
