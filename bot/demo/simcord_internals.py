"""Every use of SimCord's private Python names, which is why SimCord is pinned exactly.

live_page.js holds those of its page. tests/bot/test_simcord_internals.py pins both.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from aiohttp import web
from simcord import BackendError, Env, interactions
from simcord.backend import serializers

Act = Callable[[str | None, object], Awaitable[object]]


def intercept_actions(preview: Any, handler: Act) -> Act:
    """Hand whatever a page does to `handler`. Returns the function that carries it out."""
    original: Act = preview._action
    preview._action = handler
    return original


def extend_files(preview: Any, additions: Mapping[str, str]) -> None:
    """Append text to files that the page loads, keyed by their path."""
    original = preview._server._static

    async def serve(request: web.Request) -> web.Response:
        response: web.Response = await original(request)
        if request.path in additions:
            response.text = f"{response.text}\n{additions[request.path]}"
        return response

    preview._server._static = serve


def open_on_newest(preview: Any) -> None:
    """Show the end of the channel, instead of staying on the bot's last message."""
    preview._initial_target = lambda viewer, channel_id: None


def is_closed(preview: Any) -> bool:
    return bool(preview._closed)


def redraw_pages(preview: Any) -> None:
    preview._advance_presentation_time()
    preview._publish_message_pages(reason="refresh")


def revision(preview: Any, page_id: str | None) -> int:
    return int(preview._get_page(page_id).revision)


def detach_orphaned_form(preview: Any, page_id: str | None) -> None:
    """Let an open form be submitted though the message that opened it has been deleted."""
    form = preview._get_page(page_id).modal
    if form is None or form._interaction.source_message_id is None:
        return
    opener = form._interaction
    try:
        preview.env.backend.get_message(opener.channel_id, opener.source_message_id)
    except BackendError:
        opener.source_message_id = None


def stop_waiting_for_timers(env: Env) -> None:
    """Until time is next advanced, an action returns without waiting for timers due soon."""
    env._advancing = True


def set_settling_interval(seconds: float) -> None:
    """How often every `Env` looks whether its bot has settled. The default is 50 ms."""
    defaults: Any = Env._settle_internal.__kwdefaults__
    defaults["idle"] = seconds


def take_pictures_with(preview: Any, browser: object) -> None:
    """SimCord would launch Playwright's own browser, which is a separate download."""
    preview._capture_manager._browser = browser


def feed_event(env: Env, name: str, payload: dict[str, Any]) -> None:
    """Deliver a raw gateway event to the bot."""
    env._gateway_feed(name, payload)


def announce_join(env: Env, guild_id: int) -> None:
    """Tell the bot that it was just added. SimCord says only that a server is available."""
    guild = dict(serializers.guild_create_payload(env.backend, env.backend.guilds[guild_id]))
    del guild["unavailable"]
    env.backend.emit("GUILD_CREATE", guild)


@contextmanager
def members_locales(locales: Mapping[int, str]) -> Iterator[None]:
    """SimCord says that every member's Discord is in English. These members' is not."""
    in_english = interactions.base_payload

    def in_own_language(*arguments: Any, **options: Any) -> tuple[Any, dict[str, Any]]:
        record, payload = in_english(*arguments, **options)
        return record, payload | {"locale": locales.get(record.user_id, payload["locale"])}

    with patch.object(interactions, "base_payload", in_own_language):
        yield
