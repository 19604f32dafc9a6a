"""Opens each server's day, and closes it with a digest."""

import asyncio
import logging
from functools import partial

from cogs.engine import clock
from cogs.engine.live.live_games import LiveGames
from cogs.engine.sending.channel_sender import RefusedError
from cogs.engine.services import Asker
from cogs.features.boggle import jobs
from cogs.features.boggle.starting import order_for
from cogs.features.boggle.tries import SIZE
from cogs.features.daily import screens
from cogs.features.daily.game import DailyTry
from data.storage import dailies, servers
from data.storage.dailies import Daily
from data.storage.games import Place

log = logging.getLogger(__name__)

# Midnight comes to thousands of servers at once, and live rounds need the dealer too.
TURNS_AT_ONCE = 20


class Days:
    """Owns each server's timer for the turn of the day. A digest is posted once."""

    def __init__(self, games: LiveGames) -> None:
        self._games = games
        self._services = games.services
        self._turning = asyncio.Semaphore(TURNS_AT_ONCE)

    async def today(self, guild_id: int) -> Daily:
        """Dealt from the system's randomness when first needed, so nobody can work it out."""
        database = self._services.database
        daily = await database.read(dailies.latest, guild_id)
        if daily and daily.closes_at > clock.now():
            return daily
        settings = await database.read(servers.settings, guild_id)
        deal = await self._services.dealer(
            Asker(guild_id), jobs.new_deal, order_for(settings, SIZE)
        )
        opened = await database.write(dailies.open_day, guild_id, clock.now(), deal)
        # At once, since yesterday may still be waiting to be closed.
        self.arm(guild_id)
        return opened

    async def arm_all(self) -> None:
        for guild_id, due in await self._services.database.read(dailies.next_turns):
            if self._services.serves(guild_id):
                self.arm(guild_id, due)

    def arm(self, guild_id: int, due: float = 0) -> None:
        self._services.scheduler.at(("daily", guild_id), due, partial(self._turn, guild_id))

    async def _turn(self, guild_id: int) -> None:
        database = self._services.database
        async with self._turning:
            settings = await database.read(servers.settings, guild_id)
            channel_id = self._services.client.get_guild(guild_id) and settings.daily_channel
            ended = await database.read(dailies.latest, guild_id, clock.now())
            if ended and not ended.digested:
                if last_try_closes := self._last_try_closes(ended):
                    self.arm(guild_id, max(last_try_closes, clock.now()) + 1)
                    return
                if channel_id:
                    await self._post_digest(ended, channel_id)
                await database.write(dailies.close_days, ended)
            daily = await (
                self.today(guild_id) if channel_id else database.read(dailies.latest, guild_id)
            )
            if daily and not daily.digested:
                self.arm(guild_id, daily.closes_at)

    def _last_try_closes(self, daily: Daily) -> float:
        """The digest gives the board away, so it waits for tries that began before midnight."""
        games = (live.game for live in self._games.all())
        return max(
            (
                game.play.closes_at
                for game in games
                if game.info.place.guild_id == daily.guild_id
                and isinstance(game, DailyTry)
                and game.day == daily.day
            ),
            default=0,
        )

    async def _post_digest(self, daily: Daily, channel_id: int) -> None:
        screen = await screens.digest(self._services.database, daily)
        try:
            await self._services.sender(Place(daily.guild_id, channel_id)).post_scheduled(
                screen, daily.closes_at
            )
        except RefusedError as error:
            log.warning("Server %d's daily digest was refused: %s", daily.guild_id, error)
