"""Calls about one channel, made through an interaction's token or as the bot."""

import asyncio
import hashlib
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote

import aiohttp
import discord
from discord.http import handle_message_parameters

from cogs.engine import clock
from cogs.engine.screens.screen import Screen
from cogs.engine.sending.pace import Pacer, Priority, Way
from cogs.engine.sending.transport import Call
from data.storage.games import Place, Token

log = logging.getLogger(__name__)

CALL_SECONDS = 10
MOST_TRIES = 6
# A token lasts 15 minutes. The margin is for a call that has to wait.
TOKEN_SECONDS = 14 * 60
# Discord drops a repeated nonce for "a few minutes".
NONCE_SECONDS = 60
HISTORY_PAGE = 100
# Where a server's follow-ups prove limited, they are left this long to private answers.
SPARE_FOLLOW_UPS_SECONDS = 600

_DEAD_TOKEN = {10015, 50027}  # Unknown webhook, invalid webhook token
_OUT_OF_REACH = {10008, 50083, 90001}  # Unknown message, archived thread, blocked by its author
# AutoMod's two, a harmful link, and uploads that are limited. Their status may be 400 or 403.
CONTENT_REFUSED = {200000, 200001, 240000, 400001}
_NO_MENTIONS = discord.AllowedMentions.none()
_NO_PINGS = {"allowed_mentions": _NO_MENTIONS.to_dict()}


class DeliveryError(Exception):
    """A call failed."""


class UnavailableError(DeliveryError):
    """Discord or the network failed. The call may have had its effect, and may be repeated."""


class RefusedError(DeliveryError):
    """The same call would fail again, and enough refusals get the bot's address banned."""


class MessageGoneError(RefusedError):
    """The message cannot be changed any more, but a new one may work."""


class ContentRefusedError(RefusedError):
    """Discord will not take this content, though it may take other."""


def token_of(interaction: discord.Interaction) -> Token:
    return Token(interaction.token, clock.of_id(interaction.id) + TOKEN_SECONDS)


