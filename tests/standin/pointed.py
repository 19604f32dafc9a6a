"""`python pointed.py ORIGIN VERB ...` is `tumbleword VERB ...`, talking to a stand-in."""

import sys

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def point_at(origin, set_attribute=setattr):
    """Send discord.py to a stand-in. In a test's own process, pass `monkeypatch.setattr`."""
    set_attribute(Route, "BASE", f"{origin}/api/v10")
    set_attribute(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(origin).with_scheme("ws"))


if __name__ == "__main__":
    from bot.cli import main

    point_at(sys.argv.pop(1))
    sys.argv[0] = "tumbleword"
    main()
