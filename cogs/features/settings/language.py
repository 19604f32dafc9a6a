"""Giving a server its language, in the database and in the memory that messages are worded by."""

from collections.abc import Iterable

import discord

from cogs.engine.services import Services
from core.languages.language import ENGLISH
from data.bundled import languages
from data.storage import retention, servers
from data.storage.servers import ServerSettings


async def change_language(services: Services, guild_id: int, code: str) -> ServerSettings:
    settings = await services.database.write(servers.set_language, guild_id, code)
    services.server_languages.note(guild_id, code)
    return settings


async def store_servers(services: Services, guilds: Iterable[discord.Guild]) -> None:
    """Note that the bot is in them. A new one starts in the language of its Discord settings.

    Each listener that needs a joined server stored calls this, so their order does not matter.
    """
    preferred = {
        guild.id: languages.for_locale(guild.preferred_locale.value) or ENGLISH for guild in guilds
    }
    new = await services.database.write(retention.note_present, preferred)
    for guild_id, code in new.items():
        services.server_languages.note(guild_id, code)
