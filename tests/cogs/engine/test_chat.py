import discord
import pytest

from cogs.engine.live.chat import Chat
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
    chat = Chat.from_event(payloads.message_event(message, "") | changes)
    assert (chat.author_name, chat.by_member, chat.text) == (name, by_member, "plate")
    assert chat.sent_at == pytest.approx(
        discord.utils.snowflake_time(chat.id).timestamp(), abs=1e-4
    )
