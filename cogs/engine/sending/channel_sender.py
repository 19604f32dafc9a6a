"""Calls to one channel: through an interaction's token while it lasts, and then on the budget."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord

from cogs.engine import clock
from cogs.engine.screens.screen import Screen
from cogs.engine.sending.budget import Budget, Priority
from data.storage.games import Token

T = TypeVar("T")

CALL_SECONDS = 10
# A token lasts 15 minutes. The margin is for a slow call.
TOKEN_SECONDS = 14 * 60
# Discord drops a repeated nonce for "a few minutes".
NONCE_SECONDS = 60
HISTORY_PAGE = 100

_DEAD_TOKEN = {10015, 50027}  # Unknown webhook, invalid webhook token
_OUT_OF_REACH = {10008, 50083, 90001}  # Unknown message, archived thread, blocked by its author


class DeliveryError(Exception):
    """A call failed."""


class UnavailableError(DeliveryError):
    """Discord or the network failed. The call may have had its effect, and may be repeated."""


class RefusedError(DeliveryError):
    """The same call would fail again, and enough refusals get the bot's address banned."""


class MessageGoneError(RefusedError):
    """The message cannot be changed any more, but a new one may work."""


def token_of(interaction: discord.Interaction) -> Token:
    return Token(interaction.token, interaction.created_at.timestamp() + TOKEN_SECONDS)


