"""Leaderboards, stats, records and the moderators' corrections."""

from discord.ext import commands

from cogs.services import Worker
from cogs.standings.leaderboard import Leaderboards
from cogs.standings.moderation import Moderation
from cogs.standings.records import Records
from cogs.standings.stats import MemberStats
from data.database import Database


def cogs(database: Database, draw: Worker) -> tuple[commands.Cog, ...]:
    return (
        Leaderboards(database),
        MemberStats(database, draw),
        Records(database),
        Moderation(database, draw),
    )
