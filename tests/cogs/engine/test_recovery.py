"""What a game comes to after an outage, a deletion or damage to what is stored."""

import sqlite3
from contextlib import closing

import pytest

from core.errors import InputError
from data.storage import files
from tests.club import BOARD, common_words, text_of

HISTORY = "GET", "/channels/*/messages"
YEAR = 365 * 86400


@pytest.mark.parametrize("heard_first", [True, False])
async def test_history_does_not_bring_back_someone_who_deleted_their_data(club, heard_first):
    await club.start(seconds=60)
    first, second, third, *_ = common_words(club.board)
    await club.say(club.bob, second)
    if not heard_first:
        await club.crash()
        club.env.inject_error(*HISTORY, status=503, times=3)
    await club.say(club.ann, first)
    await club.restart()
    await club.delete_data(club.ann)
    await club.restart()
    await club.say(club.cat, third)
    await club.wait(90)
    assert "Ranked" in text_of(club.results)
    assert "Ann" not in text_of(club.results) + club.stored()
    assert str(club.ann.id) not in club.stored()
    assert 'INTO "deletions"' not in club.stored()


async def test_someone_who_deleted_their_data_can_play_on(club):
    await club.start(board=BOARD)
    await club.say(club.ann, "plate")
    await club.say(club.bob, "plate")
    await club.delete_data(club.ann)
    await club.crash()
    await club.say(club.ann, "pea")
    await club.restart()
    await club.wait(2)
    assert "🥇 Ann · **1 pt** · 1 word\nLatest: PEA" in club.live.content


async def test_each_word_of_an_untimed_game_extends_it_during_an_outage(club):
    await club.start(board=BOARD, untimed=True)
    await club.crash()
    for word in ("plate", "pea", "sin", "rating", "line"):
        await club.wait(240)
        await club.say(club.bob, word)
    await club.wait(3600)
    await club.say(club.bob, "strange")
    await club.restart()
    await club.wait(2)
    assert "Bob · **8 pts** · 5 words" in text_of(club.results)


@pytest.mark.parametrize(("status", "stopped"), [(503, True), (403, False)])
async def test_a_round_with_chat_missing_is_unranked_and_says_why(club, status, stopped):
    await club.start(seconds=30)
    words = common_words(club.board)
    await club.say(club.ann, words[0])
    await club.say(club.bob, words[1])
    await club.crash()
    await club.say(club.cat, words[2])
    await club.wait(40)
    club.env.inject_error(*HISTORY, status=status, times=None)
    await club.restart()
    if stopped:
        await club.run(club.mod, "boggle stop")
    await club.wait(2)
    assert "I could not read all of the chat, so it is unranked" in text_of(club.results)
    assert "Ann" not in text_of(await club.run(club.ann, "leaderboard"))


async def test_words_wait_briefly_for_history_and_are_told_why(club):
    await club.start(board=BOARD)
    club.env.inject_error(*HISTORY, status=503, times=None)
    await club.outage(1)
    assert "catching up" in text_of(await club.run(club.ann, "guess", words="plate"))
    for _ in range(40):
        await club.say(club.bob, "pea")
    assert "PLATE" in club.live.content
    assert (
        sum(call.method == "GET" and "messages" in call.path for call in club.env.http_requests) < 9
    )


@pytest.mark.parametrize("message_content", [False])
async def test_a_round_played_by_form_needs_no_history_to_count(club):
    await club.start(seconds=30)
    await club.enter(club.ann, common_words(club.board)[0])
    club.env.inject_error(*HISTORY, status=403, times=None)
    await club.outage(40)
    await club.wait(2)
    assert "Solo table" in text_of(club.results)


async def test_a_stop_just_after_a_round_ends_its_match(club):
    await club.start(rounds=3, seconds=30, mode="party")
    await club.run(club.ann, "guess", words=common_words(club.board)[0])
    await club.wait(30)
    assert text_of(await club.run(club.mod, "boggle stop")) == "Stopped."
    await club.wait(20)
    assert any("Match stopped" in message.content for message in club.messages())
    assert not (await club.start()).ephemeral


