"""What the bot needs in a channel, and what members need for a command."""

import discord

from cogs.engine.services import place_of
from core.errors import RefusalError
from core.phrases import Markup, phrase, phrase_as
from data.storage.servers import ServerSettings

_NAMES = {
    "view_channel": phrase_as("permission", "View Channel"),
    "send_messages": phrase_as("permission", "Send Messages"),
    "send_messages_in_threads": phrase_as("permission", "Send Messages in Threads"),
    "embed_links": phrase_as("permission", "Embed Links"),
    "attach_files": phrase_as("permission", "Attach Files"),
    "add_reactions": phrase_as("permission", "Add Reactions"),
    "read_message_history": phrase_as("permission", "Read Message History"),
}
INVITE_PERMISSIONS = discord.Permissions(**dict.fromkeys(_NAMES, True))


def require_for_bot(held: discord.Permissions, channel: object, *, files: bool = False) -> None:
    """Refuse, naming each permission that a game in this channel lacks."""
    unused = {
        "send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"
    }
    if not files:
        unused.add("attach_files")
    # A voice channel's chat has no history for someone who may not connect to it.
    voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    missing = [
        f"**{name.worded()}**"
        for flag, name in (
            _NAMES | ({"connect": phrase_as("permission", "Connect")} if voice else {})
        ).items()
        if flag not in unused and not getattr(held, flag)
    ]
    if missing and not held.administrator:
        raise RefusalError(
            "I need {missing} in that channel. "
            "A moderator can allow it under Edit Channel → Permissions.",
            missing=Markup(", ".join(missing)),
        )


def require_member_may_post(interaction: discord.Interaction) -> None:
    """Anyone who sees a button can press it, even where they may not write."""
    held, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    may_post = held.send_messages_in_threads if in_thread else held.send_messages
    if interaction.guild_id and not (may_post or held.administrator):
        raise RefusalError("You can't post in this channel. Try again in one where you can.")


def require_game_channel(settings: ServerSettings, channel: object) -> None:
    """A thread goes by the channel that it is in."""
    ids = {getattr(channel, "id", None), getattr(channel, "parent_id", None)}
    if settings.channels and ids.isdisjoint(settings.channels):
        places = ", ".join(f"<#{channel_id}>" for channel_id in settings.channels)
        raise RefusalError(
            "This server plays its games in {places}. Start it there.", places=Markup(places)
        )


def require_pingable(
    role: discord.Role, asker: discord.Permissions, bot: discord.Permissions
) -> None:
    if role.is_default():
        raise RefusalError("I don't ping everyone. Pick a role that players can opt in to.")
    fix = phrase(
        "Switch on **Allow anyone to mention this role** in its settings, or pick another."
    )
    mention = Markup(role.mention)
    for held, refusal in (
        (asker, phrase("You may not mention {role}. {fix}", role=mention, fix=fix)),
        (bot, phrase("I may not mention {role}. {fix}", role=mention, fix=fix)),
    ):
        if not (role.mentionable or held.mention_everyone or held.administrator):
            raise RefusalError(refusal)


def is_manager(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def is_moderator(interaction: discord.Interaction) -> bool:
    return is_manager(interaction) or interaction.permissions.manage_messages


def managed_server(interaction: discord.Interaction) -> int:
    """The server's id, for a manager. A server can open any command to anyone, so each checks."""
    if not is_manager(interaction):
        raise RefusalError("That takes the **Manage Server** permission. Ask a moderator.")
    return place_of(interaction).guild_id
