"""The Discord client, put together from the cogs and the services that they need."""

import logging
from functools import cache, partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import discord_internals
from bot.publishing import publish_commands
from bot.settings import Settings, load_settings
from bot.workers import Worker
from cogs.engine import clock, readers
from cogs.engine.live.controls import GameControls
from cogs.engine.live.events import GatewayEvents
from cogs.engine.live.hearing import Connection
from cogs.engine.live.live_games import LiveGames
from cogs.engine.scheduler import Scheduler
from cogs.engine.screens.errors import explain
from cogs.engine.screens.replies import defer_if_slow
from cogs.engine.screens.router import Router
from cogs.engine.sending.pace import Meters, Pacer
from cogs.engine.sending.transport import Transport, watching_discord_py
from cogs.engine.services import Asker, Services
from cogs.features.boggle import jobs
from cogs.features.boggle.buttons import BoggleButtons
from cogs.features.boggle.commands import BoggleCommands
from cogs.features.boggle.kind import BOGGLE
from cogs.features.boggle.tries import TryButtons
from cogs.features.challenges.closing import ChallengeCloser
from cogs.features.challenges.commands import CHALLENGE_KINDS, ChallengeCommands
from cogs.features.daily.commands import DAILY, DailyCommands
from cogs.features.daily.days import Days
from cogs.features.daily.playing_on import PlayingOn
from cogs.features.daily.yesterday import Yesterday
from cogs.features.game_nights.commands import GameNightCommands
from cogs.features.game_nights.nights import Nights
from cogs.features.help.commands import Help
from cogs.features.help.define import Define
from cogs.features.help.welcome import Welcome
from cogs.features.privacy.housekeeping import Housekeeping
from cogs.features.privacy.my_data import MyData
from cogs.features.settings.commands import SettingsCommands
from cogs.features.standings.leaderboard import Leaderboards
from cogs.features.standings.moderation import Moderation
from cogs.features.standings.records import Records
from cogs.features.standings.stats import MemberStats
from cogs.features.wordsearch.buttons import WordSearchButtons
from cogs.features.wordsearch.command import WordSearchCommand
from cogs.features.wordsearch.gridcheck import GridCheck
from cogs.features.wordsearch.queue import PuzzleQueue
from cogs.features.wordsearch.starting import WORD_SEARCH
from data.storage import retention
from data.storage.database import Database

log = logging.getLogger(__name__)


def create_bot(settings: Settings | None = None, *, message_content: bool = True) -> "Tumbleword":
    """The unstarted client, configured from the environment unless given settings."""
    return Tumbleword(settings or load_settings(), message_content=message_content)


class CommandTree(app_commands.CommandTree["Tumbleword"]):
    """A command runs in another task than `on_interaction`, so its reader is set here."""

    async def interaction_check(self, interaction: "discord.Interaction[Tumbleword]") -> bool:
        readers.begin(interaction, self.client.services.server_languages)
        return True


class Tumbleword(commands.AutoShardedBot):
    """Owns the services and the cogs, from setting them up to closing them."""

    def __init__(self, settings: Settings, *, message_content: bool) -> None:
        meters = Meters()
        share = len(settings.shard_ids) / (settings.shard_count or 1) if settings.shard_ids else 1
        pacer = Pacer(meters, share)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=CommandTree,
            intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            http_trace=watching_discord_py(pacer),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            shard_count=settings.shard_count or 1,
            shard_ids=settings.shard_ids,  # type: ignore[arg-type]
        )
        self.tree.error(explain)
        self._settings = settings
        self._router = Router()
        self._dealer = Worker(queue_limit=5000, allowance=3, megabytes=30, background=False)
        self._printer = Worker(queue_limit=160, allowance=20, megabytes=72, background=True)
        self._searcher = Worker(queue_limit=160, allowance=60, megabytes=62, background=True)
        self._printer.make_room_for(self._searcher)
        scheduler = Scheduler()
        clock.start(scheduler.follow_clock)
        self.services = Services(
            self,
            Database(settings.database_path),
            scheduler,
            pacer,
            meters,
            self._dealer,
            self._printer,
            self._searcher,
            cache(lambda shard: Connection(partial(discord_internals.ping, self, shard))),
        )
        self.games = LiveGames(self.services, [BOGGLE, DAILY, *CHALLENGE_KINDS, WORD_SEARCH])
        self._events = GatewayEvents(self.games)
        discord_internals.intercept_events(self, self._events)
        self._transport = Transport(self.http, pacer)

    def feature_cogs(self) -> list[commands.Cog]:
        games = self.games
        days, nights, puzzles = Days(games), Nights(games), PuzzleQueue(self.services)
        return [
            self._events,
            GameControls(games),
            BoggleCommands(games),
            BoggleButtons(games),
            TryButtons(games),
            days,
            DailyCommands(games, days),
            PlayingOn(games),
            Yesterday(games, days),
            closer := ChallengeCloser(games),
            ChallengeCommands(games, closer),
            SettingsCommands(games, days, nights),
            nights,
            GameNightCommands(games, nights),
            Housekeeping(games),
            MyData(games),
            Define(games),
            Help(games),
            Welcome(games),
            Leaderboards(games),
            MemberStats(games),
            Records(games),
            Moderation(games),
            WordSearchCommand(games, puzzles),
            WordSearchButtons(games, puzzles),
            GridCheck(games, puzzles),
        ]

    async def setup_hook(self) -> None:
        await self.services.database.connect()
        await self.services.server_languages.read(self.services.database)
        # A damaged English word list stops the bot here, and not at the first round.
        await self._dealer(Asker(0), jobs.load)
        for cog in self.feature_cogs():
            await self.add_cog(cog)
            self._router.add(cog)
        await self.services.database.write(retention.repair_future_dates, clock.now())
        await self.games.recover()
        if self.services.serves(0):
            await publish_commands(self.tree)

    async def launch_shards(self) -> None:
        # Without a setting this is None, and Discord says how many there should be.
        self.shard_count = self._settings.shard_count  # type: ignore[assignment]
        await super().launch_shards()

    async def close(self) -> None:
        await self.services.scheduler.close()
        await super().close()
        await self._transport.close()
        for worker in (self._dealer, self._printer, self._searcher):
            worker.stop()
        await self.services.database.close()

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        # discord.py sends this for every gateway event, and nothing listens to it.
        if event_name != "socket_event_type":
            super().dispatch(event_name, *args, **kwargs)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        defer_if_slow(interaction)
        readers.begin(interaction, self.services.server_languages)
        await self._router.dispatch(interaction)
