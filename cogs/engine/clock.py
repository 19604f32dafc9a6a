"""The time, by the clock that discord.py uses."""

import discord


def now() -> float:
    return discord.utils.utcnow().timestamp()
