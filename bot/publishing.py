"""Telling Discord which commands there are."""

import logging
from typing import Any

import discord
from discord import app_commands

log = logging.getLogger(__name__)

ENTRY_POINT = 4
SERVER_INSTALL, GROUP_DM = 0, 2


async def publish_commands(tree: app_commands.CommandTree[Any]) -> None:
    """A failure is logged, since the commands that Discord already has still work."""
    for command in tree.get_commands():
        # Left unsaid, a command's contexts are merged with the client's, which include DMs.
        if command.guild_only:
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=False, private_channel=False
            )
    try:
        try:
            await tree.sync()
        except discord.HTTPException as error:
            if error.status != 400:
                raise
            await _publish_what_is_allowed(tree)
    except discord.HTTPException as error:
        log.warning("Commands were not synced, and stay as they were: %s", error)


async def _publish_what_is_allowed(tree: app_commands.CommandTree[Any]) -> None:
    http, application = tree.client.http, tree.client.application_id
    commands: list[Any] = [command.to_dict(tree) for command in tree.get_commands()]
    # An app with Activities has an Entry Point command, which a sync may not remove.
    existing: list[Any] = await http.get_global_commands(application)
    kept = [command for command in existing if command.get("type") == ENTRY_POINT]
    try:
        await http.bulk_upsert_global_commands(application, commands + kept)
    except discord.HTTPException:
        for command in commands:
            command["integration_types"] = [SERVER_INSTALL]
            command["contexts"] = [each for each in command["contexts"] if each != GROUP_DM]
        await http.bulk_upsert_global_commands(application, commands + kept)
        log.warning(
            "Members cannot add /wordsearch to their own accounts. To let them, switch on User "
            "Install on the application's Installation page, and restart."
        )
