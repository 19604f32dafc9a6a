"""`/mydata`."""

import asyncio
import contextlib
import gzip
import json

import discord
from discord import app_commands

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens.replies import replace, reply
from cogs.engine.screens.router import control
from cogs.engine.screens.screen import Button, Screen, Upload, primary
from cogs.features.privacy.scrubbing import scrub
from core.phrases import tr, tr_as
from data.storage import leftovers, retention
from data.storage.export import export_member
from data.storage.games import Deletion, note_deletion

# Discord takes files of up to 10 MiB.
LARGEST_PLAIN_FILE = 8 * 2**20


class MyData(FeatureCog):
    def __init__(self, games: LiveGames) -> None:
        super().__init__(games)
        # Deletions take turns at the backups, so that they hold only one thread between them.
        self._backups = asyncio.Lock()

    @app_commands.command()
    async def mydata(self, interaction: discord.Interaction) -> None:
        """Export or delete all that this bot holds on you."""
        await reply(interaction, _choices())

    @control("export-me")
    async def export(self, interaction: discord.Interaction) -> None:
        await self._claim_puzzles(interaction)
        held = await self._database.read(export_member, interaction.user.id)
        upload = await asyncio.to_thread(_as_file, held)
        await reply(interaction, Screen(tr("This is all that I hold on you."), uploads=[upload]))

    @control("ask-delete-me")
    async def ask(self, interaction: discord.Interaction) -> None:
        await replace(interaction, _confirmation())

    @control("keep-me")
    async def keep(self, interaction: discord.Interaction) -> None:
        await replace(interaction, Screen(tr("Nothing was deleted.")))

    @control("delete-me")
    async def delete(self, interaction: discord.Interaction) -> None:
        user_id = interaction.user.id
        chat = await self._claim_puzzles(interaction)
        deletion = Deletion.of(user_id, clock.now())
        await self._database.write(note_deletion, deletion)
        await self._services.read_deletions()
        await self._database.write_in_steps(retention.erase_some_of_member, user_id, clock.now())
        await self._games.drop_deleted([deletion])
        traces_gone = await scrub(self._services)
        async with self._backups:
            await asyncio.to_thread(
                leftovers.erase_from_upgrade_backups, self._database.path, user_id, chat
            )
        await replace(interaction, _deleted(traces_gone=traces_gone))

    async def _claim_puzzles(self, interaction: discord.Interaction) -> int | None:
        """Returns the id of the member's direct message channel, unless Discord withholds it."""
        chat = None if interaction.guild_id else interaction.channel_id
        with contextlib.suppress(discord.HTTPException):
            # This sends nothing.
            chat = chat or (await interaction.user.create_dm()).id
        await self._database.write(retention.claim_puzzles, interaction.user.id, chat)
        return chat


def _choices() -> Screen:
    held = tr(
        "I hold your Discord id, your display name, the words that you scored, your results, "
        "ratings and challenges, and the games and puzzles of our direct messages. "
        "I never store chat."
    )
    return Screen(
        "\n".join(["### " + tr("Your data"), held]),
        controls=[
            primary(tr_as("button", "Export"), "export-me"),
            Button(tr_as("button", "Delete…"), "ask-delete-me"),
        ],
    )


def _confirmation() -> Screen:
    warning = tr(
        "Your words, results, ratings and streaks go, on every server, and so do the games and "
        "puzzles of our direct messages. "
        "This can't be undone, and it gives no second try at today's daily."
    )
    return Screen(
        "\n".join(["### " + tr("Delete your data?"), warning]),
        controls=[
            Button(tr_as("button", "Delete everything"), "delete-me", discord.ButtonStyle.danger),
            Button(tr_as("button", "Cancel"), "keep-me"),
        ],
    )


def _deleted(*, traces_gone: bool) -> Screen:
    if traces_gone:
        return Screen(tr("Deleted. If you play again, you start afresh."))
    return Screen(
        tr(
            "Deleted. Traces of it stay in my files until I can rewrite them, normally within a "
            "day. If you play again, you start afresh."
        )
    )


def _as_file(held: object) -> Upload:
    content = json.dumps(held, indent=1, ensure_ascii=False).encode()
    if len(content) > LARGEST_PLAIN_FILE:
        return Upload("tumbleword-data.json.gz", gzip.compress(content))
    return Upload("tumbleword-data.json", content)
