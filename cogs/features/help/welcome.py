"""The welcome that a server gets when it adds the bot."""

import contextlib

import discord

from cogs.engine import permissions
from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens.replies import replace
from cogs.engine.screens.router import OUT_OF_DATE, control, entered
from cogs.engine.screens.screen import Menu, Screen
from cogs.engine.sending.channel_sender import DeliveryError
from cogs.engine.sending.pace import Priority
from cogs.features.help.commands import play_button
from cogs.features.settings.language import change_language, store_servers
from core.errors import RefusalError
from core.phrases import speaking, tr
from data.bundled import languages
from data.storage import retention, servers
from data.storage.games import Place

# More unknown servers than this mean a lost database, and not that many invitations.
MOST_LATE_WELCOMES = 5


class Welcome(FeatureCog):
    """Greets each server once, in its language, and lets a manager choose another."""

    def __init__(self, games: LiveGames) -> None:
        super().__init__(games)
        self._known: set[int] = set()

    async def cog_load(self) -> None:
        self._known = set(await self._database.read(retention.known_servers))

    @FeatureCog.listener()
    async def on_ready(self) -> None:
        """Greets servers that added the bot while it was down, as the owner's first one does."""
        new = [guild for guild in self._services.client.guilds if guild.id not in self._known]
        self._known.update(guild.id for guild in new)
        for guild in new if len(new) <= MOST_LATE_WELCOMES else ():
            await self.on_guild_join(guild)

    @FeatureCog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._known.add(guild.id)
        await store_servers(self._services, [guild])
        if channel := _place_to_greet(guild):
            settings = await self._database.read(servers.settings, guild.id)
            screen = _screen(settings.language)
            with contextlib.suppress(DeliveryError):
                await self._services.sender(Place(guild.id, channel.id)).post(
                    lambda: screen, Priority.ANNOUNCEMENT, nonce=f"hi{guild.id}"
                )

    @control("server-language")
    async def choose_language(self, interaction: discord.Interaction) -> None:
        guild_id, code = permissions.managed_server(interaction), entered(interaction)
        if code not in languages.codes():
            raise RefusalError(OUT_OF_DATE)
        await change_language(self._services, guild_id, code)
        await replace(interaction, _screen(code))


def _place_to_greet(guild: discord.Guild) -> discord.TextChannel | None:
    """Where Discord itself greets newcomers, or else the first open channel."""
    for channel in filter(None, [guild.system_channel, *guild.text_channels]):
        is_open = channel.permissions_for(guild.default_role).send_messages
        if channel.permissions_for(guild.me).send_messages and (
            is_open or channel == guild.system_channel
        ):
            return channel
    return None


def _screen(code: str) -> Screen:
    language = languages.load(code)
    names = tuple((languages.load(each).name, each) for each in languages.codes())
    with speaking(language):
        lines = [
            "### 🎲 " + tr("Tumbleword is here"),
            # Translators: **Play** is the label of the button below.
            tr(
                "Find words on a board of letters before your friends do. "
                "Press **Play** for a round, or see `/help`."
            ),
        ]
        # The globe is for whoever cannot read the rest.
        menu = Menu("🌐 " + tr("Server language"), "server-language", names)
        return Screen("\n".join(lines), controls=[play_button(), menu])
