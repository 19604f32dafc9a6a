"""The commands and buttons that every game shares: guessing and stopping."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from cogs.engine import clock, permissions
from cogs.engine.live.live_game import LiveGame
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens.replies import (
    open_form,
    reply,
    show,
)
from cogs.engine.screens.router import control, entered
from cogs.engine.screens.text import countdown
from core.errors import RefusalError
from core.moves import Action, Entry
from core.phrases import tr
from data.storage.database import StorageError


def entry_of(interaction: discord.Interaction, action: Action, text: str = "") -> Entry:
    user = interaction.user
    return Entry(action, user.id, clock.of_id(interaction.id), text, user.display_name)


def running_here(games: LiveGames, interaction: discord.Interaction) -> LiveGame:
    if live := games.in_channel(interaction.channel_id):
        return live
    raise RefusalError("No game is running here. `/help` shows how to start one.")


def running(games: LiveGames, interaction: discord.Interaction, game_id: int) -> LiveGame:
    live = games.named(interaction, game_id)
    if live is None or clock.of_id(interaction.id) > live.game.play.deadline:
        raise RefusalError("That game is over. `/help` shows how to start another.")
    _require_started(live, interaction)
    return live


def _require_started(live: LiveGame, interaction: discord.Interaction) -> None:
    if live.game.in_break(clock.of_id(interaction.id)):
        soon = countdown(live.game.info.starts_at)
        # Translators: Discord shows {soon} as "in 10 seconds".
        raise RefusalError("The next round starts {soon}.", soon=soon)


async def stop(interaction: discord.Interaction, live: LiveGame) -> None:
    game, user_id = live.game, interaction.user.id
    if game.info.place.in_server and not permissions.is_moderator(interaction):
        if user_id != game.info.starter_id:
            raise RefusalError("Only a moderator or the member who started this game can stop it.")
        if any(scorer != user_id for scorer in game.scorers):
            raise RefusalError("Others have scored, so only a moderator can stop this game now.")
    await live.submit(entry_of(interaction, Action.STOP))
    await reply(interaction, tr("Stopped."))


class GameControls(commands.Cog):
    def __init__(self, games: LiveGames) -> None:
        self._games = games

    @app_commands.command()
    @app_commands.describe(words="One guess or several, as you would type them in chat")
    async def guess(self, interaction: discord.Interaction, words: str) -> None:
        """Enter words privately, and see the verdict on each."""
        live = self._games.of_member(interaction) or running_here(self._games, interaction)
        await self._enter(interaction, live.game.id, Action.GUESS_COMMAND, words)

    @control("guess")
    async def press_guess(self, interaction: discord.Interaction, game_id: int) -> None:
        live = running(self._games, interaction, game_id)
        if interaction.message:
            live.message.note_form_opened(interaction.message.id)
        await open_form(interaction, live.kind.form(live.game))
        with suppress(StorageError):
            await live.submit(entry_of(interaction, Action.OPEN_FORM))

    @control("enter")
    async def submit_form(self, interaction: discord.Interaction, game_id: int) -> None:
        await self._enter(interaction, game_id, Action.SEND_FORM, entered(interaction) or " ")

    @control("stop")
    async def press_stop(self, interaction: discord.Interaction, game_id: int) -> None:
        await stop(interaction, running(self._games, interaction, game_id))

    async def _enter(
        self, interaction: discord.Interaction, game_id: int, action: Action, text: str
    ) -> None:
        entry = entry_of(interaction, action, text)
        if live := self._games.named(interaction, game_id):
            _require_started(live, interaction)
            turn, game = await live.submit(entry), live.game
        else:
            game = await self._games.live_or_ended(interaction, game_id)
            turn = game.rule_on(entry)
        receipt = self._games.kind_of(game.info).receipt
        await show(interaction, receipt(game, entry.player, turn.verdicts, clock.now()))
        if live:
            live.message.follow(interaction)
