"""Channels that hold members or the bot back."""

import discord
import pytest

from cogs.engine import permissions
from core.errors import RefusalError
from tests.club import BOARD, text_of


async def test_a_member_who_may_not_post_cannot_start_a_game_by_button(club):
    muted = club.guild.create_role("Muted")
    member = club.member("Quiet", roles=[muted])
    closed = club.guild.create_text_channel(
        "news", overwrites={muted: discord.PermissionOverwrite(send_messages=False)}
    )
    await club.start(channel=closed, seconds=30)
    await club.wait(40)
    refused = await club.press(member, "Rematch", closed.last_message)
    assert refused.ephemeral
    assert "can't post in this channel" in text_of(refused)


async def test_slowmode_is_pointed_out(club):
    club.env.bot.get_channel(club.channel.id).slowmode_delay = 30
    await club.start(board=BOARD)
    assert "Slowmode" in club.messages()[-1].content


def test_a_voice_channels_chat_needs_connect():
    voice = discord.VoiceChannel.__new__(discord.VoiceChannel)
    with pytest.raises(RefusalError, match=r"I need \*\*Connect\*\*"):
        permissions.require_for_bot(permissions.INVITE_PERMISSIONS, voice)
    permissions.require_for_bot(permissions.INVITE_PERMISSIONS, object())
