"""The last release before languages wrote this database in the middle of its games."""

import shutil
from pathlib import Path

import discord
import pytest

from core.boggle.board import Board
from tests.club import board_in, common_words, text_of

DAILY = Board.parse("THTE/ONRV/IPCI/MAES")
CHALLENGE = Board.parse("SGIS/UHLY/ROBE/SEEM")


@pytest.fixture
async def upgraded(club, monkeypatch):
    """SimCord gives out the same ids on each run, so the club is the one that wrote the file."""
    # SimCord's clock stands still while a read of history waits for its turn.
    monkeypatch.setattr("cogs.engine.sending.pace.BURST", 100)
    club.match, club.hunt = map(club.guild.create_text_channel, ["match", "hunt"])
    await club.crash()
    await club.close_databases()
    shutil.copyfile(Path(__file__).with_name("format-8.sqlite"), club.database_path)
    await club.wait(430)
    for channel in (club.channel, club.match, club.hunt):
        await club.bob.send(channel, "is the bot being upgraded")
    await club.restart()
    await club.wait(2)
    return club


async def test_games_go_on_in_english_when_the_server_takes_another_language(upgraded):
    club = upgraded
    await club.run(club.mod, "settings language", language="ru")
    assert "✅ **SLATR**" in text_of(await club.run(club.bob, "guess", words="slatr pea"))
    assert "✅ **PIÑATA**" in text_of(
        await club.run(club.bob, "guess", club.hunt, words="piñata a1")
    )
    assert board_in(text_of(await club.run(club.bob, "daily"))) == DAILY
    assert "✅" in text_of(await club.run(club.bob, "guess", words=common_words(DAILY)[-1]))
    await club.wait(120)
    assert "language:en`" in text_of(club.channel.last_message)
    assert "Победа в матче: 🔴" in text_of(club.match.last_message)


async def test_an_open_challenge_keeps_its_board_and_its_first_try(upgraded):
    club = upgraded
    view = discord.ui.View().add_item(discord.ui.Button(label="Old", custom_id="challenge:1"))
    view.stop()
    card = await club.env.bot.get_channel(club.channel.id).send("The old card", view=view)
    assert board_in(text_of(await club.press(club.bob, "Old", card))) == CHALLENGE
    await club.run(club.bob, "guess", words=common_words(CHALLENGE)[-1])
    await club.wait(200)
    assert "Ann wins the challenge" in text_of(club.channel.last_message)


async def test_word_lists_and_records_are_english_ones(upgraded):
    club = upgraded
    assert "CAFE, SLATR" in text_of(await club.run(club.mod, "settings show"))
    await club.run(club.mod, "settings language", language="de")
    assert "Ann" not in text_of(await club.run(club.bob, "records"))
    assert "Ann" in text_of(await club.press(club.bob, "English"))
