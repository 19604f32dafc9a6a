"""`tumbleword run`, as a real process against the stand-in."""

import asyncio
import os
import re
import shutil
import signal
import socket
import time

import aiohttp
import psutil
import pytest
from pydantic import SecretStr

from bot.connection import serve
from bot.settings import Settings
from core.errors import InputError
from tests.standin import TOKEN, launch, until
from tests.standin.gateway import MESSAGE_CONTENT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="stops the bot with signals")
BOARD = "PERS/LATG/SINE/TERS"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def score(standin, player, channel, board, word):
    standin.chat(player, channel, word)
    await until(lambda: word.upper() in board.text.upper())


async def start_round(standin, player, channel):
    start = standin.slash(player, channel, "boggle start", board=BOARD)
    await until(lambda: start.message and start.message.controls)
    return start.message


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def test_a_round_with_metrics_then_a_restore_from_its_backup(standin, tmp_path, verb):
    channel, ada, port = standin.add_server(), standin.add_user("Ada"), free_port()
    async with launch(standin, tmp_path, "run", METRICS_PORT=port, LOG_LEVEL="DEBUG") as bot:
        await standin.until_connected()
        board = await start_round(standin, ada, channel)
        standin.chat(ada, channel, "my private remark about zebras")
        standin.fail("webhook_edit", 429)
        await score(standin, ada, channel, board, "plates")
        assert (await verb("backup", "copy.db")).exit_code == 0
        await score(standin, ada, channel, board, "strain")

        with pytest.raises(InputError, match="already running"):
            await serve(Settings(discord_token=SecretStr(TOKEN)))
        _, metrics = await get(port, "/metrics")
        assert "tumbleword_live_games 1.0" in metrics
        for name in ("confirmation", "loop_lag"):
            assert re.search(rf"tumbleword_{name}_seconds_count [1-9]", metrics)
        await until_health(port, 200)
        standin.gateway.accepting = False
        standin.gateway.drop()
        await until_health(port, 503)
        standin.gateway.accepting = True
        await until_health(port, 200)

        family = bot.family
        assert await bot.stop() == 0
        await until(lambda: not any(map(is_alive, family)))
    assert "oauth2/authorize?client_id=" in bot.output
    for unwanted in (TOKEN, *standin.interactions, "zebras", "plates", "PLATES", "Traceback"):
        assert unwanted not in bot.output

    for path in tmp_path.glob("tumbleword.db*"):
        if path.is_file():
            path.unlink()
    shutil.copy(tmp_path / "copy.db", tmp_path / "tumbleword.db")
    standin.message_content = False  # So that it cannot read the words back from the chat.
    async with launch(standin, tmp_path, "run") as bot:
        await standin.until_connected()
        assert not standin.gateway.identifies[-1][2] & MESSAGE_CONTENT
        assert "turn on Message Content Intent" in bot.output
        ben = standin.add_user("Ben")
        guess = standin.slash(ben, channel, "guess", words="plates strain")
        await until(lambda: guess.message and guess.message.text)
        assert guess.message.text.count("Ada") + guess.message.text.count(str(ada.id)) == 1

        os.killpg(bot.process.pid, signal.SIGINT)  # A terminal sends Ctrl-C to the workers too.
        assert await bot.exit_code() == 0
    assert "Traceback" not in bot.output
    assert standin.gateway.sessions == {}


async def until_health(port, status):
    deadline = time.monotonic() + 20
    while (await get(port, "/health"))[0] != status:
        assert time.monotonic() < deadline
        await asyncio.sleep(0.05)


async def test_a_wrong_token_exits_with_the_steps(standin, tmp_path):
    async with launch(standin, tmp_path, "run", DISCORD_TOKEN="not.the.token") as bot:
        assert await bot.exit_code() == 2
    assert "press Reset Token" in bot.output
    assert "Traceback" not in bot.output
    assert "not.the.token" not in bot.output


async def refusal(**settings):
    with pytest.raises(InputError) as error:
        await serve(Settings(**{"discord_token": SecretStr(TOKEN)} | settings))
    return str(error.value)


async def test_refusals_to_start_use_up_no_connection(standin, tmp_path):
    assert "tumbleword setup" in await refusal(discord_token=SecretStr(""))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "METRICS_PORT" in await refusal(metrics_port=taken.getsockname()[1])
    (tmp_path / "notes.db").write_text("not a database" * 20)
    assert "restore a backup" in await refusal(database_path=tmp_path / "notes.db")
    assert standin.gateway.identifies == []
    standin.gateway.identifies += [(0, 0, 0)] * 980
    assert "only 20 more times" in await refusal()


async def test_a_refusal_by_the_gateway_is_explained(standin):
    for _ in range(2501):
        standin.add_server()
    assert "Raise SHARD_COUNT" in await refusal(shard_count=1)
