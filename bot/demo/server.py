"""A made-up server with one channel and two players."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import discord
import simcord
from discord.ext import commands

from bot.demo.live_preview import LivePreview, seconds_behind
from bot.demo.simcord_internals import announce_join
from core.errors import InputError

TOPIC = "Switch player under “Viewing as”."
SLOWEST_ANSWER_SECONDS = 30


@asynccontextmanager
async def serving_demo(bot: commands.AutoShardedBot, port: int = 0) -> AsyncIterator[LivePreview]:
    env = simcord.Env(bot, shard_count=1, settle_timeout=SLOWEST_ANSWER_SECONDS)
    env.backend.bot_user.name = "Tumbleword"
    env.backend.advance_clock(seconds_behind(env))  # So that the daily board is today's.
    async with AsyncExitStack() as stack:
        stack.push_async_callback(bot.close)  # SimCord never does.
        on_error = bot.tree.on_error
        await env.start()
        stack.push_async_callback(env.shutdown)
        # SimCord would record a refusal as a failure, and keep the command in the composer.
        bot.tree.on_error = on_error  # type: ignore[method-assign]

        guild = env.create_guild("Game night")
        channel = guild.create_text_channel("games", topic=TOPIC)
        powers = discord.Permissions(manage_guild=True, manage_messages=True)
        moderator = guild.create_role("Moderator", permissions=powers)
        ada = guild.add_member(env.create_user("Ada"), roles=[moderator])
        ben = guild.add_member(env.create_user("Ben"))
        await ben.send(channel, "Ready when you are, Ada!")
        announce_join(env, guild.id)
        await env.settle()

        live = LivePreview(env, channel, [ada, ben], port)
        try:
            await stack.enter_async_context(live.preview)
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise InputError(f"Port {port} is taken. Choose another with --port.") from None
            raise InputError(str(error)) from None
        yield live
