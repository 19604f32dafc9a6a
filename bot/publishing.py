"""Telling Discord which commands there are."""

import logging
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands

from core.languages.language import ENGLISH
from core.phrases import speaking
from data.bundled import languages

log = logging.getLogger(__name__)

ENTRY_POINT = 4
SERVER_INSTALL, GROUP_DM = 0, 2


class CommandTranslator(app_commands.Translator):
    """Descriptions and choices' labels. Names stay English, so that the docs hold everywhere."""

    def __init__(self) -> None:
        # By the identity of each text, since two labels can be the same only in English.
        self._asked: dict[int, app_commands.locale_str] = {}
        self._translations: dict[str | None, dict[int, str]] = {}

    async def payloads(self, tree: app_commands.CommandTree[Any]) -> list[Any]:
        """A first pass collects the texts, so that only one catalogue at a time is in memory."""
        for command in tree.get_commands():
            await command.get_translated_payload(tree, self)
        for code in set(languages.codes()) - {ENGLISH}:
            # A copy, which takes its catalogue with it when it goes.
            language = replace(languages.load(code))
            with speaking(language):
                self._translations[code] = {
                    key: label.worded()
                    if (label := text.extras.get("phrase"))
                    else language.catalogue.gettext(text.message)
                    for key, text in self._asked.items()
                }
        return [await each.get_translated_payload(tree, self) for each in tree.get_commands()]

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if "phrase" in string.extras or context.location.name.endswith("description"):
            self._asked[id(string)] = string
        return self._translations.get(languages.for_locale(locale.value), {}).get(id(string))


async def publish_commands(tree: app_commands.CommandTree[Any]) -> None:
    """A failure is logged, since the commands that Discord already has still work."""
    for command in tree.get_commands():
        # Left unsaid, a command's contexts are merged with the client's, which include DMs.
        if command.guild_only:
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=False, private_channel=False
            )
    commands = await CommandTranslator().payloads(tree)
    try:
        try:
            await tree.client.http.bulk_upsert_global_commands(tree.client.application_id, commands)
        except discord.HTTPException as error:
            if error.status != 400:
                raise
            await _publish_what_is_allowed(tree.client, commands)
    except discord.HTTPException as error:
        log.warning("Commands were not synced, and stay as they were: %s", error)


async def _publish_what_is_allowed(client: discord.Client, commands: list[Any]) -> None:
    http, application = client.http, client.application_id or 0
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
