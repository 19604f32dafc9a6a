# ruff: noqa: ASYNC240
import os
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from bot.settings import load_settings
from tests.standin import TOKEN

ENV = Path(".env")


async def test_it_checks_and_saves_the_token_and_prints_the_invite_link(verb):
    result = await verb("setup", typed=f"\n12345\n {TOKEN} \n")
    assert result.exit_code == 0
    assert "Nothing was pasted" in result.stderr
    assert "not the Application ID" in result.stderr
    assert TOKEN not in result.output
    assert ENV.read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    link = parse_qs(urlsplit(result.stdout.strip()).query)
    assert link["scope"] == ["bot applications.commands"]
    assert {name for name, on in discord.Permissions(int(link["permissions"][0])) if on} == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "embed_links",
        "attach_files",
        "add_reactions",
        "read_message_history",
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
async def test_it_keeps_the_rest_of_the_file_and_makes_it_private(verb, encoding):
    ENV.write_bytes("DISCORD_TOKEN=old\r\n# Zoë's notes\r\nLOG_LEVEL=DEBUG".encode(encoding))
    ENV.chmod(0o644)
    await verb("setup", typed=f"{TOKEN}\n")
    assert ENV.read_text("utf-8") == f"DISCORD_TOKEN={TOKEN}\n# Zoë's notes\nLOG_LEVEL=DEBUG"
    assert os.name != "posix" or ENV.stat().st_mode & 0o777 == 0o600


async def test_three_wrong_tokens_change_nothing(verb):
    ENV.write_text("DISCORD_TOKEN=old\n")
    result = await verb("setup", typed="a\nb\né\x07\n")
    assert "Nothing was saved" in str(result.exception)
    assert ENV.read_text() == "DISCORD_TOKEN=old\n"


async def test_enter_keeps_the_token_and_the_intent_can_be_checked_again(verb, standin):
    ENV.write_text(f"DISCORD_TOKEN={TOKEN}\n")
    standin.message_content = False
    result = await verb("setup", typed="\ny\nn\n")
    assert result.stderr.count("Under Privileged Gateway Intents") == 2
    assert "oauth2/authorize" in result.stdout
    assert load_settings().discord_token.get_secret_value() == TOKEN


async def test_it_warns_when_the_environment_would_hide_the_new_token(verb, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "old")
    assert "wins over the file" in (await verb("setup", typed=f"{TOKEN}\n")).stderr
