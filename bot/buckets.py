"""discord.py keeps each channel's rate limit bucket for five minutes, which on a busy bot is
thousands of them. One whose window has passed holds nothing worth keeping."""

from discord.http import HTTPClient

KEPT_BUCKETS = 256


def forget_when_expired(http: HTTPClient) -> None:
    def sweep() -> None:
        if len(http._buckets) >= KEPT_BUCKETS:
            for key, bucket in list(http._buckets.items()):
                idle = not bucket.outgoing and not bucket._pending_requests
                if (idle and bucket.is_expired()) or bucket.is_inactive():
                    del http._buckets[key]

    http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]
