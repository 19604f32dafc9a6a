"""The hosted bot's life, from checking the token to closing down."""

import asyncio
import gc
import logging
from contextlib import AsyncExitStack

from bot.application import ask_discord, explaining_refusals
from bot.client import create_bot
from bot.settings import Settings
from bot.shard_locks import holding_shards

log = logging.getLogger(__name__)


async def serve(settings: Settings) -> None:
    """Play until cancelled."""
    # Asking for an intent that is switched off would close the gateway, so look first.
    application = await ask_discord(settings.discord_token)
    application.check_connections()
    if pause := application.pause_seconds:
        log.warning("The bot has restarted often today, so it waits %.0f s to connect.", pause)
        await asyncio.sleep(pause)
    async with AsyncExitStack() as stack:
        stack.enter_context(holding_shards(settings))
        stack.enter_context(explaining_refusals())
        log.info("Starting %s. Its database is %s", application.name, settings.database_path)
        log.info("Add it to a server with this link: %s", application.invite_link)
        if not application.message_content:
            log.warning(application.intent_steps)
        for obstacle in application.obstacles:
            log.warning(obstacle)

        stack.callback(log.info, "Stopped.")
        bot = create_bot(settings, message_content=application.message_content)
        await stack.enter_async_context(bot)
        await bot.login(settings.discord_token.get_secret_value())
        if settings.metrics_port is not None:
            from bot.metrics import serving_metrics  # Costs memory that most hosts can keep.

            endpoint = serving_metrics(bot, settings.metrics_host, settings.metrics_port)
            await stack.enter_async_context(endpoint)
        _collect_less_often()
        await bot.connect()


def _collect_less_often() -> None:
    """With Python's defaults, a thousand rounds spend a third of their time looking for garbage."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 3, 3)
