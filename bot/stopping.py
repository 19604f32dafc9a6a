"""Clean exits on SIGTERM and Ctrl-C."""

import asyncio
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress

SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run_until_stopped(work: Coroutine[None, None, None], *, fast: bool = False) -> None:
    """The first signal cancels the work and lets it tidy up. A second ends the process.

    `fast` takes uvloop where it exists. SimCord cannot run on it.
    """

    async def main() -> None:
        loop = asyncio.get_running_loop()
        task = loop.create_task(work)

        def stop(*_: object) -> None:
            for number in SIGNALS:
                signal.signal(number, signal.SIG_DFL)
            if not loop.is_closed():
                loop.call_soon_threadsafe(task.cancel)

        # Windows has no loop.add_signal_handler.
        for number in SIGNALS:
            signal.signal(number, stop)
        with suppress(asyncio.CancelledError):
            await task

    new_loop: Callable[[], asyncio.AbstractEventLoop] | None = None
    if fast and sys.platform != "win32":
        from uvloop import new_event_loop as new_loop
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(main())
