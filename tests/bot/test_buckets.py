import asyncio

from discord.http import HTTPClient

from bot.buckets import KEPT_BUCKETS, forget_when_expired


async def test_only_buckets_that_still_limit_something_are_kept():
    loop = asyncio.get_running_loop()
    http = HTTPClient(loop)
    forget_when_expired(http)
    http.get_ratelimit("open window").expires = loop.time() + 60
    busy = http.get_ratelimit("in flight")
    busy.expires, busy.outgoing = loop.time() - 1, 1
    for channel in range(KEPT_BUCKETS - 3):
        http.get_ratelimit(str(channel)).expires = loop.time() - 1
    http.get_ratelimit("new")
    assert set(http._buckets) == {"open window", "in flight", "new"}
