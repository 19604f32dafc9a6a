"""What can keep a game night from being held."""

from enum import StrEnum

import discord

from cogs.engine import permissions
from core.errors import RefusalError
from core.phrases import phrase_as
from data.storage.servers import ServerSettings


class Obstacle(StrEnum):
    NO_CHANNEL = "no channel"
    CLOSED = "closed"
    NO_PERMISSION = "no permission"
    BUSY = "busy"
    OFFLINE = "offline"


REASONS = {
    Obstacle.NO_CHANNEL: phrase_as(
        "game night", "Its channel was deleted. Cancel it and schedule another."
    ),
    Obstacle.CLOSED: phrase_as(
        "game night", "Its channel is closed to games. See `/settings channels`."
    ),
    Obstacle.NO_PERMISSION: phrase_as(
        "game night", "I lack a permission in its channel. `/boggle start` there names it."
    ),
    Obstacle.BUSY: phrase_as("game night", "Another game kept its channel busy for half an hour."),
    Obstacle.OFFLINE: phrase_as("game night", "I was offline."),
}


def obstacle_in(guild: discord.Guild, channel_id: int, settings: ServerSettings) -> Obstacle | None:
    """What would stop a game in that channel until a moderator does something about it."""
    channel = guild.get_channel(channel_id)
    if channel is None:
        return Obstacle.NO_CHANNEL
    if settings.channels and channel_id not in settings.channels:
        return Obstacle.CLOSED
    try:
        permissions.require_for_bot(channel.permissions_for(guild.me), channel)
    except RefusalError:
        return Obstacle.NO_PERMISSION
    return None


def place_for_notice(
    guild: discord.Guild, channel_id: int, settings: ServerSettings
) -> discord.TextChannel | None:
    """The night's own channel if games may run there, or else one that the server reads."""
    own = channel_id if obstacle_in(guild, channel_id, settings) is None else None
    ids = own, *settings.channels, settings.daily_channel
    channels = [guild.get_channel(each) for each in ids if each]
    for channel in *channels, guild.public_updates_channel, guild.system_channel:
        if isinstance(channel, discord.TextChannel):
            held = channel.permissions_for(guild.me)
            if held.view_channel and held.send_messages:
                return channel
    return None
