"""Changing a server's language."""

from dataclasses import replace

from cogs.engine.services import Services
from data.storage import servers
from data.storage.servers import ServerSettings


async def change_language(services: Services, guild_id: int, code: str) -> ServerSettings:
    settings = await services.database.write(
        servers.change_settings, guild_id, lambda old: replace(old, language=code)
    )
    services.server_languages.note(guild_id, code)
    return settings
