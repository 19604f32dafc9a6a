"""The commands and buttons that every game shares: guessing and stopping."""

import contextlib

import discord
from discord import app_commands
from discord.ext import commands

from cogs.engine import clock, permissions
from cogs.engine.live.game import Entry, Game
from cogs.engine.live.host import Host
from cogs.engine.live.table import Table
from cogs.engine.screens.replies import defer_if_slow, from_private_message, reply, show
from cogs.engine.screens.router import control, entered
from cogs.engine.screens.text import countdown
from core.errors import RefusalError
from core.phrases import Markup
from data.storage.database import StorageError

NO_GAME = "No game is running here. Start one with `/boggle start` or `/wordsearch`."
ENDED = "That game is over. Start another with `/boggle start` or `/wordsearch`."


def running_here(host: Host, interaction: discord.Interaction) -> Table:
    if table := host.in_channel(interaction.channel_id):
        return table
    raise RefusalError(NO_GAME)


def running(host: Host, interaction: discord.Interaction, game_id: int) -> Table:
    table = host.table_of(interaction, game_id)
    if table is None or interaction.created_at.timestamp() > table.game.deadline:
        raise RefusalError(ENDED)
    require_started(table.game)
    return table


def require_started(game: Game) -> None:
    # Only a match's later rounds begin some time after they are made.
    if clock.now() < game.info.starts_at and game.info.follows:
        raise RefusalError(
            "The next round starts {countdown}.", countdown=Markup(countdown(game.info.starts_at))
        )


async def stop(host: Host, interaction: discord.Interaction, table: Table) -> None:
    game, user_id = table.game, interaction.user.id
    if interaction.guild_id and not permissions.is_moderator(interaction):
        if user_id != game.info.starter_id:
            raise RefusalError("Only a moderator or the member who started this game can stop it.")
        if any(scorer != user_id for scorer in game.scorers):
            raise RefusalError("Others have scored, so only a moderator can stop this game now.")
    async with defer_if_slow(interaction):
        # At the deadline it has been played to its end, whoever presses what.
        await host.finish(table, stopped=clock.now() < game.deadline)
    await reply(interaction, "Stopped.")


class GameControls(commands.Cog):
    def __init__(self, host: Host) -> None:
        self._host = host

    @app_commands.command()
    @app_commands.describe(
        words="One word or several. In a word search, add the first cell: COMET B3"
    )
    async def guess(self, interaction: discord.Interaction, words: str) -> None:
        """Enter words privately, and see the verdict on each."""
        table = self._host.of_member(interaction.guild_id, interaction.user.id) or running_here(
            self._host, interaction
        )
        await self._enter(interaction, table.game.id, _entry(interaction, words))

    @control("guess")
    async def open_form(self, interaction: discord.Interaction, game_id: int) -> None:
        table = running(self._host, interaction, game_id)
        await interaction.response.send_modal(table.game.form(clock.now()).modal())
        entry = _entry(interaction, "")
        with contextlib.suppress(StorageError):
            await table.play(
                entry.at,
                interaction.user.display_name,
                lambda staged: table.game.join(entry, staged),
            )

    @control("enter")
    async def submit_form(self, interaction: discord.Interaction, game_id: int) -> None:
        entry = _entry(interaction, entered(interaction), by_form=True)
        await self._enter(interaction, game_id, entry)

    @control("stop")
    async def press_stop(self, interaction: discord.Interaction, game_id: int) -> None:
        await stop(self._host, interaction, running(self._host, interaction, game_id))

    async def _enter(self, interaction: discord.Interaction, game_id: int, entry: Entry) -> None:
        async with defer_if_slow(interaction, in_place=from_private_message(interaction)):
            if table := self._host.table_of(interaction, game_id):
                require_started(table.game)
                turn = await table.play(
                    entry.at,
                    interaction.user.display_name,
                    lambda staged: table.game.enter(entry, staged),
                )
                game = table.game
            else:
                game = await self._host.game_of(interaction, game_id)
                turn = game.enter(entry, ())
        await show(interaction, game.receipt(entry.player, turn.verdicts, clock.now()))


def _entry(interaction: discord.Interaction, text: str, *, by_form: bool = False) -> Entry:
    return Entry(interaction.user.id, text, interaction.created_at.timestamp(), by_form)
