"""The stand-in itself: its settings, its world and the ways to break it."""

import asyncio
import time
from dataclasses import dataclass, field

from aiohttp import web
from discord import Permissions

from tests.standin import payloads, posting
from tests.standin.gateway import GUILDS, Gateway
from tests.standin.members import MemberActions
from tests.standin.rest import PREFIX, Fault, Rest
from tests.standin.world import Channel, Server, User, snowflake

FIRST_SERVER = 10**11  # Server n has this plus n as its time part, so shards take turns.


async def until(condition, seconds=20):
    """Wait for `condition()` to be truthy, and return it."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting after {seconds} s")
        await asyncio.sleep(0.01)
    return value


@dataclass(eq=False, repr=False)
class StandIn(MemberActions):
    """Any of these settings can also be changed while it runs."""

    message_content: bool = True  # The switch in the developer portal.
    # The harsher reading of all that Discord leaves unsettled: `limits.ADDRESS`, which counts first
    # responses too, `limits.FOLLOW_UPS`, forms that fail once their message is deleted, and phones
    # that show the old form for an id that they have seen.
    strict: bool = False
    user_installs: bool = True  # The switch on the Installation page.
    latency: float = 0.05
    answer_seconds: float = 3
    token_seconds: float = 15 * 60
    heartbeat_seconds: float = 41.25
    shards: int | None = None  # What gateway/bot recommends. By default, what the servers need.
    application_overrides: dict = field(default_factory=dict)

    def __post_init__(self):
        self.servers = []
        self.channels = {}
        self.commands = {}
        self.interactions = {}  # By token.
        self.uploads = {}
        self.nonces = {}
        self.forms_seen = {}
        self.calls = []
        self.faults = []
        self.gateway = Gateway(self)
        self._rest = Rest(self)

    async def __aenter__(self):
        server = web.Server(self._serve, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await self._runner.setup()
        # A thousand rounds open a thousand connections at once.
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        port = self._runner.addresses[0][1]
        self.origin = f"http://127.0.0.1:{port}"
        self.gateway_url = f"ws://127.0.0.1:{port}/"
        return self

    async def __aexit__(self, *error):
        self.gateway.drop()
        await self._runner.cleanup()

    async def _serve(self, request):
        path = request.rel_url.raw_path
        if path.startswith(PREFIX):
            return await self._rest.serve(request)
        if path.startswith("/attachments/"):
            return web.Response(body=self.uploads[int(path.split("/")[2])].data)
        return await self.gateway.serve(request)

    async def until_connected(self, shards=1, seconds=30):
        """Wait until that many shards are on the gateway."""

        def connected():
            return sum(session.outbox is not None for session in self.gateway.sessions.values())

        await until(lambda: connected() >= shards, seconds)

    def add_user(self, name, *, moderator=False, bot=False):
        """Someone who is in every server."""
        return User(snowflake(), name, bot=bot, moderator=moderator)

    def add_server(self):
        """A server that the bot is in, or joins now. Returns its first channel."""
        server = Server((FIRST_SERVER + len(self.servers)) << 22)
        self.servers.append(server)
        channel = self._add(Channel(snowflake(), server))
        self.gateway.dispatch(server, "GUILD_CREATE", payloads.guild(server), intent=GUILDS)
        return channel

    def add_channel(self, server):
        return self._tell("CHANNEL_CREATE", self._add(Channel(snowflake(), server)))

    def add_thread(self, parent):
        return self._tell("THREAD_CREATE", self._add(Channel(snowflake(), parent.server, parent)))

    def add_dm(self, user):
        return self._add(Channel(snowflake(), None, recipient=user))

    def fail(
        self,
        route,
        status,
        *,
        times=1,
        channel=None,
        code=0,
        wait=0.1,
        done_anyway=False,
        scope="shared",
    ):
        """Answer the next calls to a route, or to "*", with an error.

        `wait` is what a 429 asks for. With `done_anyway` only the answer fails, not the call.
        """
        self.faults.append(Fault(route, channel, times, status, code, wait, done_anyway, scope))

    def hang(self, route, seconds=3600, *, times=1, channel=None, done_anyway=False):
        """Hold the next calls. They take effect at the end, or with `done_anyway` at once."""
        self.faults.append(Fault(route, channel, times, seconds=seconds, done_anyway=done_anyway))

    def delete_message(self, message):
        posting.remove(self, message)

    def delete_channel(self, channel):
        for room in channel.server.channels:
            room.deleted |= channel in (room, room.parent)
        self._tell("THREAD_DELETE" if channel.parent else "CHANNEL_DELETE", channel)

    def archive(self, thread, *, locked=False):
        """An archived thread refuses edits and reactions. A post reopens it unless it is locked."""
        thread.archived, thread.locked = True, locked
        self._tell("THREAD_UPDATE", thread)

    def deny(self, channel, *permissions):
        """Take these permissions, by discord.py's names, from the bot, and give back any others."""
        channel.denied = Permissions(**dict.fromkeys(permissions, True)).value
        self._tell("CHANNEL_UPDATE", channel)

    def kick(self, server):
        self.gateway.dispatch(server, "GUILD_DELETE", {"id": str(server.id)}, intent=GUILDS)
        server.has_bot = False

    def _add(self, channel):
        self.channels[channel.id] = channel
        if channel.server:
            channel.server.channels.append(channel)
        return channel

    def _tell(self, event, channel):
        self.gateway.dispatch(channel.server, event, payloads.channel(channel), intent=GUILDS)
        return channel
