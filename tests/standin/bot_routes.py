"""The routes that take the bot's token. Each answers JSON, or None for 204."""

import math
import time
from urllib.parse import unquote

from discord import Permissions

from tests.standin import limits, payloads, posting
from tests.standin.gateway import REACTIONS_AFTER_MESSAGES, SERVERS_A_SHARD
from tests.standin.world import APPLICATION_ID, BOT, ApiError, snowflake

NONCE_SECONDS = 120


def login(discord, request):
    return payloads.user(BOT)


def application(discord, request):
    return payloads.application(discord.message_content) | discord.application_overrides


def gateway(discord, request):
    left = 1000 - len(discord.gateway.identifies)
    return {
        "url": discord.gateway_url,
        "shards": discord.shards or max(1, math.ceil(len(discord.servers) / SERVERS_A_SHARD)),
        "session_start_limit": {
            "total": 1000,
            "remaining": left,
            "reset_after": 86_400_000,
            "max_concurrency": 1,
        },
    }


def get_commands(discord, request):
    return list(discord.commands.values())


def put_commands(discord, request):
    for command in request.body:
        limits.check_command(command)
        if not discord.user_installs and 1 in (command.get("integration_types") or ()):
            raise ApiError(400, 50035, "Invalid Form Body: integration_types")
    entry_points = {name for name, each in discord.commands.items() if each.get("type") == 4}
    if entry_points - {command["name"] for command in request.body}:
        raise ApiError(400, 50240, "You cannot remove this app's Entry Point command")
    ids = {name: command["id"] for name, command in discord.commands.items()}
    discord.commands = {
        command["name"]: command
        | {
            "id": ids.get(command["name"]) or str(snowflake()),
            "application_id": str(APPLICATION_ID),
            "version": "1",
        }
        for command in request.body
    }
    return get_commands(discord, request)


def get_channel(discord, request):
    return payloads.channel(_channel(request))


def send(discord, request):
    body = request.body
    channel = _channel(request)
    _require(channel, "send_messages_in_threads" if channel.parent else "send_messages")
    _require_for_content(channel, request)
    nonce = str(body.get("nonce") or "")
    limits.check_size("nonce", nonce, 25)
    message = discord.nonces.get(nonce) if body.get("enforce_nonce") else None
    if message is None or time.time() - message.sent_at > NONCE_SECONDS:
        message = posting.post(discord, channel, body, request.files)
        if nonce:
            discord.nonces[nonce] = message
    return payloads.message(message, discord.origin)


def get_message(discord, request):
    _require(_channel(request), "read_message_history")
    return _as_read(discord, _message(request))


def edit(discord, request):
    _require_for_content(_channel(request), request)
    message = posting.edit(discord, _message(request), request.body, request.files)
    return payloads.message(message, discord.origin)


def delete(discord, request):
    message = _message(request)
    posting.check_changeable(message)
    if message.author is not BOT:
        _require(message.channel, "manage_messages")
    posting.remove(discord, message)


def history(discord, request):
    """Newest first, whichever way the pages go."""
    channel, query = _channel(request), request.query
    limit = int(query.get("limit", 50))
    limits.check_size("limit", range(limit), 100, least=1)
    if not Permissions(channel.bot_permissions).read_message_history:
        return []
    ids = sorted(key for key, message in channel.messages.items() if message.public)
    if "after" in query:
        page = [key for key in ids if key > int(query["after"])][:limit]
    else:
        page = [key for key in ids if key < int(query.get("before", 1 << 64))][-limit:]
    return [_as_read(discord, channel.messages[key]) for key in reversed(page)]


def react(discord, request):
    message, emoji = _message(request), unquote(request.path[5])
    channel = message.channel
    _require(channel, "add_reactions", "read_message_history")
    posting.check_changeable(message)
    message.reactions.append((time.time(), emoji))
    event = payloads.in_server(channel) | {
        "user_id": str(BOT.id),
        "channel_id": str(channel.id),
        "message_id": str(message.id),
        "emoji": {"id": None, "name": emoji},
        "burst": False,
        "type": 0,
    }
    intent = posting.messages_intent(channel) << REACTIONS_AFTER_MESSAGES
    discord.gateway.dispatch(channel.server, "MESSAGE_REACTION_ADD", event, intent=intent)


def _as_read(discord, message):
    data = payloads.message(message, discord.origin)
    hidden = not discord.message_content and payloads.needs_content_intent(message)
    return data | {"content": ""} if hidden else data


def _channel(request):
    channel = request.channel
    if channel is None or channel.deleted:
        raise ApiError(404, 10003, "Unknown Channel")
    kicked = channel.server and not channel.server.has_bot
    if kicked or not Permissions(channel.bot_permissions).view_channel:
        raise ApiError(403, 50001, "Missing Access")
    return channel


def _message(request):
    message = _channel(request).messages.get(int(request.path[3]))
    return posting.check_exists(message if message and message.public else None)


def _require(channel, *names):
    granted = Permissions(channel.bot_permissions)
    if not all(getattr(granted, name) for name in names):
        raise ApiError(403, 50013, "Missing Permissions")


def _require_for_content(channel, request):
    if request.body.get("embeds"):
        _require(channel, "embed_links")
    if request.files:
        _require(channel, "attach_files")
