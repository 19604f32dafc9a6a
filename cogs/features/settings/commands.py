"""`/settings`."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from cogs.engine import clock, permissions, readers
from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens import text
from cogs.engine.screens.choices import LANGUAGE_CHOICES, choice
from cogs.engine.screens.replies import reply
from cogs.features.boggle.kind import MODE_CHOICES, SIZE_CHOICES
from cogs.features.daily.days import Days
from cogs.features.game_nights.nights import Nights
from cogs.features.settings.language import change_language
from cogs.features.settings.screen import settings_screen
from core.errors import RefusalError
from core.phrases import Markup, phrase, phrase_as, phrase_count, tr
from data.bundled import languages
from data.bundled.cities import zone_picker
from data.storage import servers
from data.storage.servers import ServerSettings
from data.storage.standings.streaks import current_day

MOST_CHANNELS = 25
_BOARD_CHOICES = [
    choice(phrase_as("board", "Text"), "text"),
    choice(phrase("A picture of dice"), "picture"),
]
_DICTIONARY_CHOICES = [
    choice(phrase_as("dictionary", "Full"), "full"),
    choice(phrase("Everyday words"), "everyday"),
]

Change = Callable[[ServerSettings], ServerSettings]
GameChannel = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class SettingsCommands(
    FeatureCog, commands.GroupCog, name="settings", description="Set up this server"
):
    def __init__(self, games: LiveGames, days: Days, nights: Nights) -> None:
        super().__init__(games)
        self._days = days
        self._nights = nights

    @FeatureCog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.forget_deleted_channels(channel.guild)

    @FeatureCog.listener()
    async def on_ready(self) -> None:
        for guild in self._services.client.guilds:
            await self.forget_deleted_channels(guild)

    @FeatureCog.listener("on_guild_available")
    @FeatureCog.listener("on_guild_join")
    async def forget_deleted_channels(self, guild: discord.Guild) -> None:
        """A list of allowed channels that are all deleted would lock every game out."""

        def without_deleted(old: ServerSettings) -> ServerSettings:
            return replace(old, channels=tuple(filter(guild.get_channel, old.channels)))

        settings = await self._database.read(servers.settings, guild.id)
        # During an outage a server has no channels at all.
        if not guild.unavailable and without_deleted(settings) != settings:
            await self._database.write(servers.change_settings, guild.id, without_deleted)

    @app_commands.command()
    async def show(self, interaction: discord.Interaction) -> None:
        """Show this server's settings."""
        guild_id = permissions.managed_server(interaction)
        await reply(
            interaction, settings_screen(await self._database.read(servers.settings, guild_id))
        )

    @app_commands.command()
    @app_commands.describe(language="The language of the boards and of shared messages")
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def language(self, interaction: discord.Interaction, language: str) -> None:
        """Choose the language that this server plays and reads in."""
        guild_id = permissions.managed_server(interaction)
        before = await self._database.read(servers.settings, guild_id)
        after = await change_language(self._services, guild_id, language)
        # A member whose own language is not bundled reads the server's, which has just changed.
        readers.begin(interaction, self._services.server_languages)
        news = tr(
            "Saved. New rounds and shared messages use it from now on, and the daily from its "
            "next day. Private replies follow each member's Discord language."
        )
        await reply(
            interaction, settings_screen(after, news if after != before else tr("Nothing changed."))
        )

    @app_commands.command()
    @app_commands.describe(
        mode="How words score",
        size="Tiles along each side",
        seconds="How long a round lasts",
        board="Show a channel's live board as text, or as a picture of dice",
    )
    @app_commands.choices(mode=MODE_CHOICES, board=_BOARD_CHOICES)
    @app_commands.choices(size=SIZE_CHOICES)
    async def defaults(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        size: int | None = None,
        seconds: Range[int, 30, 600] | None = None,
        board: str | None = None,
    ) -> None:
        """Choose what /boggle start plays when it is given no options."""
        await self._change(
            interaction,
            lambda old: replace(
                old,
                mode=mode or old.mode,
                size=size or old.size,
                seconds=seconds or old.seconds,
                board_picture=board == "picture" if board else old.board_picture,
            ),
        )

    @app_commands.command()
    @app_commands.describe(
        add="Allow games here, and only in the channels that you add",
        remove="Take a channel off the list",
        everywhere="Clear the list, so that games may run in any channel",
    )
    async def channels(
        self,
        interaction: discord.Interaction,
        add: GameChannel | None = None,
        remove: GameChannel | None = None,
        everywhere: bool = False,
    ) -> None:
        """Choose the channels where games may run."""

        def change(old: ServerSettings) -> ServerSettings:
            listed = dict.fromkeys(
                [*(() if everywhere else old.channels), *([add.id] if add else [])]
            )
            if remove and remove.id not in listed:
                raise RefusalError(
                    "{channel} is not on the list. To keep games out of it, `add` the "
                    "channels where they may run.",
                    channel=Markup(remove.mention),
                )
            listed.pop(remove.id if remove else 0, None)
            if len(listed) > MOST_CHANNELS:
                raise RefusalError(
                    phrase_count(
                        "The list holds {count} channel. Remove one first.",
                        "The list holds {count} channels. Remove one first.",
                        MOST_CHANNELS,
                    )
                )
            return replace(old, channels=tuple(listed))

        await self._change(interaction, change)

    @app_commands.command()
    @app_commands.describe(
        zone="Start typing a city, a country or an offset, such as Berlin or UTC+2"
    )
    async def timezone(self, interaction: discord.Interaction, zone: str) -> None:
        """Set the time zone of the daily, game nights and leaderboard periods."""
        guild_id = permissions.managed_server(interaction)
        name = await asyncio.to_thread(lambda: zone_picker().zone_for(zone, clock.now()))
        notes = [tr("Nothing changed.")]
        settings = await self._database.read(servers.settings, guild_id)
        if name != settings.time_zone:
            settings = await self._days.change_zone(guild_id, name)
            today = await self._database.read(current_day, guild_id, clock.now())
            notes = [
                tr("Saved."),
                # Translators: {when} reads like "in 3 hours".
                tr("Today's daily ends {when}.", when=text.countdown(today.closes_at)),
            ]
            if nights := await self._nights.follow_zone(guild_id):
                notes.append(
                    tr("Next game night: {date}.", date=f"<t:{round(nights[0].next_at)}:F>")
                )
        await reply(interaction, settings_screen(settings, " ".join(notes)))

    @timezone.autocomplete("zone")
    async def suggest_zones(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        found = await asyncio.to_thread(lambda: zone_picker().suggestions(typed, clock.now()))
        return [
            Choice(name=label if isinstance(label, str) else label.worded(), value=zone)
            for zone, label in list(found.items())[:25]
        ]

    @app_commands.command()
    @app_commands.describe(
        channel="Where to post it. Leave this out to stop the digest", role="A role to ping with it"
    )
    async def daily(
        self,
        interaction: discord.Interaction,
        channel: discord.TextChannel | None = None,
        role: discord.Role | None = None,
    ) -> None:
        """Post a digest of the daily board each midnight."""
        guild_id = permissions.managed_server(interaction)
        if channel:
            held = channel.permissions_for(channel.guild.me)
            permissions.require_for_bot(held, channel)
            if role and isinstance(interaction.user, discord.Member):
                permissions.require_pingable(role, channel.permissions_for(interaction.user), held)
        elif role:
            raise RefusalError("The role is pinged with the digest, so give its `channel` too.")
        channel_id, role_id = channel.id if channel else None, role.id if role else None
        await self._change(
            interaction, lambda old: replace(old, daily_channel=channel_id, daily_role=role_id)
        )
        self._days.arm(guild_id)

    @app_commands.command()
    @app_commands.describe(
        allow="Words that count here although the dictionary lacks them",
        block="Words that do not count here",
        remove="Words to take off either list",
        rude="Whether rude words score. Slurs never do",
        dictionary="Everyday leaves out rare words, which then score nothing",
        language="Whose lists to change or show (default: the server's language)",
    )
    @app_commands.choices(dictionary=_DICTIONARY_CHOICES, language=LANGUAGE_CHOICES)
    async def words(
        self,
        interaction: discord.Interaction,
        allow: str = "",
        block: str = "",
        remove: str = "",
        rude: bool | None = None,
        dictionary: str | None = None,
        language: str | None = None,
    ) -> None:
        """Change which words count on this server, from the next round."""

        def change(old: ServerSettings) -> ServerSettings:
            code = language or old.language
            words = old.house_words(code).changed(languages.load(code), allow, block, remove)
            return replace(
                old.with_house_words(code, words),
                rude_words_score=old.rude_words_score if rude is None else rude,
                everyday_words=dictionary == "everyday" if dictionary else old.everyday_words,
            )

        await self._change(interaction, change, tr("It applies from the next round."), language)

    async def _change(
        self,
        interaction: discord.Interaction,
        change: Change,
        note: str = "",
        lists_of: str | None = None,
    ) -> None:
        guild_id = permissions.managed_server(interaction)
        before = await self._database.read(servers.settings, guild_id)
        after = await self._database.write(servers.change_settings, guild_id, change)
        news = " ".join([tr("Saved."), note]) if after != before else tr("Nothing changed.")
        await reply(interaction, settings_screen(after, news.strip(), lists_of))