class ChannelSender:
    """Makes every call about one channel, and sorts each failure into a `DeliveryError`."""

    def __init__(
        self, client: discord.Client, budget: Budget, channel_id: int, token: Token | None = None
    ) -> None:
        self._client = client
        self._budget = budget
        self._channel = client.get_partial_messageable(channel_id)
        self.token = token

    async def post(self, draw: Callable[[], Screen], priority: Priority, **extras: Any) -> int:
        """Send what `draw` gives once it is this call's turn, and return the message's id.

        The extras, such as a nonce, apply only where the bot sends as itself.
        """
        message: discord.Message = await self._call(
            priority,
            lambda webhook: webhook.send(**draw().for_sending(), wait=True),
            lambda: self._channel.send(**draw().for_sending(), **extras),
        )
        return message.id

    async def post_once(
        self, screen: Screen, priority: Priority, *, sent_since: float | None, **extras: Any
    ) -> None:
        """Post a screen that its first control names, or else its text.

        If a try at `sent_since` or later may have worked, look for that message first.
        """
        name = screen.controls[0].route if screen.controls else screen.text
        if sent_since is not None and await self._has_posted(name, sent_since):
            return
        extras["nonce"] = hashlib.sha256(f"{self._channel.id} {name}".encode()).hexdigest()[:25]
        # discord.py repeats a call that answers 500, and a token's calls can carry no nonce.
        if self._webhook() and self._budget.has_plenty:
            with suppress(RefusedError):
                await self._as_bot(
                    priority, lambda: self._channel.send(**screen.for_sending(), **extras)
                )
                return
        await self.post(lambda: screen, priority, **extras)

    async def post_scheduled(self, screen: Screen, due: float, **extras: Any) -> None:
        """Post once, however often it is tried. At first the nonce is enough to see to that."""
        sent_since = due if clock.now() > due + NONCE_SECONDS else None
        await self.post_once(screen, Priority.ANNOUNCEMENT, sent_since=sent_since, **extras)

    async def send_private(self, screen: Screen) -> None:
        """Send to the token's member alone, or not at all."""
        if webhook := self._webhook():
            with _classified():
                async with asyncio.timeout(CALL_SECONDS):
                    await webhook.send(**screen.for_sending(), ephemeral=True)

    async def edit(
        self,
        message_id: int,
        draw: Callable[[], Screen],
        priority: Priority,
        shown: Screen | None = None,
    ) -> None:
        await self._call(
            priority,
            lambda webhook: webhook.edit_message(message_id, **draw().for_editing(shown)),
            lambda: self._channel.get_partial_message(message_id).edit(**draw().for_editing(shown)),
        )

    async def delete(self, message_id: int, priority: Priority) -> None:
        await self._call(
            priority,
            lambda webhook: webhook.delete_message(message_id),
            lambda: self._channel.get_partial_message(message_id).delete(),
        )

    @property
    def has_plenty(self) -> bool:
        return self._budget.has_plenty

    async def react(self, message_id: int, emoji: str) -> None:
        message = self._channel.get_partial_message(message_id)
        await self._as_bot(Priority.REACTION, lambda: message.add_reaction(emoji))

    async def history(self, since: float) -> AsyncIterator[Any]:
        """The JSON of each message from then on, oldest first."""
        after = discord.utils.time_snowflake(datetime.fromtimestamp(since, UTC)) - 1
        page = await self._page(HISTORY_PAGE, after)
        # Without Read Message History, Discord answers as if the channel were empty.
        if not page and not await self.newest_message():
            raise RefusedError("The channel's history is hidden from the bot")
        while page:
            for message in page:
                yield message
            full = len(page) == HISTORY_PAGE
            page = await self._page(HISTORY_PAGE, int(page[-1]["id"])) if full else []

    async def newest_message(self) -> Any:
        return next(iter(await self._page(1, None)), None)

    async def _page(self, limit: int, after: int | None) -> list[Any]:
        read = partial(self._client.http.logs_from, self._channel.id, limit, after=after)
        return sorted(await self._as_bot(Priority.HISTORY, read), key=lambda m: int(m["id"]))

    async def _has_posted(self, name: str, since: float) -> bool:
        own_id = str(self._client.user and self._client.user.id)
        with suppress(RefusedError):
            async for message in self.history(since - 2):
                rows = message.get("components", ())
                routes = [
                    each.get("custom_id") for row in rows for each in row.get("components", ())
                ]
                if message["author"]["id"] == own_id and name in (message["content"], *routes):
                    return True
        return False

    def _webhook(self) -> discord.Webhook | None:
        if self.token is None or clock.now() >= self.token.expires_at:
            return None
        application_id = self._client.application_id or 0
        webhook = discord.Webhook.partial(application_id, self.token.secret, client=self._client)
        # Only an application's webhook may send privately.
        webhook.type = discord.WebhookType.application
        return webhook

    async def _call(
        self,
        priority: Priority,
        by_token: Callable[[discord.Webhook], Awaitable[T]],
        as_bot: Callable[[], Awaitable[T]],
    ) -> T:
        if webhook := self._webhook():
            turn = self._budget.redraw() if priority >= Priority.BOARD else nullcontext()
            with _classified():
                try:
                    async with turn, asyncio.timeout(CALL_SECONDS):
                        return await by_token(webhook)
                except discord.HTTPException as error:
                    if error.status != 401 and error.code not in _DEAD_TOKEN:
                        raise
        self.token = None
        return await self._as_bot(priority, as_bot)

    async def _as_bot(self, priority: Priority, call: Callable[[], Awaitable[T]]) -> T:
        with _classified():
            async with self._budget.slot(priority):
                calling = asyncio.ensure_future(call())
                try:
                    while not calling.done():
                        await asyncio.wait([calling], timeout=CALL_SECONDS)
                        # Cancelled while it waits out a global 429, discord.py never calls again.
                        if not calling.done() and self._client.http._global_over.is_set():
                            raise TimeoutError
                    return calling.result()
                finally:
                    calling.cancel()


@contextmanager
def _classified() -> Iterator[None]:
    # No cause is kept: aiohttp's errors hold the address, and that holds the token.
    try:
        yield
    except discord.HTTPException as error:
        if error.status >= 500 or error.status == 429:
            raise UnavailableError(str(error)) from None
        kind = MessageGoneError if error.code in _OUT_OF_REACH else RefusedError
        raise kind(str(error)) from None
    except (OSError, aiohttp.ClientError) as error:
        raise UnavailableError(type(error).__name__) from None
