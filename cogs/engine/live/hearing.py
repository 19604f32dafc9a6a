"""Whether the bot has heard all that was typed, and what it reads from a chat message."""

import asyncio
import math
import re
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import Any

import discord

from cogs.engine import clock
from core.moves import Action, Entry

_TYPED = {discord.MessageType.default.value, discord.MessageType.reply.value}
# So that a player's many moves share one number in memory.
_player_id = lru_cache(maxsize=8192)(int)


class Connection:
    """One shard's link to the gateway.

    Within a session Discord sends every event in order, even across a dropped link. But a link can
    go silent without closing, so only an answered ping proves that nothing is still on its way.
    """

    def __init__(self, ping: Callable[[], Awaitable[float | None]]) -> None:
        """`ping` gives the time at which it was sent, or None if no answer came."""
        self._ping = ping
        self._pinging = asyncio.Lock()
        self._answered = self._unanswered = 0.0
        # Chat from before this was never sent to the bot.
        self.session_start = math.inf
        self.open = False

    def start_session(self) -> None:
        self.session_start, self.open = clock.now(), True

    async def has_delivered(self, until: float) -> bool:
        """Whether the session's events up to then have arrived. Callers share their pings."""
        asked_at = clock.now()
        async with self._pinging:
            if self.open and self._answered < until and self._unanswered < asked_at:
                if sent_at := await self._ping():
                    self._answered = sent_at
                else:
                    self._unanswered = clock.now()
        return self._answered >= until


def chat_entry(message: Any, own_id: int) -> Entry | None:
    """From a message's JSON, which takes longer to parse whole than a word does to judge.

    None for a bot's message, a notice of Discord's, and one that was edited since it was typed.
    """
    author, text, message_id = message["author"], message["content"], int(message["id"])
    if author.get("bot") or message["type"] not in _TYPED or message.get("edited_timestamp"):
        return None
    if "<" in text:
        # Without the message content intent, a mention of the bot is what lets text through.
        text = re.sub(rf"<a?:\w+:\d+>|<@!?{own_id}>", " ", text)
    name = message.get("member", {}).get("nick") or author.get("global_name") or author["username"]
    return Entry(
        Action.CHAT, _player_id(author["id"]), clock.of_id(message_id), text, name, message_id
    )