async def test_missing_chat_is_remembered_across_a_restart(club):
    await club.start(seconds=60)
    await club.crash()
    club.env.inject_error(*HISTORY, status=403)
    await club.restart()
    await club.wait(10)
    await club.say(club.ann, common_words(club.board)[0])
    await club.restart()
    await club.wait(60)
    assert "could not read" in text_of(club.results)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE setups SET json = '{' WHERE game_id = 1",
        "UPDATE setups SET json = replace(json, '\"race\"', '\"relay\"') WHERE game_id = 1",
        "UPDATE games SET kind = 'chess' WHERE id = 1",
        "UPDATE moves SET kind = 'dance'",
        "UPDATE moves SET word = 'ZZZ'",
        "UPDATE moves SET word = CAST(x'ff41' AS TEXT)",
        "DELETE FROM setups WHERE game_id = 1",
    ],
)
async def test_a_game_that_cannot_be_read_is_set_aside(club, caplog, damage):
    other = club.guild.create_text_channel("other")
    await club.start(board=BOARD)
    await club.say(club.ann, "plate")
    await club.start(channel=other, board=BOARD)
    club.sql(damage)
    await club.restart()
    assert "Game 1 cannot be read, and is set aside" in caplog.text
    caplog.clear()
    assert not (await club.start()).ephemeral
    assert "scored" in text_of(await club.run(club.bob, "guess", other, words="pea"))


async def test_a_game_that_cannot_end_frees_its_channel(club, monkeypatch, caplog):
    await club.start(seconds=30)
    monkeypatch.setattr("cogs.features.boggle.game.BoggleGame.report", lambda _: 1 / 0)
    await club.wait(200)
    assert "cannot end, and is set aside" in caplog.text
    caplog.clear()
    assert not (await club.start()).ephemeral


def zero_root_page(path, name, last_bytes=4096):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_schema WHERE name = ?", (name,)
        ).fetchone()
        with path.open("r+b") as file:
            file.seek(page * 4096 - last_bytes)
            file.write(bytes(last_bytes))


@pytest.mark.parametrize(
    "index", ["one_game_a_channel", "unposted_games", "sqlite_autoindex_dailies_1"]
)
@pytest.mark.parametrize("restarted", [True, False])
async def test_a_damaged_index_is_repaired_and_reported(club, caplog, index, restarted):
    await club.start(board=BOARD, seconds=30)
    await club.say(club.bob, "plate")
    zero_root_page(club.database_path, index)
    with pytest.raises(InputError, match=r"damaged\. Restart the bot"):
        files.check(club.database_path)
    # Another connection's write makes the bot's drop the pages that they hold.
    club.sql("INSERT INTO members VALUES (1, 1, 'Dan')")
    if restarted:
        await club.restart()
    await club.wait(40)
    assert "Bob · **2 pts**" in text_of(club.results)
    assert "```" in text_of(await club.run(club.ann, "daily"))
    assert not (await club.start()).ephemeral
    assert "was damaged, and is repaired" in caplog.text
    assert club.sql("PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("last_bytes", [4096, 512])
def test_a_damaged_table_stops_the_start_with_the_fix_and_is_left_as_it_is(tmp_path, last_bytes):
    files.prepare(path := tmp_path / "test.db")
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany("INSERT INTO moves VALUES (?, 1, 1, 'word', 'PEA', 0)", zip(range(60)))
    zero_root_page(path, "moves", last_bytes)
    before = path.read_bytes()
    with pytest.raises(InputError, match=r"malformed.*restore a backup"):
        files.prepare(path)
    assert path.read_bytes() == before


async def test_dates_from_a_clock_that_ran_ahead_are_repaired(club):
    await club.run(club.mod, "gamenight schedule", day="friday", time="7pm")
    await club.play_round({club.ann: [0], club.bob: [-1]})
    await club.run(club.ann, "daily")
    await club.press(club.ann, "Done")
    await club.crash()
    for table, column in (
        *(("dailies", "closes_at"), ("game_nights", "next_at")),
        *(("results", "at"), ("seats", "at")),
    ):
        club.sql(f"UPDATE {table} SET {column} = {column} + {YEAR}")
    await club.restart()
    await club.play_round({club.ann: [0], club.bob: [-1]})
    now = club.env.now().timestamp()
    assert club.sql("SELECT max(at) FROM results")[0][0] <= now
    assert now < club.sql("SELECT next_at FROM game_nights")[0][0] < now + 7 * 86400
    assert "```" in text_of(await club.run(club.ann, "daily"))
