"""The gateway goes silent, or the host's clock is wrong."""

import asyncio
import time
from datetime import UTC, datetime, timedelta

import pytest

from tests.club import board_in, common_words
from tests.standin import until


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    """Discord would refuse a round this short, and the stand-in does not."""
    monkeypatch.setattr("bot.discord_internals.SILENT_SECONDS", 0.5)
    monkeypatch.setattr("cogs.engine.live.live_game.RETRY_SECONDS", 0.3)
    monkeypatch.setattr("cogs.engine.live.live_game.RECONNECT_SECONDS", 2)
    monkeypatch.setattr("core.boggle.round.FORM_GRACE_SECONDS", 1)


@pytest.fixture
def clock_error():
    return {"seconds": 0}


@pytest.fixture(autouse=True)
def host_clock(monkeypatch, clock_error):
    def utcnow():
        return datetime.now(UTC) + timedelta(seconds=clock_error["seconds"])

    monkeypatch.setattr("discord.utils.utcnow", utcnow)


async def start_ranked(race, channel=None, **options):
    started = race.discord.slash(race.ann, channel or race.channel, "boggle start", **options)
    await until(lambda: started.message and "```" in started.message.text)
    return started.message, common_words(board_in(started.message.text))


async def test_words_behind_a_silent_gateway_count(race, discord):
    _, words = await start_ranked(race, seconds=2)
    discord.gateway.flowing.clear()
    race.say(race.ann, words[0])
    race.say(race.bob, words[-1])
    (results,) = await race.until_over()
    discord.gateway.flowing.set()
    assert race.stored == [(words[0], "Ann"), (words[-1], "Bob")]
    assert "Ranked" in results


async def test_one_silent_connection_is_replaced_and_its_forms_count(race, discord):
    _, words = await start_ranked(race, seconds=1)
    discord.gateway.mute_open_connections()
    discord.slash(race.bob, race.channel, "guess", words=words[0])
    await race.until_over()
    assert race.stored == [(words[0], "Bob")]
    assert "history" not in race.statuses(200)


@pytest.mark.parametrize("clock_error", [{"seconds": 20}])
async def test_a_fast_clock_loses_no_first_word(race, discord):
    _, words = await start_ranked(race, seconds=1)
    discord.gateway.flowing.clear()
    race.say(race.bob, words[0])
    await race.until_over()
    discord.gateway.flowing.set()
    assert race.stored == [(words[0], "Bob")]


async def test_a_secret_round_waits_for_forms_behind_a_silent_gateway(race, discord):
    board, words = await start_ranked(race, seconds=1, mode="party")
    form = discord.press(race.bob, board, "Guess")
    await until(lambda: form.form)
    discord.gateway.flowing.clear()
    discord.submit(form, words[0])
    await asyncio.sleep(3.2)
    assert race.with_button("All words") == []
    discord.gateway.flowing.set()
    (results,) = await race.until_over()
    assert f"Best word: **{words[0]}**" in results


async def test_healthy_endings_read_no_history(race, discord):
    channels = [discord.add_channel(race.channel.server) for _ in range(20)]
    await asyncio.gather(*(start_ranked(race, channel, seconds=1) for channel in channels))
    beats = len(discord.gateway.heartbeats)
    await race.until_over()
    assert "history" not in race.statuses(200)
    assert len(discord.gateway.heartbeats) - beats <= 4


@pytest.mark.parametrize("command", ["daily", "boggle start"])
async def test_a_command_that_is_replayed_too_late_starts_nothing(
    race, discord, monkeypatch, command
):
    monkeypatch.setattr("cogs.engine.live.events.ANSWER_SECONDS", 1.5)
    discord.answer_seconds = 1.5
    discord.gateway.accepting = False
    discord.gateway.drop()
    discord.slash(race.ann, race.channel, command)
    await asyncio.sleep(1.6)
    discord.gateway.accepting = True
    await discord.until_connected()
    await race.ask(race.bob, "define", word="pea")
    assert race.sql("SELECT * FROM games") == []
    assert "```" in await race.ask(race.ann, command)


async def test_a_daily_whose_answer_is_refused_keeps_its_try(race, discord, caplog):
    discord.fail("callback", 404, code=10062, times=2)
    discord.slash(race.ann, race.channel, "daily")
    await until(lambda: race.statuses(404))
    await race.ask(race.bob, "define", word="pea")
    assert race.sql("SELECT * FROM daily_tries") == []


@pytest.mark.parametrize(
    ("clock_error", "named"), [({"seconds": -20}, "s slow"), ({"seconds": 365 * 86400}, "s fast")]
)
async def test_discords_time_governs_a_round(race, caplog, named):
    _, words = await start_ranked(race, seconds=3)
    await asyncio.sleep(1)
    race.say(race.bob, words[0])
    await race.until_over()
    assert race.stored == [(words[0], "Bob")]
    assert race.sql("SELECT at FROM results") == [(pytest.approx(time.time(), abs=10),)]
    assert any(named in record.message for record in caplog.get_records("setup"))


async def test_a_clock_that_jumps_a_year_does_no_harm(race, discord, clock_error, caplog):
    await race.start()
    await race.stop()
    clock_error["seconds"] = 365 * 86400
    await race.ask(race.mod, "gamenight schedule", day="friday", time="7pm")
    await race.ask(race.ann, "daily")
    await race.bot.get_cog("Housekeeping").on_ready()
    await race.ask(race.bob, "define", word="pea")
    assert race.sql("SELECT count(*) FROM games") == [(2,)]
    for query in ("SELECT closes_at FROM dailies", "SELECT next_at FROM game_nights"):
        assert race.sql(query)[0][0] < time.time() + 8 * 86400
    assert "s fast" in caplog.text


async def test_hidden_history_is_not_taken_for_an_empty_one(race, discord):
    _, words = await start_ranked(race, seconds=2)
    discord.deny(race.channel, "read_message_history")
    discord.gateway.accepting = False
    discord.gateway.drop(resumable=False)
    race.say(race.bob, words[0])
    discord.gateway.accepting = True
    (results,) = await race.until_over()
    assert "could not read all of the chat" in results
