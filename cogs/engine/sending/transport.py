"""Calls on the wire, and what each answer teaches the pacer and the clock.

discord.py sleeps through rate limits and repeats failed calls out of sight, which would undo the
pacer's order. So a `Call` is made exactly once, here, and all else is left to discord.py.
"""

import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

import aiohttp
import discord
import msgspec
from discord.http import HTTPClient, Route
from yarl import URL

from cogs.engine import clock
from cogs.engine.sending.pace import Pacer, Way

BLOCK_SECONDS = 5


class Call(Route):
    """A route whose turn the pacer has given."""

    def __init__(self, method: str, path: str, way: Way) -> None:
        super().__init__(method, path)
        self.way = way


class Transport:
    """Takes the place of `client.http.request`, which is also where SimCord steps in."""

    def __init__(self, http: HTTPClient, pacer: Pacer) -> None:
        self._http = http
        self._pacer = pacer
        self._session: aiohttp.ClientSession | None = None
        self._discord_request = http.request
        http.request = self._request  # type: ignore[method-assign]

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def _request(self, route: Route, **options: Any) -> Any:
        if not isinstance(route, Call):
            return await self._discord_request(route, **options)
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
        )
        headers = {"User-Agent": self._http.user_agent}
        if route.way.allowance is self._pacer.bot:
            headers["Authorization"] = f"Bot {self._http.token}"
        body: aiohttp.FormData | bytes | None = None
        if options.get("form"):
            body = aiohttp.FormData(quote_fields=False)
            for part in options["form"]:
                body.add_field(**part)
        elif options.get("json") is not None:
            body, headers["Content-Type"] = msgspec.json.encode(options["json"]), "application/json"
        began, url = time.monotonic(), URL(route.url, encoded=True)
        async with self._session.request(
            route.method, url, data=body, headers=headers, params=options.get("params")
        ) as response:
            content = await response.read()
        _set_clock(response.headers, began)
        # An edit's answer is the whole message, which nobody needs.
        wanted = route.method in ("GET", "POST") or response.status >= 300
        is_json = wanted and response.content_type == "application/json"
        answer = msgspec.json.decode(content) if is_json and content else None
        if response.status >= 300:
            _learn_from_refusal(self._pacer, route.way, response, answer)
            raise discord.HTTPException(response, answer)
        if route.way.buckets and (left := response.headers.get("X-RateLimit-Remaining")):
            seconds = float(response.headers.get("X-RateLimit-Reset-After", 1))
            self._pacer.note_bucket(route.way.buckets[0], int(left), seconds)
        return answer


def watching_discord_py(pacer: Pacer | None = None) -> aiohttp.TraceConfig:
    """For the calls that discord.py makes itself: logging in, and answering interactions."""

    async def starting(
        _: object, call: SimpleNamespace, start: aiohttp.TraceRequestStartParams
    ) -> None:
        call.path = str(start.url).partition(Route.BASE)[2]
        call.first_answer = call.path.startswith("/interactions/")
        call.by_token = call.first_answer or call.path.startswith("/webhooks/")
        if pacer and call.by_token:
            sent_at = clock.of_id(int(call.path.split("/")[2]))
            await pacer.before_answer(clock.now() - sent_at if call.first_answer else None)
        call.began = time.monotonic()

    async def answered(
        _: object, call: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        if call.path:
            _set_clock(end.response.headers, call.began)
        if pacer and call.path and end.response.status >= 400:
            way = Way(pacer.tokens if call.by_token else pacer.bot)
            _learn_from_refusal(pacer, way, end.response, None, first_answer=call.first_answer)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(starting)
    trace.on_request_end.append(answered)
    return trace


def _learn_from_refusal(
    pacer: Pacer,
    way: Way,
    response: aiohttp.ClientResponse,
    answer: Any,
    first_answer: bool = False,
) -> None:
    if response.status in (401, 403, 429):
        pacer.note_refusal(None if response.status == 429 else way)
    headers, answer = response.headers, answer or {}
    if response.status == 429 and "Via" not in headers:
        # It is Cloudflare's, and often names no wait.
        pacer.note_block(float(headers.get("Retry-After", BLOCK_SECONDS)))
    elif response.status == 429:
        wait = float(answer.get("retry_after") or headers.get("Retry-After", 1))
        shared = answer.get("global") or headers.get("X-RateLimit-Scope") == "global"
        pacer.note_429(way, wait, shared=shared, first_answer=first_answer)


def _set_clock(headers: Mapping[str, str], began: float) -> None:
    if date := headers.get("Date"):
        second = _timestamp(date)
        clock.observe(second, second + 1 + time.monotonic() - began)


@lru_cache(maxsize=4)
def _timestamp(date: str) -> float:
    return parsedate_to_datetime(date).timestamp()
