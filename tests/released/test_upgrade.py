"""Databases that releases really wrote go on from where they were, through every migration."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from core.boggle.board import Board
from data.storage import files, leftovers
from tests.club import board_in, common_words, text_of

DAILY = Board.parse("THTE/ONRV/IPCI/MAES")
RELEASED_COMMANDS = 14


@pytest.fixture
def released_ids(monkeypatch):
    """Each command takes an id before the club's are given out, so the first start syncs only as
    many as the release had."""
    sync = discord.http.HTTPClient.bulk_upsert_global_commands

    def first_sync(http, application_id, payload):
        monkeypatch.setattr(discord.http.HTTPClient, "bulk_upsert_global_commands", sync)
        return sync(http, application_id, payload[:RELEASED_COMMANDS])

    monkeypatch.setattr(discord.http.HTTPClient, "bulk_upsert_global_commands", first_sync)


@pytest.fixture
async def upgraded(released_ids, club):
    """SimCord gives out the same ids on each run, so the club is the one that wrote the file."""
    club.match, club.hunt = map(club.guild.create_text_channel, ["match", "hunt"])
    await club.crash()
    await club.close_databases()
    shutil.copyfile(Path(__file__).with_name("format-4.sqlite"), club.database_path)
    await club.wait(228)
    for channel in (club.channel, club.match, club.hunt):
        await club.bob.send(channel, "is the bot being upgraded")
    await club.bob.send(club.channel, "rating")
    await club.restart()
    await club.wait(2)
    return club


async def test_a_live_round_goes_on(upgraded):
    club = upgraded
    assert "🥇 Bob · **3 pts** · 1 word\n🥈 Ann · **2 pts**" in club.live.content
    assert "not a word" in text_of(await club.run(club.bob, "guess", words="pea"))
    await club.wait(120)
    assert "Bob wins" in text_of(club.results)


async def test_a_match_keeps_its_totals(upgraded):
    await upgraded.wait(120)
    results = text_of(upgraded.match.last_message)
    assert "Champion: Bob**\n🥇 Bob · **3 pts**\n🥈 Cat · **1 pt**" in results


async def test_the_open_daily_keeps_its_board_and_its_tries(upgraded):
    club = upgraded
    assert "Your 1 word: PAINTER" in text_of(await club.run(club.cat, "daily"))
    assert board_in(text_of(await club.run(club.bob, "daily"))) == DAILY
    await club.run(club.bob, "guess", words=common_words(DAILY)[-1])
    assert "**1 pt**" in text_of(await club.run(club.ann, "daily"))
    await club.wait(86400)
    assert "🥇 Cat · **5 pts**" in text_of(club.channel.last_message)


async def test_the_game_night_starts(upgraded):
    await upgraded.wait(1767380400 - upgraded.env.now().timestamp() + 5)
    assert "round 1 of 2" in upgraded.live.content


async def test_a_saved_puzzle_and_its_game_work(upgraded):
    club = upgraded
    assert "✅ **DOG**" in text_of(await club.run(club.bob, "guess", club.hunt, words="dog a4"))
    await club.run(club.mod, "boggle stop", club.hunt)
    view = discord.ui.View().add_item(discord.ui.Button(label="Old key", custom_id="key:1"))
    view.stop()
    posted = await club.env.bot.get_channel(club.hunt.id).send("The old puzzle", view=view)
    assert "DOG A4" in " ".join(text_of(await club.press(club.bob, "Old key", posted)).split())


async def test_standings_and_settings_are_kept(upgraded):
    club = upgraded
    table = text_of(await club.run(club.cat, "leaderboard")).replace("\u00a0", " ")
    assert "🥇 Ann · **10 pts**" in table
    assert "ZORP" in text_of(await club.run(club.mod, "settings show"))


async def test_a_deletion_reaches_the_upgrades_backup(upgraded):
    backup = upgraded.database_path.with_name("test.db.format-4.bak")
    marks = {who: who.id.to_bytes(8) for who in (upgraded.ann, upgraded.bob)}
    assert all(mark in backup.read_bytes() for mark in marks.values())
    await upgraded.delete_data(upgraded.ann)
    assert [mark in backup.read_bytes() for mark in marks.values()] == [False, True]
    assert files.check(backup) == 4


async def test_stored_rounds_are_rated_again(released_ids, club):
    await club.crash()
    await club.close_databases()
    shutil.copyfile(Path(__file__).with_name("format-4.sqlite"), club.database_path)
    club.sql("UPDATE seats SET mu = 60, rating = 1700")
    await club.restart()
    assert "Ann · **1053?**" in text_of(await club.run(club.cat, "leaderboard", by="rating"))


def test_a_backups_direct_message_puzzle_goes_even_if_discord_withholds_the_channel(tmp_path):
    backup = tmp_path / "test.db.format-4.bak"
    shutil.copyfile(Path(__file__).with_name("format-4.sqlite"), backup)
    with closing(sqlite3.connect(backup, isolation_level=None)) as db:
        db.execute("UPDATE games SET guild_id = 0, channel_id = 7, starter_id = 5 WHERE id = 1")
        db.execute("UPDATE puzzles SET guild_id = 0, channel_id = 7, request = 'For Wanda'")
    assert b"For Wanda" in backup.read_bytes()
    leftovers.erase_from_upgrade_backups(tmp_path / "test.db", 5, None)
    assert b"For Wanda" not in backup.read_bytes()
