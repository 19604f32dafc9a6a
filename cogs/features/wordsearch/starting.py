"""From a posted puzzle to a game that the engine can run."""

import secrets
from dataclasses import replace

import discord

from cogs.engine import clock
from cogs.engine.live.game import GameKind
from cogs.engine.live.live_games import LiveGames
from cogs.engine.services import Asker, place_of
from cogs.features.wordsearch import live, results
from cogs.features.wordsearch.game import KIND, SETUP, HuntSetup, WordSearchGame
from cogs.features.wordsearch.queue import PuzzleQueue
from core.errors import RefusalError
from core.wordsearch.playing import hunt
from core.wordsearch.puzzle import Puzzle, PuzzleRequest
from data.storage import saved_puzzles
from data.storage.games import GameInfo, NewGame
from data.storage.servers import ServerSettings

# Too many to guess, yet within what Discord lets a member type back in.
LARGEST_SEED = 10**15 - 1

WORD_SEARCH = GameKind(
    KIND, WordSearchGame, live.screen, live.form, live.receipt, results.screen, live.draw_picture
)


def can_play(interaction: discord.Interaction) -> bool:
    """An app that only a member has installed hears no chat, and cannot post by itself."""
    if interaction.guild_id:
        return interaction.client.get_guild(interaction.guild_id) is not None
    return interaction.context.dm_channel


async def start_game(
    games: LiveGames,
    queue: PuzzleQueue,
    interaction: discord.Interaction,
    request: PuzzleRequest,
    shown: Puzzle,
) -> None:
    """A list is played as shown. A theme gets a fresh grid, whose key nobody has seen."""
    if not can_play(interaction):
        raise RefusalError("I can only run a game where I'm a member. Add me, or play in my DMs.")
    place, member = place_of(interaction), interaction.user.id
    queue.making.charge(member)

    async def prepare(_: ServerSettings) -> NewGame:
        asked, puzzle, secret = request, shown, None
        if shown.theme:
            # With the corners rule, players would know four cells that are in a word.
            seed = secrets.randbelow(LARGEST_SEED + 1)
            asked = replace(request, theme=shown.theme, seed=seed, corners=False)
            puzzle = await queue.make(Asker.of(interaction), asked)
            secret = hunt.fingerprint(puzzle.grid) if place.in_server else None
        info = GameInfo(KIND, place, member, clock.now(), secret=secret)
        setup = SETUP.encode(HuntSetup(puzzle, asked, hunt.seconds_for(puzzle)))
        return NewGame(info, setup, saved_puzzles.make_room_for_game)

    await games.start(interaction, prepare, files=True)
