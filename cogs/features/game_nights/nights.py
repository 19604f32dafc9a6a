"""Reminds a channel of its game night, and starts the match."""

import logging
from dataclasses import replace
from functools import partial

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import ChannelBusyError
from cogs.engine.screens import text
from cogs.engine.screens.screen import Screen
from cogs.engine.sending.channel_sender import RefusedError
from cogs.features.boggle import starting
from cogs.features.game_nights.obstacles import REASONS, Obstacle, obstacle_in, place_for_notice
from core.boggle.match import RoundOptions
from core.moves import NOBODY
from core.phrases import speak, tr, tr_count
from data.storage import game_nights, servers
from data.storage.game_nights import GameNight
from data.storage.games import NewGame, Place
from data.storage.servers import ServerSettings

log = logging.getLogger(__name__)

REMINDER_SECONDS = 600
# After an outage, or behind another game, it starts up to this late. Then it skips the week.
LATEST_START_SECONDS = 1800
BUSY_RETRY_SECONDS = 20
WEEK_SECONDS = 7 * 86_400


class Nights(FeatureCog):
    """Owns each game night's timer. A week is held once, or skipped with its reason stored."""

    @FeatureCog.listener()
    async def on_ready(self) -> None:
        for night in await self._database.read(game_nights.everywhere):
            if self._services.serves(night.guild_id):
                self.arm(night)

    def arm(self, night: GameNight, due: float | None = None, *, busy: bool = False) -> None:
        due = due or night.next_at - (0 if night.reminded else REMINDER_SECONDS)
        job = partial(self._step, night.id, busy=busy)
        self._services.scheduler.at(("game night", night.id), due, job)

    async def follow_zone(self, guild_id: int) -> list[GameNight]:
        """The server's nights after a change of time zone, soonest first."""
        nights = await self._database.write(game_nights.follow_zone, guild_id, clock.now())
        for night in nights:
            self.arm(night)
        return nights

    def obstacle(self, night: GameNight, settings: ServerSettings) -> Obstacle | None:
        guild = self._services.client.get_guild(night.guild_id)
        return obstacle_in(guild, night.channel_id, settings) if guild else Obstacle.OFFLINE

    async def _step(self, night_id: int | None, *, busy: bool) -> None:
        night = await self._database.read(game_nights.get, night_id)
        if night is None:
            return
        speak(self._services.server_language(night.guild_id))
        now = clock.now()
        missed = now > night.next_at + LATEST_START_SECONDS
        guild = self._services.client.get_guild(night.guild_id)
        if guild and guild.unavailable and not missed:
            self.arm(night, now + BUSY_RETRY_SECONDS)
            return
        settings = await self._database.read(servers.settings, night.guild_id)
        late = (Obstacle.BUSY if busy else Obstacle.OFFLINE) if missed else None
        if obstacle := late or self.obstacle(night, settings):
            await self._skip(night, obstacle, settings)
        elif now >= night.next_at:
            try:
                await self._games.start_unattended(night.place, partial(self._first_round, night))
            except ChannelBusyError:
                self.arm(night, now + BUSY_RETRY_SECONDS, busy=True)
                return
        elif not night.reminded and now >= night.next_at - REMINDER_SECONDS:
            await self._remind(night)
            await self._database.write(game_nights.mark_reminded, night)
        if night := await self._database.read(game_nights.get, night_id):
            self.arm(night)

    async def _skip(self, night: GameNight, obstacle: Obstacle, settings: ServerSettings) -> None:
        """Say why, unless that is old news: the same lasting cause, or a night long past."""
        now = clock.now()
        if now > night.next_at + WEEK_SECONDS:
            await self._database.write(game_nights.move_on, night, now)
            return
        log.warning("Game night %s skips this week: %s", night.id, obstacle)
        guild = self._services.client.get_guild(night.guild_id)
        place = guild and place_for_notice(guild, night.channel_id, settings)
        # Whoever came while the bot was offline has gone. /gamenight list says what happened.
        if place and (
            obstacle is Obstacle.BUSY or obstacle not in {night.skipped, Obstacle.OFFLINE}
        ):
            notice = tr(
                "The game night of {date} is skipped. {reason}",
                date=f"<t:{round(night.next_at)}:F>",
                reason=text.worded(REASONS[obstacle]),
            )
            await self._post(night, place.id, Screen(f"🎲 {notice}"), now - REMINDER_SECONDS)
        await self._database.write(game_nights.end_week, night, now, obstacle)

    async def _first_round(self, night: GameNight, settings: ServerSettings) -> NewGame:
        options = RoundOptions(mode=night.mode, rounds=night.rounds, teams=night.teams)
        new = await starting.new_round(self._services, options, night.place, NOBODY, settings)
        # The week is ended in the game's transaction, so no crash starts it twice or skips it.
        return replace(new, alongside=lambda db, _: game_nights.end_week(db, night, night.next_at))

    async def _remind(self, night: GameNight) -> None:
        ping = f" <@&{night.role_id}>" if night.role_id else ""
        # Translators: {when} reads like "in 10 minutes".
        reminder = tr_count(
            "**Game night** starts here {when}: {count:,} round of Boggle.",
            "**Game night** starts here {when}: {count:,} rounds of Boggle.",
            night.rounds,
            when=text.countdown(night.next_at),
        )
        screen = Screen(f"🎲 {reminder}{ping}", pings_role=night.role_id)
        await self._post(night, night.channel_id, screen, night.next_at - REMINDER_SECONDS)

    async def _post(self, night: GameNight, channel_id: int, screen: Screen, due: float) -> None:
        try:
            await self._services.sender(Place(night.guild_id, channel_id)).post_scheduled(
                screen, due
            )
        except RefusedError as error:
            log.warning("A post about game night %s was refused: %s", night.id, error)
