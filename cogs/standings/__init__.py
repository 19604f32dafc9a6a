"""Leaderboards, stats, records and the moderators' corrections."""

from discord.ext import commands

from cogs.standings.leaderboard import Leaderboards
from cogs.standings.moderation import Moderation
from cogs.standings.records import Records
from cogs.standings.stats import Draw, MemberStats
from data.database import Database


def cogs(database: Database, draw: Draw) -> tuple[commands.Cog, ...]:
    return (
        Leaderboards(database),
        MemberStats(database, draw),
        Records(database),
        Moderation(database),
    )
