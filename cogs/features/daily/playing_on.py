"""Keep playing: the day's board after the timed try, untimed and unranked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import discord

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens import game_parts, text
from cogs.engine.screens.replies import open_form, show
from cogs.engine.screens.router import OUT_OF_DATE, control, entered
from cogs.engine.screens.screen import Button, Screen, primary
from cogs.features.boggle import parts, private
from cogs.features.daily import screens
from cogs.features.daily.game import DailyTry
from core.boggle.goals import goal
from core.boggle.turns import reason
from core.errors import RefusalError
from core.moves import MoveKind, Outcome, Verdict
from core.phrases import Phrase, phrase, tr, tr_as, tr_count
from data.storage import games


async def ended_try(live: LiveGames, interaction: discord.Interaction, game_id: int) -> DailyTry:
    game = await live.live_or_ended(interaction, game_id)
    if not isinstance(game, DailyTry) or game.play.ended_at is None:
        raise RefusalError(OUT_OF_DATE)
    return game


class PlayingOn(FeatureCog):
    """Its words are added to the ended try. It is no live game, so for all the hours that it lasts
    it holds no memory, and `/guess` still reaches the channel's game."""

    @control("play-on")
    async def board(self, interaction: discord.Interaction, game_id: int, turns: int) -> None:
        await show(interaction, _screen(await self._open(interaction, game_id), (), turns))

    @control("play-on-form")
    async def form(self, interaction: discord.Interaction, game_id: int) -> None:
        game = await self._open(interaction, game_id)
        form = replace(
            private.form(game), route=f"extra:{game_id}", text=parts.small_board(game.round.deal)
        )
        await open_form(interaction, form)

    @control("extra")
    async def enter(self, interaction: discord.Interaction, game_id: int) -> None:
        game, now = await self._open(interaction, game_id), clock.of_id(interaction.id)
        verdicts = game.judge_extras(entered(interaction), now)
        if found := [each.word for each in verdicts if each.outcome is Outcome.SCORED]:
            game.extra_words += await self._database.write(
                games.add_after_end, game_id, MoveKind.EXTRA, found, now
            )

        def why(verdict: Verdict) -> Phrase:
            if verdict.outcome is not Outcome.SCORED:
                return reason(game.round, verdict, game.name)
            common = game.round.deal.words[verdict.word].is_common
            return phrase("common word") if common else phrase("rare word")

        await show(
            interaction,
            _screen(
                game,
                game_parts.verdict_lines(verdicts, partial(private.echo, game.round.deal), why),
            ),
        )

    @control("daily-result")
    async def result(self, interaction: discord.Interaction, game_id: int) -> None:
        game = await ended_try(self._games, interaction, game_id)
        await show(interaction, await screens.result(self._services, game))

    async def _open(self, interaction: discord.Interaction, game_id: int) -> DailyTry:
        game = await ended_try(self._games, interaction, game_id)
        if clock.of_id(interaction.id) >= game.day_ends_at:
            raise RefusalError("That day is over. `/daily` has a new board.")
        return game


def _screen(game: DailyTry, said: Sequence[str], turns: int = 0) -> Screen:
    deal, found = game.round.deal, [*game.words, *game.extra_words]
    reached = goal(deal, found)
    lines = screens.goal_lines(reached)
    if reached.found < reached.common_words:
        lines.append(f"-# {parts.left_by_length(deal, found)}")
    if found:
        listed = text.fitting([deal.spelled(word) for word in reversed(found)], 300, ", ")
        own = tr_count(
            "Your {count:,} word: {words}",
            "Your {count:,} words: {words}",
            len(found),
            words=listed,
        )
        lines.append(f"-# {own}")
    lines += [
        "-# " + tr("Unranked, until the day ends"),
        parts.board(game, turns),
    ]
    buttons = [
        primary(tr_as("button", "More words"), f"play-on-form:{game.id}"),
        Button(tr_as("button", "Rotate"), f"play-on:{game.id}:{(turns + 1) % 4}"),
        Button(tr("My result"), f"daily-result:{game.id}"),
    ]
    return game_parts.receipt(said, lines, buttons)
