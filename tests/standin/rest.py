"""The way of every call: route, token, rate limits, latency, faults, then the answer."""

import asyncio
import json
import re
import time
from dataclasses import dataclass, field
from http import HTTPStatus

from aiohttp import web

from tests.standin import bot_routes, interaction_routes, limits
from tests.standin.gateway import encode
from tests.standin.world import TOKEN, ApiError, Call, Channel, Interaction, Upload

_MESSAGE = r"channels/\d+/messages/\d+"
_WEBHOOK = r"webhooks/\d+/[^/]+"
ROUTES = {
    "webhook_edit": (rf"PATCH {_WEBHOOK}/messages/.+", limits.TOKEN_CALLS, interaction_routes.edit),
    "callback": (r"POST interactions/\d+/[^/]+/callback", None, interaction_routes.callback),
    "follow_up": (rf"POST {_WEBHOOK}", limits.TOKEN_CALLS, interaction_routes.follow_up),
    "webhook_get": (rf"GET {_WEBHOOK}/messages/.+", limits.TOKEN_CALLS, interaction_routes.get),
    "webhook_delete": (
        rf"DELETE {_WEBHOOK}/messages/.+",
        limits.TOKEN_CALLS,
        interaction_routes.delete,
    ),
    "send": (r"POST channels/\d+/messages", limits.SENDS, bot_routes.send),
    "edit": (rf"PATCH {_MESSAGE}", limits.EDITS, bot_routes.edit),
    "delete": (rf"DELETE {_MESSAGE}", limits.DELETES, bot_routes.delete),
    "react": (rf"PUT {_MESSAGE}/reactions/[^/]+/(?:@|%40)me", limits.REACTIONS, bot_routes.react),
    "history": (r"GET channels/\d+/messages", limits.READS, bot_routes.history),
    "get_message": (rf"GET {_MESSAGE}", limits.READS, bot_routes.get_message),
    "get_channel": (r"GET channels/\d+", limits.READS, bot_routes.get_channel),
    "login": (r"GET users/@me", None, bot_routes.login),
    "application": (r"GET (?:oauth2/)?applications/@me", None, bot_routes.application),
    "gateway": (r"GET gateway/bot", None, bot_routes.gateway),
    "get_commands": (r"GET applications/\d+/commands", None, bot_routes.get_commands),
    "put_commands": (r"PUT applications/\d+/commands", None, bot_routes.put_commands),
}
_ROUTER = re.compile("|".join(f"(?P<{name}>{route[0]})" for name, route in ROUTES.items()))
PREFIX = "/api/v10/"


@dataclass(slots=True)
class Request:
    route: str
    path: list
    query: dict
    body: dict | list
    files: list
    channel: Channel | None = None
    interaction: Interaction | None = None
    reply_headers: dict = field(default_factory=dict)


@dataclass(slots=True)
class Fault:
    route: str
    channel: Channel | None
    times: float
    status: int | None = None
    code: int = 0
    seconds: float = 0  # How long to hang, or what a 429 asks the bot to wait.
    done_anyway: bool = False
    scope: str = "shared"  # Of a 429.


class Rest:
    def __init__(self, discord):
        self._discord = discord
        self._windows = limits.Windows()

    async def serve(self, http):
        arrived = time.time()
        request = await self._read(http)
        error = None
        try:
            answer = await self._answer(request, http.headers.get("Authorization"), arrived)
            status = 204 if answer is None else 200
        except ApiError as refusal:
            status, answer, error = refusal.status, refusal.body, str(refusal)
        self._discord.calls.append(Call(arrived, request.route, status, request.channel, error))
        # Without Via, discord.py takes a 429 for a ban.
        headers = request.reply_headers | {"Via": "1.1 google", "Content-Type": "application/json"}
        if answer is None:
            del headers["Content-Type"]
            return web.Response(status=status, headers=headers)
        return web.Response(status=status, body=encode(answer).encode(), headers=headers)

    async def _read(self, http):
        path = http.rel_url.raw_path.removeprefix(PREFIX)
        match = _ROUTER.fullmatch(f"{http.method} {path}")
        body, files = {}, []
        if http.headers.get("Content-Type", "").startswith("multipart/"):
            async for part in await http.multipart():
                if part.filename:
                    files.append(Upload(part.filename, bytes(await part.read())))
                else:
                    body = json.loads(await part.read())
        elif http.body_exists:
            body = json.loads(await http.content.read())
        route = match.lastgroup if match else f"{http.method} {path}"
        request = Request(route, path.split("/"), http.query, body, files)
        if match and request.path[0] == "channels":
            request.channel = self._discord.channels.get(int(request.path[1]))
        elif match and request.path[0] in ("webhooks", "interactions"):
            request.interaction = self._discord.interactions.get(request.path[2])
            request.channel = request.interaction and request.interaction.channel
        return request

    async def _answer(self, request, authorization, arrived):
        try:
            self._admit(request, authorization, arrived)
        finally:
            await asyncio.sleep(self._discord.latency)
        handler = ROUTES[request.route][2]
        fault = self._fault(request) if self._discord.faults else None
        if fault is None:
            return handler(self._discord, request)
        answer = handler(self._discord, request) if fault.done_anyway else None
        if fault.status is None:
            await asyncio.sleep(fault.seconds)
            return answer if fault.done_anyway else handler(self._discord, request)
        if fault.status == 429:
            raise _too_many(request, fault.seconds, fault.scope)
        raise ApiError(fault.status, fault.code, HTTPStatus(fault.status).phrase)

    def _admit(self, request, authorization, now):
        if request.route not in ROUTES:
            raise ApiError(404, 0, f"The stand-in has no route {request.route}")
        by_interaction = request.path[0] in ("webhooks", "interactions")
        if not by_interaction and authorization != f"Bot {TOKEN}":
            raise ApiError(401, 0, "401: Unauthorized")
        if not by_interaction or self._discord.strict:
            shared = limits.ADDRESS if by_interaction else limits.GLOBAL
            left, wait = self._windows.spend(shared, None, now)
            if left < 0:
                request.reply_headers["X-RateLimit-Global"] = "true"
                raise _too_many(request, wait, "global")
        if rate := ROUTES[request.route][1]:
            left, wait = self._windows.spend(rate, request.path[2 if by_interaction else 1], now)
            request.reply_headers = limits.headers(rate, left, wait, now)
            if left < 0:
                raise _too_many(request, wait, "user")
        if self._discord.strict and request.route == "follow_up" and request.channel:
            left, wait = self._windows.spend(limits.FOLLOW_UPS, request.channel.server, now)
            if left < 0:
                raise _too_many(request, wait, "shared")

    def _fault(self, request):
        for fault in self._discord.faults:
            here = fault.channel in (None, request.channel)
            if here and fault.times > 0 and fault.route in ("*", request.route):
                fault.times -= 1
                return fault
        return None


def _too_many(request, wait, scope):
    request.reply_headers |= {"Retry-After": str(int(wait) + 1), "X-RateLimit-Scope": scope}
    refusal = ApiError(429, 0, "You are being rate limited.")
    refusal.body |= {"retry_after": round(wait + 0.0005, 3), "global": scope == "global"}
    return refusal
