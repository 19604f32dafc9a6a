"""Leaderboards, stats, records and the moderators' corrections."""

from discord.ext import commands

from cogs.services import Services
from cogs.standings.leaderboard import Leaderboards
from cogs.standings.moderation import Moderation
from cogs.standings.records import Records
from cogs.standings.stats import MemberStats


def cogs(services: Services) -> tuple[commands.Cog, ...]:
    database = services.database
    return (
        Leaderboards(database),
        MemberStats(database, services.printer),
        Records(database),
        Moderation(services),
    )
