"""The optional `/health` and `/metrics` endpoint.

It answers from the bot's own event loop, so a stuck bot also fails its health check.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.client import Tumbleword
from core.errors import InputError

BUCKETS = (0.005, 0.025, 0.1, 0.3, 0.5, 1, 1.5, 2, 3, 5, 10, 30)
LAG_SAMPLE_SECONDS = 0.25

log = logging.getLogger(__name__)


@asynccontextmanager
async def serving_metrics(bot: Tumbleword, host: str, port: int) -> AsyncIterator[None]:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)

    def seconds(name: str, meaning: str) -> Histogram:
        return Histogram(f"tumbleword_{name}_seconds", meaning, buckets=BUCKETS, registry=registry)

    live_games = Gauge("tumbleword_live_games", "Games being played now.", registry=registry)
    live_games.set_function(lambda: len(bot.games.all()))
    pacer, meters = bot.services.pacer, bot.services.meters
    refused = "Answers of 401, 403 or 429 in the last ten minutes."
    Gauge("tumbleword_refused_calls", refused, registry=registry).set_function(
        lambda: pacer.refusals
    )
    pace = Gauge("tumbleword_pace", "Calls allowed a second.", ["allowance"], registry=registry)
    pace.labels("bot").set_function(lambda: pacer.bot.pace(time.monotonic()))
    pace.labels("tokens").set_function(lambda: pacer.tokens.pace(time.monotonic()))
    meters.confirmed = seconds("confirmation", "From a guess to its confirmation.").observe
    meters.rate_limited = seconds("rate_limit_wait", "Waits for a rate limit.").observe
    lag = seconds("loop_lag", "How late the event loop runs a timer.")

    async def health(_: web.Request) -> web.Response:
        if bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values()):
            return web.Response(text="ok\n")
        return web.Response(text="not connected to Discord\n", status=503)

    app = web.Application()
    app.router.add_get("/health", health)
    app.router.add_get("/metrics", make_aiohttp_handler(registry))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    sampler = asyncio.create_task(_sample_lag(lag))
    try:
        await _listen(runner, host, port)
        yield
    finally:
        sampler.cancel()
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    site = web.TCPSite(runner, host, port)
    try:
        await site.start()
    except (OSError, UnicodeError) as error:
        raise InputError(
            f"Cannot serve metrics on {host}, port {port} ({error}). Choose a free METRICS_PORT,"
            " and a METRICS_HOST that is an address of this machine."
        ) from None
    log.info("Serving /health and /metrics at %s", site.name)


async def _sample_lag(lag: Histogram) -> None:
    clock = asyncio.get_running_loop().time
    while True:
        due = clock() + LAG_SAMPLE_SECONDS
        await asyncio.sleep(LAG_SAMPLE_SECONDS)
        lag.observe(max(0, clock() - due))
