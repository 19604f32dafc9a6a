"""The bot's messages as they are posted, changed and removed, by whichever route."""

import time

from tests.standin import limits, payloads
from tests.standin.gateway import DIRECT_MESSAGES, GUILD_MESSAGES
from tests.standin.world import BOT, EPHEMERAL, LOADING, ApiError, Message, snowflake


def messages_intent(channel):
    return GUILD_MESSAGES if channel.server else DIRECT_MESSAGES


def announce(discord, event, message):
    """Discord tells a bot of its own posts and edits too, and the bot pays to parse them."""
    if message.public:
        discord.gateway.dispatch(
            message.channel.server,
            event,
            payloads.message_event(message, discord.origin),
            intent=messages_intent(message.channel),
            needs_content=payloads.needs_content_intent(message),
        )


def post(discord, channel, body, files=(), interaction=None):
    flags = body.get("flags") or 0
    message = Message(snowflake(), channel, BOT, flags=flags, interaction=interaction)
    if channel.locked:
        raise ApiError(403, 160005, "Thread is locked")
    if not flags & LOADING:
        _write(discord, message, body, files)
    if channel.archived and not flags & EPHEMERAL:
        channel.archived = False
        discord.gateway.dispatch(channel.server, "THREAD_UPDATE", payloads.channel(channel))
    channel.messages[message.id] = message
    announce(discord, "MESSAGE_CREATE", message)
    return message


def edit(discord, message, body, files=()):
    check_changeable(message)
    if message.author is not BOT:
        raise ApiError(403, 50005, "Cannot edit a message authored by another user")
    _write(discord, message, body, files)
    message.flags &= ~LOADING
    message.edited_at = time.time()
    announce(discord, "MESSAGE_UPDATE", message)
    return message


def remove(discord, message):
    channel, was_public = message.channel, message.public
    message.deleted = True
    if was_public:
        data = {"id": str(message.id), "channel_id": str(channel.id)} | payloads.in_server(channel)
        intent = messages_intent(channel)
        discord.gateway.dispatch(channel.server, "MESSAGE_DELETE", data, intent=intent)


def check_exists(message):
    if message is None or message.deleted:
        raise ApiError(404, 10008, "Unknown Message")
    return message


def check_changeable(message):
    if check_exists(message).channel.archived:
        raise ApiError(400, 50083, "Thread is archived")


def _write(discord, message, body, files):
    content = body.get("content", message.content) or ""
    embeds = body.get("embeds", message.embeds) or ()
    components = body.get("components", message.components) or ()
    kept = message.files
    if body.get("attachments") is not None:
        named = {int(attachment["id"]) for attachment in body["attachments"]}
        kept = [upload for upload in kept if upload.id in named]
    files = [*kept, *files]
    limits.check_message(content, embeds, components, files)
    message.content, message.embeds = content, embeds
    message.components, message.files = components, files
    message.versions.append((time.time(), message.text))
    discord.uploads.update((upload.id, upload) for upload in files)
