"""Forgets what is no longer needed: old games, and servers that removed the bot."""

import asyncio
from functools import partial

import discord

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.features.privacy.scrubbing import scrub
from cogs.features.settings.language import store_servers
from data.storage import leftovers, retention, servers


class Housekeeping(FeatureCog):
    @FeatureCog.listener()
    async def on_ready(self) -> None:
        self._arm(0)

    @FeatureCog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await store_servers(self._services, [guild])

    @FeatureCog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """An outage is another event, and leaves the server in the client's list."""
        await self._database.write(retention.note_removed, [guild.id], clock.now())

    def _arm(self, due: float) -> None:
        self._services.scheduler.at("housekeeping", due, self._tidy)

    async def _tidy(self) -> None:
        await self._check_servers()
        await self._database.write_in_steps(retention.prune_some, clock.now())
        path, too_old = self._database.path, clock.now() - retention.KEEP_BACKUPS
        await asyncio.to_thread(leftovers.remove_upgrade_backups, path, too_old)
        await scrub(self._services)
        self._arm(clock.now() + retention.DAY)

    async def _check_servers(self) -> None:
        """Catches removals and returns that came while the bot was down."""
        services, database = self._services, self._database
        known = await database.read(retention.known_servers)
        present = {guild.id for guild in services.client.guilds}
        absent = [each for each in known if services.serves(each) and each not in present]
        await store_servers(services, services.client.guilds)
        await database.write(retention.note_removed, absent, clock.now())
        for guild_id in absent:
            if removed_at := known[guild_id]:
                purge = partial(self._purge, guild_id, removed_at)
                services.scheduler.at(
                    ("purge", guild_id), removed_at + retention.KEEP_DEPARTED_SERVERS, purge
                )

    async def _purge(self, guild_id: int, removed_at: float) -> None:
        await self._database.write_in_steps(retention.purge_some_of_server, guild_id, removed_at)
        # The settings are still there if the server has added the bot again.
        left = await self._database.read(servers.settings, guild_id)
        self._services.server_languages.note(guild_id, left.language)
