"""Discord's time. The host's clock is used only until Discord first answers, because it can be
wrong and can jump. From then on time runs steadily, within what Discord's answers allow."""

import logging
import math
import time
from collections.abc import Callable

import discord

log = logging.getLogger(__name__)

# An HTTP date is in whole seconds, so a smaller error cannot be told from none.
WRONG_SECONDS = 3

_offset: float | None = None
_error_logged = 0.0
_on_jump: Callable[[], None] | None = None


def now() -> float:
    return discord.utils.utcnow().timestamp() if _offset is None else time.monotonic() + _offset


def start(on_jump: Callable[[], None] | None = None) -> None:
    """Begin again from the host's clock. Timers must be set again when `on_jump` is called."""
    global _offset, _on_jump
    _offset, _on_jump = None, on_jump


def observe(earliest: float, latest: float = math.inf) -> None:
    """Discord has shown that the time is now between these two."""
    global _offset, _error_logged  # noqa: PLW0603
    before = now()
    after = min(max(before, earliest), latest)
    if _offset is None or after != before:
        _offset = after - time.monotonic()
    if after - before > 0.5 and _on_jump:
        _on_jump()
    if abs((error := _host_error()) - _error_logged) > WRONG_SECONDS:
        _error_logged = error
        log.warning(complaint() or "This machine's clock is right again.")


def complaint() -> str | None:
    if abs(error := _host_error()) <= WRONG_SECONDS:
        return None
    return (
        f"This machine's clock is {abs(error):,.0f} s {'fast' if error > 0 else 'slow'}. Games go "
        "by Discord's time, but switch on time sync, such as with `timedatectl set-ntp true`."
    )


def of_id(snowflake: int) -> float:
    """When Discord made the message or interaction that has this id."""
    return ((snowflake >> 22) + discord.utils.DISCORD_EPOCH) / 1000


def _host_error() -> float:
    return discord.utils.utcnow().timestamp() - now()
