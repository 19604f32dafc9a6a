"""The base of every feature's cogs."""

from discord.ext import commands

from cogs.engine.live.live_games import LiveGames


class FeatureCog(commands.Cog):
    """Commands, controls or listeners. All reach the rest of the bot by these three names."""

    def __init__(self, games: LiveGames) -> None:
        self._games = games
        self._services = games.services
        self._database = games.services.database
