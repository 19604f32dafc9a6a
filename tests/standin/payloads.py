"""The world as Discord's JSON."""

from datetime import UTC, datetime
from functools import cache
from urllib.parse import quote

from discord import Permissions

from tests.standin.world import APPLICATION_ID, BOT, EVERYONE

LONG_AGO = "2020-01-01T00:00:00+00:00"
MEMBER = {"roles": [], "joined_at": LONG_AGO, "flags": 0, "deaf": False, "mute": False}
MODERATOR = EVERYONE | Permissions(manage_guild=True, manage_messages=True).value
MESSAGE_CONTENT_LIMITED = 1 << 19


def iso(at):
    return datetime.fromtimestamp(at, UTC).isoformat()


@cache
def user(person):
    return {
        "id": str(person.id),
        "username": person.name.lower(),
        "global_name": person.name,
        "discriminator": "0",
        "avatar": None,
        "bot": person.bot,
    }


def application(message_content):
    return {
        "id": str(APPLICATION_ID),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(BOT) | {"id": "1", "username": "owner", "bot": False},
        "verify_key": "",
        "flags": MESSAGE_CONTENT_LIMITED if message_content else 0,
    }


def channel(room):
    if room.server is None:
        return {"id": str(room.id), "type": 1, "recipients": [user(room.recipient)]}
    shared = {"id": str(room.id), "guild_id": str(room.server.id), "name": "games"}
    if room.parent is None:
        overwrite = {"id": str(BOT.id), "type": 1, "allow": "0", "deny": str(room.denied)}
        overwrites = [overwrite] if room.denied else []
        return shared | {"type": 0, "position": 0, "permission_overwrites": overwrites}
    return shared | {
        "type": 11,
        "parent_id": str(room.parent.id),
        "owner_id": "1",
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": room.archived,
            "locked": room.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": LONG_AGO,
        },
    }


def guild(server):
    rooms = [room for room in server.channels if not room.deleted and not room.archived]
    return {
        "id": str(server.id),
        "name": "Game night",
        "owner_id": "1",
        "member_count": 30,
        "preferred_locale": "en-US",
        "joined_at": LONG_AGO,
        "system_channel_id": str(server.channels[0].id),
        "roles": [{"id": str(server.id), "name": "@everyone", "permissions": str(EVERYONE)}],
        "members": [MEMBER | {"user": user(BOT)}],
        "channels": [channel(room) for room in rooms if room.parent is None],
        "threads": [channel(room) for room in rooms if room.parent is not None],
    }


def attachment(upload, origin):
    url = f"{origin}/attachments/{upload.id}/{quote(upload.name)}"
    return {
        "id": str(upload.id),
        "filename": upload.name,
        "size": len(upload.data),
        "url": url,
        "proxy_url": url,
    }


def message(post, origin):
    """As REST gives it: with no server id, and so with no nickname."""
    data = {
        "id": str(post.id),
        "channel_id": str(post.channel.id),
        "type": 0,
        "author": user(post.author),
        "content": post.content,
        "embeds": post.embeds,
        "components": post.components,
        "attachments": [attachment(upload, origin) for upload in post.files],
        "flags": post.flags,
        "timestamp": iso(post.sent_at),
        "edited_timestamp": post.edited_at and iso(post.edited_at),
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
    }
    if post.reactions:
        emojis = dict.fromkeys(emoji for _, emoji in post.reactions)
        data["reactions"] = [
            {"emoji": {"id": None, "name": emoji}, "count": 1, "me": True} for emoji in emojis
        ]
    if cause := post.interaction:
        data["webhook_id"] = data["application_id"] = str(APPLICATION_ID)
        data["interaction_metadata"] = {
            "id": str(cause.id),
            "type": cause.type,
            "user": user(cause.user),
            "authorizing_integration_owners": {},
        }
    return data


def needs_content_intent(post):
    return post.channel.server and post.author is not BOT and f"<@{BOT.id}>" not in post.content


def in_server(room):
    return {"guild_id": str(room.server.id)} if room.server else {}


def message_event(post, origin):
    data = message(post, origin)
    if server := post.channel.server:
        data["guild_id"] = str(server.id)
        data["member"] = MEMBER
    return data


def interaction(action, data, origin):
    room = action.channel
    event = {
        "id": str(action.id),
        "application_id": str(APPLICATION_ID),
        "type": action.type,
        "token": action.token,
        "version": 1,
        "data": data,
        "channel_id": str(room.id),
        "channel": channel(room),
        "app_permissions": str(room.bot_permissions),
        "attachment_size_limit": 10 << 20,
        "locale": "en-US",
        "context": 0 if room.server else 1,
        "authorizing_integration_owners": {"0": str(room.server.id) if room.server else "0"},
    }
    if action.source:
        event["message"] = message(action.source, origin)
    if room.server is None:
        return event | {"user": user(action.user)}
    permissions = MODERATOR if action.user.moderator else EVERYONE
    member = MEMBER | {"user": user(action.user), "permissions": str(permissions)}
    return event | in_server(room) | {"member": member}
