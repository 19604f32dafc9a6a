"""A chat message, cut down to what a game needs."""

from dataclasses import dataclass
from typing import Any, Self

import discord

_TYPED = {discord.MessageType.default.value, discord.MessageType.reply.value}


@dataclass(frozen=True, slots=True)
class Chat:
    id: int
    author_id: int
    author_name: str
    text: str
    # Not by a bot, and not one of Discord's notices.
    by_member: bool

    @classmethod
    def from_event(cls, event: Any) -> Self:
        """From the gateway's JSON, which takes longer to parse whole than a word does to judge."""
        author = event["author"]
        nickname = event.get("member", {}).get("nick")
        return cls(
            int(event["id"]),
            int(author["id"]),
            nickname or author.get("global_name") or author["username"],
            event["content"],
            event["type"] in _TYPED and not author.get("bot"),
        )

    @classmethod
    def from_message(cls, message: discord.Message) -> Self:
        author = message.author
        by_member = message.type.value in _TYPED and not author.bot
        return cls(message.id, author.id, author.display_name, message.content, by_member)

    @property
    def sent_at(self) -> float:
        return ((self.id >> 22) + discord.utils.DISCORD_EPOCH) / 1000
