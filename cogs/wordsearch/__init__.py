"""Word searches in Discord."""

from functools import partial

from discord.ext import commands

from cogs.host.host import Host
from cogs.wordsearch.buttons import WordSearchButtons
from cogs.wordsearch.command import WordSearchCommand
from cogs.wordsearch.game import WordSearchGame
from cogs.wordsearch.gridcheck import GridCheck
from cogs.wordsearch.starting import KIND
from cogs.wordsearch.workshop import Workshop


def cogs(host: Host) -> tuple[commands.Cog, ...]:
    workshop = Workshop(host.services)
    host.kinds[KIND] = partial(WordSearchGame, workshop)
    return WordSearchCommand(workshop), WordSearchButtons(host, workshop), GridCheck(workshop)
