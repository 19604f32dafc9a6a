"""`/gamenight`."""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from cogs.engine import clock, permissions
from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens import text
from cogs.engine.screens.replies import reply, show
from cogs.engine.screens.router import control, entered
from cogs.engine.screens.screen import Card, Menu, Screen
from cogs.features.boggle.kind import MODE_CHOICES, TEAM_CHOICES
from cogs.features.boggle.starting import mode_for
from cogs.features.game_nights.nights import REMINDER_SECONDS, Nights
from cogs.features.game_nights.obstacles import REASONS, Obstacle
from cogs.features.game_nights.weekdays import DAY_CHOICES, weekly
from core.boggle.match import RoundOptions
from core.boggle.modes import MODES
from core.boggle.round import Rules
from core.errors import RefusalError
from core.phrases import tr, tr_as, tr_count
from core.schedule import WEEKDAYS, minute_of_day
from core.time_zones import zone_name
from data.bundled import languages
from data.storage import game_nights, servers
from data.storage.game_nights import GameNight


@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
class GameNightCommands(
    FeatureCog, commands.GroupCog, name="gamenight", description="Weekly matches"
):
    def __init__(self, games: LiveGames, nights: Nights) -> None:
        super().__init__(games)
        self._nights = nights

    @app_commands.command()
    @app_commands.describe(
        day="The day of the week",
        time="In the server's time zone, like 19:30 or 7:30pm",
        channel="Where to play (default: here)",
        rounds="How many rounds (default: 3)",
        mode="How words score (default: the server's)",
        teams="Put players in even teams as they join",
        role="A role to ping with the reminder",
    )
    @app_commands.choices(day=DAY_CHOICES, mode=MODE_CHOICES)
    @app_commands.choices(teams=TEAM_CHOICES)
    async def schedule(
        self,
        interaction: discord.Interaction,
        day: str,
        time: Range[str, 1, 40],
        channel: discord.TextChannel | None = None,
        rounds: Range[int, 1, 10] = 3,
        mode: str | None = None,
        teams: int = 0,
        role: discord.Role | None = None,
    ) -> None:
        """Hold a match at the same time every week."""
        guild_id = permissions.managed_server(interaction)
        # Options that clash are refused now, and not on the night.
        Rules(mode or "race", teams=teams)
        place = channel or interaction.channel
        if isinstance(place, discord.Thread):
            raise RefusalError("A thread would be archived between weeks. Give a `channel`.")
        held = channel.permissions_for(channel.guild.me) if channel else interaction.app_permissions
        permissions.require_for_bot(held, place)
        if role:
            asker = interaction.permissions
            if channel and isinstance(interaction.user, discord.Member):
                asker = channel.permissions_for(interaction.user)
            permissions.require_pingable(role, asker, held)
        night = GameNight(
            guild_id,
            place.id if place else 0,
            WEEKDAYS.index(day.capitalize()),
            minute_of_day(time, [languages.load(code) for code in languages.codes()]),
            rounds,
            mode,
            role.id if role else None,
            teams,
        )
        permissions.require_game_channel(
            await self._database.read(servers.settings, guild_id), place
        )
        self._nights.arm(await self._database.write(game_nights.add, night, clock.now()))
        screen = await self._listing(guild_id, tr_as("game night", "Scheduled."))
        await reply(interaction, screen)

    @app_commands.command(name="list")
    async def list_nights(self, interaction: discord.Interaction) -> None:
        """Show this server's game nights."""
        await reply(interaction, await self._listing(permissions.managed_server(interaction)))

    @app_commands.command()
    async def cancel(self, interaction: discord.Interaction) -> None:
        """Pick a game night to cancel."""
        guild_id = permissions.managed_server(interaction)
        await reply(interaction, await self._listing(guild_id, cancelling=True))

    @control("cancel-night")
    async def pick_to_cancel(self, interaction: discord.Interaction) -> None:
        guild_id = permissions.managed_server(interaction)
        await self._database.write(game_nights.cancel, guild_id, int(entered(interaction)))
        screen = await self._listing(guild_id, tr_as("game night", "Cancelled."))
        await show(interaction, screen)

    async def _listing(self, guild_id: int, news: str = "", *, cancelling: bool = False) -> Screen:
        nights = await self._database.read(game_nights.of_server, guild_id)
        if not nights:
            none = tr("No game nights are set. Add one with `/gamenight schedule`.")
            return Screen(f"{news} {none}".strip())
        settings = await self._database.read(servers.settings, guild_id)
        embed = Card(tr("Game nights"))
        for number, night in enumerate(nights, 1):
            mode = mode_for(RoundOptions(night.mode, teams=night.teams), settings)
            details = [
                f"<#{night.channel_id}>",
                tr_count("{count:,} round", "{count:,} rounds", night.rounds),
                MODES[mode].title.worded(),
                *(
                    [tr_count("{count:,} team", "{count:,} teams", night.teams)]
                    if night.teams
                    else []
                ),
                *([f"<@&{night.role_id}>"] if night.role_id else []),
            ]
            obstacle = self._nights.obstacle(night, settings)
            value = "\n".join([" · ".join(details), *_outlook(night, obstacle)])
            embed.add(_label(number, night), value)
        # Translators: {duration} reads like "10 min".
        footer = tr(
            "Time zone: {zone} (/settings timezone). A reminder comes {duration} before.",
            zone=zone_name(settings.time_zone),
            duration=text.duration(REMINDER_SECONDS),
        )
        embed.set_footer(text=footer)
        options = tuple((_label(n, night), str(night.id)) for n, night in enumerate(nights, 1))
        menu = Menu(tr_as("game night", "Cancel which?"), "cancel-night", options)
        return Screen(news, embed, [menu] if cancelling else [])


def _outlook(night: GameNight, obstacle: Obstacle | None) -> list[str]:
    if obstacle:
        return [
            "⚠️ "
            + tr_as("game night", "**Paused.** {reason}", reason=text.worded(REASONS[obstacle]))
        ]
    lines = [tr_as("game night", "Next: {date}", date=f"<t:{round(night.next_at)}:F>")]
    if night.skipped:
        date, reason = (
            f"<t:{round(night.last_at)}:D>",
            text.worded(REASONS[Obstacle(night.skipped)]),
        )
        lines.append(tr_as("game night", "Skipped {date}: {reason}", date=date, reason=reason))
    return lines


def _label(number: int, night: GameNight) -> str:
    return f"#{number} · {weekly(night.weekday, night.minute)}"
