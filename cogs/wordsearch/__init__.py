"""Word searches in Discord."""

from discord.ext import commands

from cogs.host.host import Host


def cogs(host: Host) -> tuple[commands.Cog, ...]:
    return ()
