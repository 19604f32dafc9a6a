"""What the stand-in knows: servers, channels, people, messages and interactions."""

import itertools
import time
from dataclasses import dataclass, field

from discord import Permissions

TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAw.standn.this-token-opens-only-the-stand-in"
APPLICATION_ID = 100_000_000_000_000_000
EPOCH_MS = 1_420_070_400_000
EPHEMERAL = 1 << 6
LOADING = 1 << 7
EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    add_reactions=True,
    read_message_history=True,
    use_application_commands=True,
).value

_serial = itertools.count()


def snowflake(at=None):
    milliseconds = int((time.time() if at is None else at) * 1000) - EPOCH_MS
    return milliseconds << 22 | next(_serial) & 0x3FFFFF


def time_of(snowflake_id):
    return ((snowflake_id >> 22) + EPOCH_MS) / 1000


class ApiError(Exception):
    """A refusal, as Discord's status and JSON error code."""

    def __init__(self, status, code, message):
        super().__init__(message)
        self.status = status
        self.body = {"code": code, "message": message}


@dataclass(frozen=True, slots=True)
class User:
    id: int
    name: str
    bot: bool = False
    moderator: bool = False


BOT = User(APPLICATION_ID, "Tumbleword", bot=True)


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes
    id: int = field(default_factory=snowflake)


@dataclass(eq=False, slots=True)
class Server:
    id: int
    channels: list = field(default_factory=list, repr=False)
    has_bot: bool = True


@dataclass(eq=False, slots=True)
class Channel:
    id: int
    server: Server | None
    parent: "Channel | None" = None
    recipient: User | None = None
    denied: int = 0
    archived: bool = False
    locked: bool = False
    deleted: bool = False
    # Every message ever posted, by id, private and deleted ones too.
    messages: dict = field(default_factory=dict, repr=False)

    @property
    def bot_permissions(self):
        return EVERYONE & ~(self.parent or self).denied

    @property
    def from_bot(self):
        """The bot's messages that everyone can see now, oldest first."""
        return [m for m in self.messages.values() if m.author is BOT and m.public]


@dataclass(eq=False, slots=True)
class Message:
    id: int
    channel: Channel
    author: User
    content: str = ""
    embeds: list | tuple = ()
    components: list | tuple = ()
    files: list | tuple = ()
    flags: int = 0
    interaction: "Interaction | None" = field(default=None, repr=False)
    edited_at: float | None = None
    deleted: bool = False
    versions: list = field(default_factory=list, repr=False)  # (time, text), for the bot's own
    reactions: list = field(default_factory=list)  # (time, emoji)

    @property
    def sent_at(self):
        return time_of(self.id)

    @property
    def public(self):
        return not self.deleted and not self.flags & EPHEMERAL

    @property
    def text(self):
        """Everything that a reader sees, embeds included."""
        parts = [self.content, *(text for embed in self.embeds for text in embed_texts(embed))]
        return "\n".join(filter(None, parts))

    @property
    def controls(self):
        return [control for row in self.components for control in row.get("components", ())]


def embed_texts(embed):
    yield embed.get("author", {}).get("name", "")
    yield embed.get("title", "")
    yield embed.get("description", "")
    for item in embed.get("fields", ()):
        yield item["name"]
        yield item["value"]
    yield embed.get("footer", {}).get("text", "")


@dataclass(eq=False, slots=True)
class Interaction:
    id: int
    type: int
    token: str
    user: User
    channel: Channel
    source: Message | None = None  # The message that holds the button or the menu.
    answered_at: float | None = None
    message: Message | None = None  # What Discord calls @original.
    form: dict | None = None
    choices: list | None = None
    follow_ups: list = field(default_factory=list)

    @property
    def sent_at(self):
        return time_of(self.id)


@dataclass(frozen=True, slots=True)
class Call:
    at: float
    route: str
    status: int
    channel: Channel | None
    error: str | None
