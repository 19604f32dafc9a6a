"""Starting a game in a channel, and answering with its board."""

from collections.abc import Awaitable, Callable

import discord

from cogs.engine import clock, permissions
from cogs.engine.live.host import Host
from cogs.engine.live.table import Table
from cogs.engine.screens.replies import defer_if_slow, reply
from cogs.engine.sending.channel_sender import RefusedError, token_of
from core.errors import RefusalError
from data.storage import servers
from data.storage.games import NewGame
from data.storage.servers import ServerSettings

Prepare = Callable[[ServerSettings], Awaitable[NewGame]]


async def start(
    host: Host, interaction: discord.Interaction, prepare: Prepare, *, files: bool = False
) -> None:
    """Start a game in the interaction's channel, and answer with its live message."""
    if interaction.guild_id:
        permissions.require_for_bot(interaction.app_permissions, interaction.channel, files=files)
    table = None
    try:
        with host.reserving(interaction.guild_id or 0, interaction.channel_id or 0):
            async with defer_if_slow(interaction, private=False):
                settings = await host.services.database.read(
                    servers.settings, interaction.guild_id or 0
                )
                permissions.require_game_channel(settings, interaction.channel)
                await _require_membership(host, interaction.channel)
                table = await host.open(await prepare(settings), token_of(interaction))
                # Until the response is out, a draw would post a second board.
                table.stage.silence()
        await show_board(host, table, interaction)
    finally:
        # The game is stored, so if the response failed it needs a board some other way.
        if table and table.stage.message_id is None:
            table.stage.wake()
            table.stage.refresh()


async def start_unattended(host: Host, guild_id: int, channel_id: int, prepare: Prepare) -> None:
    with host.reserving(guild_id, channel_id):
        settings = await host.services.database.read(servers.settings, guild_id)
        table = await host.open(await prepare(settings), None)
    table.stage.refresh()


async def show_board(host: Host, table: Table, interaction: discord.Interaction) -> None:
    """Answer with the live screen, which becomes the game's live message."""
    async with defer_if_slow(interaction, private=False):
        await table.game.prepare_live()
    moves = len(table.game.moves)
    message_id = await reply(interaction, table.stage.screen(), private=False)
    outlet = host.services.outlet(table.game.info.channel_id, token_of(interaction))
    await table.stage.adopt(outlet, message_id)
    if table.game.ended_at is not None:
        await table.stage.close()
        return
    table.stage.wake()
    if len(table.game.moves) != moves:
        table.stage.refresh()


async def _require_membership(host: Host, channel: object) -> None:
    """A private thread sends commands even to a bot that it has not let in, but no chat."""
    if isinstance(channel, discord.Thread) and channel.is_private():
        try:
            await anext(host.services.outlet(channel.id).history(clock.now()), None)
        except RefusedError:
            raise RefusalError(
                "I can't see this private thread. @mention me in it, then start again."
            ) from None
