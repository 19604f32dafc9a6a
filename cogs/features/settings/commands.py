"""`/settings`."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range
from discord.ext import commands

from cogs.engine import clock, permissions
from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens import text
from cogs.engine.screens.replies import reply
from cogs.engine.screens.screen import Card, Screen, Upload
from cogs.features.boggle.kind import MODE_CHOICES, SIZE_CHOICES
from cogs.features.daily.days import Days
from cogs.features.game_nights.nights import Nights
from core.boggle.house_words import changed_lists
from core.boggle.modes import MODES
from core.boggle.sizes import SIZES
from core.errors import RefusalError
from core.phrases import Markup
from core.time_zones import zone_name
from data.bundled import languages
from data.bundled.cities import zone_picker
from data.storage import servers
from data.storage.servers import ServerSettings
from data.storage.standings.streaks import current_day

MOST_CHANNELS = 25
_LIST_ROOM = 900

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
        await reply(interaction, _screen(await self._database.read(servers.settings, guild_id)))

    @app_commands.command()
    @app_commands.describe(
        mode="How words score",
        size="Tiles along each side",
        seconds="How long a round lasts",
        board="Show a channel's live board as text, or as a picture of dice",
    )
    @app_commands.choices(mode=MODE_CHOICES)
    @app_commands.choices(size=SIZE_CHOICES)
    async def defaults(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        size: int | None = None,
        seconds: Range[int, 30, 600] | None = None,
        board: Literal["text", "picture"] | None = None,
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
                    "The list holds {most} channels. Remove one first.", most=MOST_CHANNELS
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
        notes = ["Nothing changed."]
        settings = await self._database.read(servers.settings, guild_id)
        if name != settings.time_zone:
            settings = await self._days.change_zone(guild_id, name)
            today = await self._database.read(current_day, guild_id, clock.now())
            notes = [f"Saved. Today's daily ends {text.countdown(today.closes_at)}."]
            if nights := await self._nights.follow_zone(guild_id):
                notes.append(f"Next game night: <t:{round(nights[0].next_at)}:F>.")
        await reply(interaction, _screen(settings, " ".join(notes)))

    @timezone.autocomplete("zone")
    async def suggest_zones(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        found = await asyncio.to_thread(lambda: zone_picker().suggestions(typed, clock.now()))
        return [Choice(name=label, value=zone) for zone, label in list(found.items())[:25]]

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
    )
    async def words(
        self,
        interaction: discord.Interaction,
        allow: str = "",
        block: str = "",
        remove: str = "",
        rude: bool | None = None,
        dictionary: Literal["full", "everyday"] | None = None,
    ) -> None:
        """Change which words count on this server, from the next round."""

        def change(old: ServerSettings) -> ServerSettings:
            allowed, blocked = changed_lists(
                old.allowed_words,
                old.blocked_words,
                allow,
                block,
                remove,
                languages.load().lexicon.slurs,
            )
            scores = old.rude_words_score if rude is None else rude
            return replace(
                old,
                allowed_words=allowed,
                blocked_words=blocked,
                rude_words_score=scores,
                everyday_words=dictionary == "everyday" if dictionary else old.everyday_words,
            )

        await self._change(interaction, change, "It applies from the next round.")

    async def _change(
        self, interaction: discord.Interaction, change: Change, note: str = ""
    ) -> None:
        guild_id = permissions.managed_server(interaction)
        before = await self._database.read(servers.settings, guild_id)
        after = await self._database.write(servers.change_settings, guild_id, change)
        news = f"Saved. {note}" if after != before else "Nothing changed."
        await reply(interaction, _screen(after, news.strip()))


def _screen(settings: ServerSettings, news: str = "") -> Screen:
    seconds = text.duration(settings.seconds or SIZES[settings.size].seconds)
    ping = f" · pings <@&{settings.daily_role}>" if settings.daily_role else ""
    lists = {"Allowed words": settings.allowed_words, "Blocked words": settings.blocked_words}
    fields = {
        "Defaults": f"{MODES[settings.mode].title} · {settings.size}×{settings.size} · {seconds}",
        "Board": "A picture of dice" if settings.board_picture else "Text",
        "Channels": " ".join(f"<#{each}>" for each in settings.channels) or "Games run everywhere",
        "Time zone": text.plain(zone_name(settings.time_zone)),
        "Daily digest": f"<#{settings.daily_channel}>{ping}" if settings.daily_channel else "Off",
        "Dictionary": "Everyday words" if settings.everyday_words else "Full",
        "Rude words": "Score, but I never suggest them"
        if settings.rude_words_score
        else "Don't score",
        **{name: text.fitting(words, _LIST_ROOM, ", ") for name, words in lists.items() if words},
    }
    embed = Card("Settings")
    for name, value in fields.items():
        embed.add(name, value)
    uploads = [
        Upload(f"{name.lower().replace(' ', '-')}.txt", "\n".join(listed).encode())
        for name, listed in lists.items()
        if len(", ".join(listed)) > _LIST_ROOM
    ]
    return Screen(news, embed, uploads=uploads)
