"""The buttons on Boggle's live message and on its results."""

import asyncio
from collections.abc import Sequence

import discord
from discord.ext import commands

from cogs.engine import clock
from cogs.engine.live.controls import running
from cogs.engine.live.game import Game, Turn
from cogs.engine.live.host import GONE, Host
from cogs.engine.screens.replies import defer_if_slow, from_private_message, reply, show
from cogs.engine.screens.router import OUT_OF_DATE, control, entered
from cogs.features.boggle import private, review
from cogs.features.boggle.commands import start_round
from cogs.features.boggle.game import BoggleGame
from cogs.features.boggle.starting import RoundOptions
from core.boggle.computer import Level
from core.boggle.hints import Hint, next_hint
from core.errors import RefusalError
from core.moves import NOBODY, Move, MoveKind
from data.bundled import glosses
from data.storage import standings


class BoggleButtons(commands.Cog):
    def __init__(self, host: Host) -> None:
        self._host = host

    @control("play")
    async def play(self, interaction: discord.Interaction) -> None:
        await start_round(self._host, interaction, RoundOptions())

    @control("hint")
    async def hint(self, interaction: discord.Interaction, game_id: int) -> None:
        table = running(self._host, interaction, game_id)
        if table.game.info.personal:
            raise RefusalError(OUT_OF_DATE)
        player, at = interaction.user.id, max(clock.now(), table.game.info.starts_at)
        hints: list[Hint] = []

        def rule(staged: Sequence[Move]) -> Turn:
            hints.append(next_hint(_boggle(table.game).round, player, at, staged))
            return Turn([Move(player, MoveKind.HINT, hints[-1].word, at)])

        async with defer_if_slow(interaction, in_place=from_private_message(interaction)):
            await table.play(at, interaction.user.display_name, rule)
            gloss = await asyncio.to_thread(glosses.define, hints[-1].word)
        game = _boggle(table.game)
        lines = private.hint_lines(game, hints[-1], gloss)
        await show(interaction, private.receipt(game, player, lines, clock.now()))

    @control("rotate")
    async def rotate(self, interaction: discord.Interaction, game_id: int, turns: int) -> None:
        game = _boggle(running(self._host, interaction, game_id).game)
        await show(interaction, private.receipt(game, interaction.user.id, (), clock.now(), turns))

    @control("done")
    async def done(self, interaction: discord.Interaction, game_id: int) -> None:
        table = running(self._host, interaction, game_id)
        game, player = _boggle(table.game), interaction.user.id
        if not game.info.personal and game.round.rules.computer is not Level.PERFECT:
            raise RefusalError(OUT_OF_DATE)
        players = {game.info.starter_id, *game.scorers, *(move.player for move in game.moves)}
        if players - {NOBODY} != {player}:
            raise RefusalError("Done is for someone playing alone. This round runs to its end.")
        async with defer_if_slow(interaction, in_place=True):
            await self._host.finish(table)
        # The results are the answer.
        if not interaction.response.is_done():
            await interaction.response.defer()

    @control("rematch")
    async def rematch(self, interaction: discord.Interaction, game_id: int) -> None:
        game = await self._ended(interaction, game_id)
        await start_round(self._host, interaction, game.options)

    @control("mine")
    async def my_words(self, interaction: discord.Interaction, game_id: int) -> None:
        game = await self._ended(interaction, game_id)
        await reply(interaction, review.my_words(game, interaction.user.id))

    @control("all")
    async def all_words(self, interaction: discord.Interaction, game_id: int, page: int) -> None:
        await show(interaction, review.all_words(await self._ended(interaction, game_id), page))

    @control("scores")
    async def all_scores(self, interaction: discord.Interaction, game_id: int, page: int) -> None:
        game = await self._ended(interaction, game_id)
        outcome = await self._host.services.database.read(standings.outcome, game_id)
        await show(interaction, review.all_scores(game, outcome, page))

    @control("trace")
    async def trace(self, interaction: discord.Interaction, game_id: int) -> None:
        game = await self._ended(interaction, game_id)
        word = entered(interaction)
        await reply(interaction, review.trace(game, interaction.user.id, word, clock.now()))

    async def _ended(self, interaction: discord.Interaction, game_id: int) -> BoggleGame:
        game = _boggle(await self._host.game_of(interaction, game_id))
        if game.ended_at is None or game.info.personal:
            raise RefusalError(OUT_OF_DATE)
        return game


def _boggle(game: Game) -> BoggleGame:
    if not isinstance(game, BoggleGame):
        raise RefusalError(GONE)
    return game
