"""SimCord's preview, with a clock that runs.

The preview is made for stepping through a test: time stands still, and it refuses an action that
overlaps a change or comes from a page that is out of date. This file is the only one that reaches
into its internals, which is why SimCord is pinned exactly.
"""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from importlib import resources
from typing import Any

from aiohttp import web
from simcord import ChannelHandle, Env, MemberActor

TICK_SECONDS = 0.1

log = logging.getLogger(__name__)


def seconds_behind(env: Env) -> float:
    return max(0, (datetime.now(UTC) - env.now()).total_seconds())


class LivePreview:
    def __init__(
        self, env: Env, channel: ChannelHandle, players: Sequence[MemberActor], port: int
    ) -> None:
        self._env = env
        self._turn = asyncio.Lock()
        self._events_shown = 0
        self.preview = env.preview(channel, viewers=players, layout="channel", port=port)

        internals: Any = self.preview
        self._act, internals._action = internals._action, self._act_between_ticks
        self._static, internals._server._static = internals._server._static, self._with_our_script
        # Follow the newest messages, instead of staying on the bot's last one.
        internals._initial_target = lambda viewer, channel_id: None

    async def keep_time(self) -> None:
        """Tick until someone ends the session in the page."""
        while True:
            async with self._turn:
                if self.preview._closed:
                    return
                await self._catch_up()
                if self._events_shown != len(self._env.backend.transcript):
                    self._events_shown = len(self._env.backend.transcript)
                    self.preview._advance_presentation_time()
                    self.preview._publish_message_pages(reason="refresh")
            await asyncio.sleep(TICK_SECONDS)

    async def _catch_up(self) -> None:
        try:
            await self._env.advance_time(seconds_behind(self._env))
        except TimeoutError as error:
            log.warning("The bot is slow: %s", error)
        # Leave every timer to the ticks. Otherwise an action waits out each timer that is due
        # soon, and a word typed near the end of a round freezes the page until the results.
        self._env._advancing = True

    async def _act_between_ticks(self, page_id: str | None, action: object) -> object:
        async with self._turn:
            await self._catch_up()
            if isinstance(action, Mapping):
                # A tick may have redrawn the page since the player last saw it.
                action = {**action, "published_revision": self.preview._get_page(page_id).revision}
            return await self._act(page_id, action)

    async def _with_our_script(self, request: web.Request) -> web.Response:
        response: web.Response = await self._static(request)
        if request.path == "/app.js":
            ours = resources.files("bot.demo").joinpath("live_page.js").read_text("utf-8")
            response.text = f"{response.text}\n{ours}"
        return response
