"""Opens each server's day, and closes it with a digest."""

import asyncio
import logging
from dataclasses import replace
from functools import partial

import discord

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import LiveGames
from cogs.engine.sending.channel_sender import RefusedError
from cogs.engine.services import Asker
from cogs.features.boggle import jobs
from cogs.features.boggle.starting import order_for
from cogs.features.boggle.tries import SIZE, hide_blocked
from cogs.features.daily.digest import digest
from cogs.features.daily.game import DailyTry, secret_until
from core.boggle.deal import Deal, DealRequest
from core.phrases import speaking
from data.storage import dailies, servers
from data.storage.dailies import Daily
from data.storage.games import Place
from data.storage.servers import ServerSettings

log = logging.getLogger(__name__)

# Midnight comes to thousands of servers at once, and live rounds need the dealer too.
TURNS_AT_ONCE = 20


class Days(FeatureCog):
    """Owns each server's timer for the turn of the day. A digest is posted once."""

    def __init__(self, games: LiveGames) -> None:
        super().__init__(games)
        self._turning = asyncio.Semaphore(TURNS_AT_ONCE)

    async def today(self, guild_id: int) -> Daily:
        """Dealt from the system's randomness when first needed, so nobody can work it out. It takes
        the server's language then, and keeps it."""
        database = self._database
        daily = await database.read(dailies.latest, guild_id)
        if daily and daily.closes_at > clock.now():
            return daily
        settings = await database.read(servers.settings, guild_id)
        order = order_for(settings, SIZE, settings.language)
        deal = await self._deal(guild_id, order)
        opened = await database.write(dailies.open_day, guild_id, clock.now(), deal)
        # The timer fires at once, since yesterday may still be waiting to be closed.
        self.arm(guild_id)
        return opened

    async def today_as_played(self, guild_id: int) -> Daily:
        """Its words follow the server's lists until the first try. From then on they are fixed,
        so that everyone plays for the same points."""
        daily, database = await self.today(guild_id), self._database
        settings = await database.read(servers.settings, guild_id)
        if not daily.tried:
            order = replace(order_for(settings, SIZE, daily.deal.language), board=daily.deal.board)
            solved = await self._deal(guild_id, order)
            deal = replace(solved, standard=daily.deal.standard)
            if deal != daily.deal and await database.write(dailies.change_untried, daily, deal):
                daily = replace(daily, deal=deal)
        return replace(daily, deal=hide_blocked(daily.deal, settings))

    async def _deal(self, guild_id: int, order: DealRequest) -> Deal:
        return await self._services.dealer(Asker(guild_id), jobs.new_deal, order)

    async def change_zone(self, guild_id: int, time_zone: str) -> ServerSettings:
        # Opening today first fixes its end by the old zone, so that the new one cannot skip it.
        await self.today(guild_id)
        settings = await self._database.write(dailies.change_zone, guild_id, time_zone)
        self.arm(guild_id)
        return settings

    def last_try_ends(self, daily: Daily) -> float:
        """Its words stay secret until then. A try whose ending is held up puts that off."""
        held_up = any(
            isinstance(game := live.game, DailyTry)
            and (game.info.place.guild_id, game.day) == (daily.guild_id, daily.day)
            for live in self._games.all()
        )
        return max(secret_until(daily.closes_at), clock.now() + 1 if held_up else 0)

    @FeatureCog.listener()
    async def on_ready(self) -> None:
        for guild_id, due in await self._database.read(dailies.next_turns):
            if self._services.serves(guild_id):
                self.arm(guild_id, due)

    @FeatureCog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.arm(guild.id)

    def arm(self, guild_id: int, due: float = 0) -> None:
        self._services.scheduler.at(("daily", guild_id), due, partial(self._turn, guild_id))

    async def _turn(self, guild_id: int) -> None:
        database = self._database
        async with self._turning:
            settings = await database.read(servers.settings, guild_id)
            channel_id = self._services.client.get_guild(guild_id) and settings.daily_channel
            ended = await database.read(dailies.latest, guild_id, clock.now())
            if ended and not ended.digested:
                if (over_at := self.last_try_ends(ended)) > clock.now():
                    self.arm(guild_id, over_at)
                    return
                if channel_id:
                    await self._post_digest(ended, channel_id, settings)
                await database.write(dailies.close_days, ended)
            daily = await (
                self.today(guild_id) if channel_id else database.read(dailies.latest, guild_id)
            )
            if daily and not daily.digested:
                self.arm(guild_id, daily.closes_at)

    async def _post_digest(self, daily: Daily, channel_id: int, settings: ServerSettings) -> None:
        guild = self._services.client.get_guild(daily.guild_id)
        if not (guild and guild.get_role(settings.daily_role or 0)):
            settings = replace(settings, daily_role=None)
        with speaking(self._services.server_language(daily.guild_id)):
            screen = await digest(self._database, daily, settings)
        try:
            await self._services.sender(Place(daily.guild_id, channel_id)).post_scheduled(
                screen, secret_until(daily.closes_at)
            )
        except RefusedError as error:
            log.warning("Server %d's daily digest was refused: %s", daily.guild_id, error)
