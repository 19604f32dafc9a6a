"""SimCord's preview, with a clock that runs."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from importlib import resources

from simcord import ChannelHandle, Env, MemberActor

from bot.demo import simcord_internals as internals

TICK_SECONDS = 0.1
PAGE_ADDITIONS = {"/app.js": "live_page.js", "/preview.css": "live_page.css"}

log = logging.getLogger(__name__)


def seconds_behind(env: Env) -> float:
    return max(0, (datetime.now(UTC) - env.now()).total_seconds())


class LivePreview:
    """A chat page that keeps real time, and takes a player's action between two ticks.

    SimCord's own is made for stepping through a test: time stands still, and it refuses an action
    that overlaps a change or comes from a page that is out of date.
    """

    def __init__(
        self, env: Env, channel: ChannelHandle, players: Sequence[MemberActor], port: int
    ) -> None:
        self._env = env
        self._turn = asyncio.Lock()
        self._events_shown = 0
        self.preview = env.preview(channel, viewers=players, layout="channel", port=port)
        self._act = internals.intercept_actions(self.preview, self._act_between_ticks)
        ours = resources.files("bot.demo")
        internals.extend_files(
            self.preview,
            {path: (ours / name).read_text("utf-8") for path, name in PAGE_ADDITIONS.items()},
        )
        internals.open_on_newest(self.preview)

    async def keep_time(self) -> None:
        """Tick until the preview is closed."""
        while True:
            async with self._turn:
                if internals.is_closed(self.preview):
                    return
                await self._catch_up()
                if self._events_shown != len(self._env.backend.transcript):
                    self._events_shown = len(self._env.backend.transcript)
                    internals.redraw_pages(self.preview)
            await asyncio.sleep(TICK_SECONDS)

    async def _catch_up(self) -> None:
        try:
            await self._env.advance_time(seconds_behind(self._env))
        except TimeoutError as error:
            log.warning("The bot is slow: %s", error)
        # Leave every timer to the ticks. Otherwise an action waits out each timer that is due
        # soon, and a word typed near the end of a round freezes the page until the results.
        internals.stop_waiting_for_timers(self._env)

    async def _act_between_ticks(self, page_id: str | None, action: object) -> object:
        async with self._turn:
            await self._catch_up()
            # The bot reposts a board that chat has buried, perhaps while its form was open.
            internals.detach_orphaned_form(self.preview, page_id)
            if isinstance(action, Mapping):
                # A tick may have redrawn the page since the player last saw it.
                action = {**action, "published_revision": internals.revision(self.preview, page_id)}
            return await self._act(page_id, action)
