"""The websocket side: sessions, shards, heartbeats and replay."""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.standin import payloads
from tests.standin.world import APPLICATION_ID, BOT, TOKEN, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES, MESSAGE_CONTENT = 1, 1 << 9, 1 << 12, 1 << 15
REACTIONS_AFTER_MESSAGES = 1  # Each reactions intent is the bit after its messages intent.
MEMBERS_AND_PRESENCES = 1 << 1 | 1 << 8
REPLAYABLE_EVENTS = 50_000
SERVERS_A_SHARD = 2500

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass(eq=False)
class Session:
    shard: int
    shard_count: int
    intents: int
    id: str = field(default_factory=lambda: str(snowflake()))
    sequence: int = 0
    sent: deque = field(default_factory=lambda: deque(maxlen=REPLAYABLE_EVENTS))
    outbox: asyncio.Queue | None = None  # None while it is disconnected.

    def owns(self, server):
        return ((server.id >> 22) % self.shard_count if server else 0) == self.shard

    def dispatch(self, event, data):
        self.sequence += 1
        frame = encode({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append(frame)
        if self.outbox is not None:
            self.outbox.put_nowait(frame)


class Gateway:
    def __init__(self, discord):
        self._discord = discord
        self._transports = set()
        self._writers = set()
        self.sessions = {}  # By shard.
        self.accepting = True  # While False, a bot that connects is kept waiting.
        self.flowing = asyncio.Event()  # While clear, connections stay open and say nothing.
        self.flowing.set()
        self.heartbeats = []  # (time, shard, seconds since that connection's last one)
        self.identifies = []  # (time, shard, intents)
        self.resumes = []  # (time, shard, events replayed)

    def dispatch(self, server, event, data, *, intent=0, needs_content=False):
        if server and not server.has_bot:
            return
        for session in self.sessions.values():
            if session.owns(server) and session.intents & intent == intent:
                hidden = needs_content and not session.intents & MESSAGE_CONTENT
                session.dispatch(event, data | {"content": ""} if hidden else data)

    def drop(self, *, resumable=True):
        """Cut every connection. Unless `resumable`, events from now to the next READY are lost."""
        for session in self.sessions.values():
            session.outbox = None
        for transport in self._transports:
            transport.abort()
        if not resumable:
            self.sessions.clear()

    def mute_open_connections(self):
        """They stay open and say nothing, while new ones work."""
        for writer in self._writers:
            writer.cancel()

    def repeat_last(self, count=1):
        """Deliver each shard's latest events again."""
        for session in self.sessions.values():
            for frame in map(json.loads, list(session.sent)[-count:]):
                session.dispatch(frame["t"], frame["d"])

    async def serve(self, request):
        while not self.accepting and request.transport:  # noqa: ASYNC110 (a plain switch for tests)
            await asyncio.sleep(0.01)
        socket = web.WebSocketResponse(compress=False)
        if (transport := request.transport) is None:
            return web.Response(status=503)
        await socket.prepare(request)
        outbox = asyncio.Queue()
        writer = asyncio.create_task(_write(socket, outbox, self.flowing))
        self._transports.add(transport)
        self._writers.add(writer)
        try:
            await self._converse(socket, outbox)
        finally:
            writer.cancel()
            self._writers.discard(writer)
            self._transports.discard(transport)
            for session in self.sessions.values():
                if session.outbox is outbox:
                    session.outbox = None
        return socket

    async def _converse(self, socket, outbox):
        interval = self._discord.heartbeat_seconds * 1000
        outbox.put_nowait(encode({"op": HELLO, "d": {"heartbeat_interval": interval}}))
        session, last_beat = None, time.time()
        while (received := await socket.receive()).type is WSMsgType.TEXT:
            frame = json.loads(received.data)
            if frame["op"] == HEARTBEAT:
                now = time.time()
                if session:
                    self.heartbeats.append((now, session.shard, now - last_beat))
                last_beat = now
                outbox.put_nowait(encode({"op": HEARTBEAT_ACK}))
            elif frame["op"] == IDENTIFY:
                if code := self._objection(frame["d"]):
                    await socket.close(code=code)
                    return
                session = self._identify(frame["d"], outbox)
            elif frame["op"] == RESUME:
                session = self._resume(frame["d"], outbox)
        said_goodbye = received.type is WSMsgType.CLOSE and received.data in (1000, 1001)
        if said_goodbye and session and self.sessions.get(session.shard) is session:
            del self.sessions[session.shard]

    def _objection(self, hello):
        """The close code that Discord would answer an IDENTIFY with, if any."""
        shard, count = hello.get("shard", (0, 1))
        forbidden = MEMBERS_AND_PRESENCES | (
            0 if self._discord.message_content else MESSAGE_CONTENT
        )
        if hello["token"] != TOKEN:
            return 4004
        if not 0 <= shard < count:
            return 4010
        if len(self._discord.servers) > SERVERS_A_SHARD * count:
            return 4011
        return 4014 if hello["intents"] & forbidden else None

    def _identify(self, hello, outbox):
        shard, count = hello.get("shard", (0, 1))
        session = self.sessions[shard] = Session(shard, count, hello["intents"], outbox=outbox)
        self.identifies.append((time.time(), shard, session.intents))
        servers = [s for s in self._discord.servers if s.has_bot and session.owns(s)]
        flags = payloads.application(self._discord.message_content)["flags"]
        ready = {
            "v": 10,
            "user": payloads.user(BOT),
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
            "session_id": session.id,
            "resume_gateway_url": self._discord.gateway_url,
            "shard": [shard, count],
            "application": {"id": str(APPLICATION_ID), "flags": flags},
        }
        session.dispatch("READY", ready)
        for server in servers:
            session.dispatch("GUILD_CREATE", payloads.guild(server) | {"unavailable": False})
        return session

    def _resume(self, request, outbox):
        session = next((s for s in self.sessions.values() if s.id == request["session_id"]), None)
        missed = session.sequence - (request["seq"] or 0) if session else 0
        if session is None or missed > len(session.sent):
            outbox.put_nowait(encode({"op": INVALID_SESSION, "d": False}))
            return None
        for frame in list(session.sent)[len(session.sent) - missed :]:
            outbox.put_nowait(frame)
        session.outbox = outbox
        session.dispatch("RESUMED", {})
        self.resumes.append((time.time(), session.shard, missed))
        return session


async def _write(socket, outbox, flowing):
    with suppress(ConnectionError):
        while True:
            frame = await outbox.get()
            await flowing.wait()
            await socket.send_str(frame)
