"""The buttons on Boggle's live message and on its results."""

import asyncio

import discord

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.live.controls import entry_of, running
from cogs.engine.live.game import Game
from cogs.engine.live.live_games import GONE
from cogs.engine.screens.replies import acknowledge, reply, show
from cogs.engine.screens.router import OUT_OF_DATE, control, entered
from cogs.features.boggle import dice, private, review
from cogs.features.boggle.commands import start_round
from cogs.features.boggle.game import BoggleGame
from core.boggle.computer import Level
from core.boggle.match import RoundOptions
from core.errors import RefusalError
from core.moves import NOBODY, Action
from data.storage.standings.rounds import round_news


class BoggleButtons(FeatureCog):
    @control("play")
    async def play(self, interaction: discord.Interaction) -> None:
        await start_round(self._games, interaction, RoundOptions())

    @control("hint")
    async def hint(self, interaction: discord.Interaction, game_id: int) -> None:
        live, player = running(self._games, interaction, game_id), interaction.user.id
        game = _boggle(live.game)
        if game.info.personal:
            raise RefusalError(OUT_OF_DATE)
        if not (moves := (await live.submit(entry_of(interaction, Action.ASK_HINT))).moves):
            raise RefusalError("Hints are for a round that is running.")
        await asyncio.to_thread(private.clue_for, moves[0].word, game.round.deal.language)
        await show(interaction, private.board_under(game, player, (), clock.now()))

    @control("rotate")
    async def rotate(self, interaction: discord.Interaction, game_id: int, turns: int) -> None:
        game = _boggle(running(self._games, interaction, game_id).game)
        if game.info.personal:
            await dice.prepare(self._services, game, turns % 4)
        await show(
            interaction, private.board_under(game, interaction.user.id, (), clock.now(), turns)
        )

    @control("done")
    async def done(self, interaction: discord.Interaction, game_id: int) -> None:
        live = running(self._games, interaction, game_id)
        game, player = _boggle(live.game), interaction.user.id
        if not game.info.personal and game.round.rules.computer is not Level.PERFECT:
            raise RefusalError(OUT_OF_DATE)
        players = {game.info.starter_id, *game.scorers, *game.round.hints}
        if players - {NOBODY} != {player}:
            raise RefusalError("Done is for someone playing alone. This round runs to its end.")
        await live.submit(entry_of(interaction, Action.FINISH))
        # The results are the answer.
        await acknowledge(interaction)

    @control("rematch")
    async def rematch(self, interaction: discord.Interaction, game_id: int) -> None:
        game = await self._ended(interaction, game_id)
        await start_round(self._games, interaction, game.options)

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
        news = await self._database.read(round_news, game_id)
        await show(interaction, review.all_scores(game, news, page))

    @control("trace")
    async def trace(self, interaction: discord.Interaction, game_id: int) -> None:
        game = await self._ended(interaction, game_id)
        word = entered(interaction)
        await reply(interaction, review.trace(game, interaction.user.id, word, clock.now()))

    async def _ended(self, interaction: discord.Interaction, game_id: int) -> BoggleGame:
        game = _boggle(await self._games.live_or_ended(interaction, game_id))
        if game.play.ended_at is None or game.info.personal:
            raise RefusalError(OUT_OF_DATE)
        return game


def _boggle(game: Game) -> BoggleGame:
    if not isinstance(game, BoggleGame):
        raise RefusalError(GONE)
    return game
