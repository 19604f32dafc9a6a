import discord
import pytest

from cogs.engine.live.hearing import chat_entry
from tests.standin import StandIn, payloads


@pytest.mark.parametrize(
    ("changes", "name", "by_member"),
    [
        ({}, "Ann", True),
        ({"member": {"nick": "Annie"}}, "Annie", True),
        ({"author": {"id": "7", "username": "ann", "global_name": None}}, "ann", True),
        ({"author": {"id": "7", "username": "hook", "bot": True}}, "hook", False),
        ({"type": discord.MessageType.reply.value}, "Ann", True),
        ({"type": discord.MessageType.thread_created.value}, "Ann", False),
    ],
)
async def test_an_event_is_read_as_discord_would_show_it(changes, name, by_member):
    async with StandIn() as standin:
        message = standin.chat(standin.add_user("Ann"), standin.add_server(), "plate")
    entry = chat_entry(payloads.message_event(message, "") | changes, own_id=1)
    assert bool(entry) == by_member
    if entry:
        assert (entry.name, entry.text) == (name, "plate")
        sent_at = discord.utils.snowflake_time(message.id).timestamp()
        assert entry.at == pytest.approx(sent_at, abs=1e-4)