class ChannelSender:
    """Makes every call about one channel, by whichever way is free first.

    A screen is drawn when its turn comes, so it is never older than the call. If one way is refused
    the other is tried, and if the content is refused a plainer one is. Nothing pings unless asked.
    """

    # A token can change only the messages that it sent.
    _beyond_token: frozenset[int] = frozenset()

    def __init__(
        self, client: discord.Client, pacer: Pacer, place: Place, token: Token | None
    ) -> None:
        self._client = client
        self._pacer = pacer
        self._place = place
        self._owner = place.guild_id if place.in_server else place.channel_id
        self._messages = f"/channels/{place.channel_id}/messages"
        self.token = token

    @property
    def may_react(self) -> bool:
        return self._pacer.is_quiet

    @property
    def may_repost(self) -> bool:
        """Whether a post could go at once, with calls to spare for taking down the old one."""
        pacer = self._pacer
        return any(pacer.has_plenty(way) and pacer.is_open(way) for way in self._ways_to_post())

    async def post(
        self, draw: Callable[[], Screen], priority: Priority, *, silent: bool = False, **extras: Any
    ) -> int:
        """Returns the message's id. A `nonce` has effect only where the bot sends as itself."""
        ways = self._ways_to_post()
        if "nonce" in extras:
            ways = dict(reversed(ways.items()))
        if silent:
            extras["flags"] = discord.MessageFlags(suppress_notifications=True)
        way, message = await self._send("POST", priority, ways, draw, Screen.for_sending, **extras)
        if way.allowance is self._pacer.bot:
            self._beyond_token |= {int(message["id"])}
        return int(message["id"])

    async def post_once(
        self, screen: Screen, priority: Priority, *, sent_since: float | None
    ) -> None:
        """Post a screen that its first control names, or else its text.

        If a try at `sent_since` or later may have worked, look for that message first.
        """
        name = screen.controls[0].route if screen.controls else screen.text
        if sent_since is None or not await self._has_posted(name, sent_since):
            nonce = hashlib.sha256(f"{self._place.channel_id} {name}".encode()).hexdigest()[:25]
            await self.post(lambda: screen, priority, nonce=nonce)

    async def post_scheduled(self, screen: Screen, due: float) -> None:
        """Post once, however often it is tried. For the first minute the nonce sees to that."""
        sent_since = due if clock.now() > due + NONCE_SECONDS else None
        await self.post_once(screen, Priority.ANNOUNCEMENT, sent_since=sent_since)

    async def send_private(self, screen: Screen) -> None:
        """Send to the token's member alone, or not at all."""
        if ways := self._by_token("", ("follow-ups", self._place.guild_id)):
            private = discord.MessageFlags(ephemeral=True)
            await self._send(
                "POST", Priority.RESULTS, ways, lambda: screen, Screen.for_sending, flags=private
            )

    async def edit(
        self,
        message_id: int,
        draw: Callable[[], Screen],
        priority: Priority,
        shown: Screen | None = None,
    ) -> None:
        ways = self._ways_to_change(message_id, "edits")
        await self._send("PATCH", priority, ways, draw, lambda screen: screen.for_editing(shown))

    async def delete(self, message_id: int, priority: Priority) -> None:
        await self._call("DELETE", priority, self._ways_to_change(message_id, "deletes"))
        self._beyond_token -= {message_id}

    async def react(self, message_id: int, emoji: str) -> None:
        path = f"/{message_id}/reactions/{quote(emoji)}/@me"
        await self._call("PUT", Priority.REACTION, self._as_bot(path, "reactions"))

    async def history(self, since: float) -> AsyncIterator[Any]:
        """The JSON of each message from then on, oldest first."""
        after = discord.utils.time_snowflake(datetime.fromtimestamp(since, UTC)) - 1
        page = await self._page(limit=HISTORY_PAGE, after=after)
        # Without Read Message History, Discord answers as if the channel were empty.
        if not page and not await self.newest_message():
            raise RefusedError("The channel's history is hidden from the bot")
        while page:
            for message in page:
                yield message
            full = len(page) == HISTORY_PAGE
            page = await self._page(limit=HISTORY_PAGE, after=page[-1]["id"]) if full else []

    async def newest_message(self) -> Any:
        return next(iter(await self._page(limit=1)), None)

    async def _page(self, **params: object) -> list[Any]:
        ways = self._as_bot("", "reads")
        _, page = await self._call("GET", Priority.HISTORY, ways, lambda _: {"params": params})
        return sorted(page, key=lambda message: int(message["id"]))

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

    def _as_bot(self, path: str, bucket: str) -> dict[Way, str]:
        return {
            Way(self._pacer.bot, ((bucket, self._place.channel_id),), self._owner): self._messages
            + path
        }

    def _by_token(self, path: str, *buckets: tuple[str, int]) -> dict[Way, str]:
        if self.token is None or clock.now() >= self.token.expires_at:
            return {}
        webhook = f"/webhooks/{self._client.application_id}/{self.token.secret}"
        return {Way(self._pacer.tokens, (self.token.secret, *buckets), self._owner): webhook + path}

    def _ways_to_post(self) -> dict[Way, str]:
        return self._by_token("", ("public follow-ups", self._place.guild_id)) | self._as_bot(
            "", "sends"
        )

    def _ways_to_change(self, message_id: int, bucket: str) -> dict[Way, str]:
        by_token = (
            {} if message_id in self._beyond_token else self._by_token(f"/messages/{message_id}")
        )
        return by_token | self._as_bot(f"/{message_id}", bucket)

    async def _send(
        self,
        method: str,
        priority: Priority,
        ways: dict[Way, str],
        draw: Callable[[], Screen],
        convert: Callable[[Screen], dict[str, Any]],
        **extras: Any,
    ) -> tuple[Way, Any]:
        refusals = 0

        def body(way: Way) -> dict[str, Any]:
            options = convert(draw().plainer(refusals)) | extras
            if options.keys() == {"content", "embed"} and not options["embed"]:
                # Nearly every call is a redraw that changes only the text.
                return {"json": {"content": options["content"], "embeds": [], **_NO_PINGS}}
            if way.allowance is self._pacer.tokens:
                options.pop("nonce", None)
            parts = handle_message_parameters(**options, previous_allowed_mentions=_NO_MENTIONS)
            return (
                {"form": parts.multipart, "files": parts.files}
                if parts.files
                else {"json": parts.payload}
            )

        while True:
            try:
                return await self._call(method, priority, ways, body)
            except ContentRefusedError as error:
                if refusals == Screen.PLAINEST:
                    raise
                log.info(
                    "Trying a plainer message in channel %d: %s", self._place.channel_id, error
                )
                refusals += 1 if draw().uploads and not refusals else Screen.PLAINEST - refusals

    async def _call(
        self,
        method: str,
        priority: Priority,
        ways: dict[Way, str],
        body: Callable[[Way], dict[str, Any]] = lambda way: {},
    ) -> tuple[Way, Any]:
        # No error keeps its cause: aiohttp's hold the address, and that holds the token.
        for _ in range(MOST_TRIES):
            usable = [way for way in ways if not self._pacer.is_barred(way)]
            if not usable:
                raise RefusedError("Discord has forbidden too many such calls here")
            if priority is Priority.REPOST and not any(map(self._pacer.is_open, usable)):
                break
            way = await self._pacer.turn(priority, usable)
            try:
                async with asyncio.timeout(CALL_SECONDS):
                    call = Call(method, ways[way], way)
                    return way, await self._client.http.request(call, **body(way))
            except (OSError, aiohttp.ClientError) as error:
                raise UnavailableError(type(error).__name__) from None
            except discord.HTTPException as error:
                if error.status != 429:
                    self._drop_way(ways, way, error)
                elif method == "POST" and len(ways) > 1 and way.allowance is self._pacer.tokens:
                    self._pacer.note_bucket(way.buckets[-1], 0, SPARE_FOLLOW_UPS_SECONDS)
            finally:
                self._pacer.done()
        raise UnavailableError("Rate limited")

    def _drop_way(self, ways: dict[Way, str], way: Way, error: discord.HTTPException) -> None:
        """Raises, unless the call is worth trying another way."""
        if error.status >= 500:
            raise UnavailableError(str(error)) from None
        malformed = error.status in (400, 413) and error.code not in _OUT_OF_REACH
        if malformed or error.code in CONTENT_REFUSED:
            raise ContentRefusedError(str(error)) from None
        path = ways.pop(way)
        if way.allowance is self._pacer.tokens:
            if error.status == 401 or error.code in _DEAD_TOKEN:
                self.token = None
            elif "/messages/" in path:
                self._beyond_token |= {int(path.rpartition("/")[2])}
        if not ways:
            raise (MessageGoneError if error.code in _OUT_OF_REACH else RefusedError)(
                str(error)
            ) from None
