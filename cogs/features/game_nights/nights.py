"""Reminds a channel of its game night, and starts the match."""

import logging
from dataclasses import replace
from functools import partial

import discord

from cogs.engine import clock, permissions
from cogs.engine.live.live_games import ChannelBusyError, LiveGames
from cogs.engine.screens import text
from cogs.engine.screens.screen import Screen
from cogs.engine.sending.channel_sender import RefusedError
from cogs.features.boggle import starting
from core.boggle.match import RoundOptions
from core.errors import RefusalError
from core.moves import NOBODY
from data.storage import game_nights, servers
from data.storage.game_nights import GameNight
from data.storage.games import NewGame
from data.storage.servers import ServerSettings

log = logging.getLogger(__name__)

REMINDER_SECONDS = 600
# After an outage, or behind another game, it starts up to this late. Then it skips the week.
LATEST_START_SECONDS = 1800
BUSY_RETRY_SECONDS = 20


class Nights:
    """Owns each game night's timer. A night is reminded of once and started once."""

    def __init__(self, games: LiveGames) -> None:
        self._games = games
        self._services = games.services

    async def arm_all(self) -> None:
        for night in await self._services.database.read(game_nights.everywhere):
            if self._services.serves(night.guild_id):
                self.arm(night)

    def arm(self, night: GameNight, due: float | None = None) -> None:
        due = due or night.next_at - (0 if night.reminded else REMINDER_SECONDS)
        job = partial(self._step, night.id)
        self._services.scheduler.at(("game night", night.id), due, job)

    async def follow_zone(self, guild_id: int) -> None:
        database = self._services.database
        for night in await database.read(game_nights.of_server, guild_id):
            await database.write(game_nights.move_on, night, clock.now())
            await self._arm_again(night.id)

    async def _arm_again(self, night_id: int | None) -> None:
        if night := await self._services.database.read(game_nights.get, night_id):
            self.arm(night)

    async def _step(self, night_id: int | None) -> None:
        database = self._services.database
        night = await database.read(game_nights.get, night_id)
        if night is None:
            return
        now = clock.now()
        missed = now > night.next_at + LATEST_START_SECONDS
        guild = self._services.client.get_guild(night.guild_id)
        if guild and guild.unavailable and not missed:
            self.arm(night, now + BUSY_RETRY_SECONDS)
            return
        if missed or not await self._may_run(night, guild):
            await database.write(game_nights.move_on, night, max(now, night.next_at))
        elif now >= night.next_at:
            try:
                await self._games.start_unattended(night.place, partial(self._first_round, night))
            except ChannelBusyError:
                self.arm(night, now + BUSY_RETRY_SECONDS)
                return
        elif not night.reminded and now >= night.next_at - REMINDER_SECONDS:
            await self._remind(night)
            await database.write(game_nights.mark_reminded, night)
        await self._arm_again(night.id)

    async def _may_run(self, night: GameNight, guild: discord.Guild | None) -> bool:
        """Since it was scheduled, its channel may have gone, or been closed to games or the bot."""
        channel = guild and guild.get_channel(night.channel_id)
        if not guild or not channel:
            return False
        settings = await self._services.database.read(servers.settings, night.guild_id)
        try:
            permissions.require_game_channel(settings, channel)
            permissions.require_for_bot(channel.permissions_for(guild.me), channel)
        except RefusalError as refusal:
            log.warning("Game night %s skips this week: %s", night.id, refusal)
            return False
        return True

    async def _first_round(self, night: GameNight, settings: ServerSettings) -> NewGame:
        options = RoundOptions(mode=night.mode, rounds=night.rounds)
        new = await starting.new_round(self._services, options, night.place, NOBODY, settings)
        # With the game, so that no crash starts it twice or skips it.
        return replace(new, alongside=lambda db, _: game_nights.move_on(db, night, night.next_at))

    async def _remind(self, night: GameNight) -> None:
        roles = [discord.Object(night.role_id)] if night.role_id else []
        ping = f" <@&{night.role_id}>" if night.role_id else ""
        screen = Screen(
            f"🎲 **Game night** starts here {text.countdown(night.next_at)}: "
            f"{text.count(night.rounds, 'round')} of Boggle.{ping}"
        )
        try:
            await self._services.sender(night.place).post_scheduled(
                screen,
                night.next_at - REMINDER_SECONDS,
                allowed_mentions=discord.AllowedMentions(everyone=False, users=False, roles=roles),
            )
        except RefusedError as error:
            log.warning("Game night %s's reminder was refused: %s", night.id, error)
