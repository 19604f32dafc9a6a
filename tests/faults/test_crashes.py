"""The real process is killed, or shares its database with another."""

import asyncio
import time
from random import Random

import psutil

from core.boggle.board import Board
from tests.club import BOARD, common_words
from tests.faults.race import Race
from tests.standin import launch, until


async def test_kills_at_random_moments_lose_no_word_and_post_results_once(discord, tmp_path):
    race, rng = Race(discord, tmp_path), Random(1)
    words, typed = iter(common_words(Board.parse(BOARD))), []

    def type_one():
        player = rng.choice([race.ann, race.bob])
        typed.append((race.say(player, next(words)).content, player.name))

    for life in range(3):
        async with launch(discord, tmp_path, "run") as bot:
            await until(lambda life=life: len(discord.gateway.identifies) > life)
            if life == 0:
                await race.start()
            for _ in range(rng.randint(2, 8)):
                type_one()
                await asyncio.sleep(rng.uniform(0, 0.05))
            process, *workers = bot.family
            process.kill()
            # The workers were not killed, and must not outlive the bot.
            await until(lambda workers=workers: not any(map(is_alive, workers)))
        shown = "".join(board.text for board in race.with_button("Guess"))
        ticked = {m.content for m in race.channel.messages.values() if m.reactions}
        confirmed = {word for word, _ in typed if word in ticked or f" {word}," in shown}
        assert confirmed <= {word for word, _ in race.stored}
        type_one()

    # The time runs out while it is down.
    race.sql("UPDATE games SET starts_at = ? - 180", time.time())
    await asyncio.sleep(0.01)
    race.say(race.ann, next(words))
    discord.hang("send", done_anyway=True)
    async with launch(discord, tmp_path, "run"):
        await until(lambda: race.with_button("All words"))
    discord.nonces.clear()
    async with launch(discord, tmp_path, "run"):
        assert len(await race.until_over()) == 1
    assert race.stored == typed
    assert race.sql("SELECT sum(words) FROM results") == [(len(typed),)]
    assert race.sql("PRAGMA integrity_check") == [("ok",)]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def test_two_processes_each_keep_to_their_own_servers(discord, tmp_path):
    races = [Race(discord, tmp_path), Race(discord, tmp_path)]

    def shard(number):
        return launch(discord, tmp_path, "run", SHARD_COUNT=2, SHARD_IDS=number)

    async with shard(0) as first, shard(1):
        await discord.until_connected(shards=2)
        for race in races:
            await race.ask(race.ann, "boggle start", board=BOARD)
            await race.ask(race.mod, "gamenight schedule", day="friday", time="7pm")
        async with shard(1) as twin:
            assert await twin.exit_code() != 0
            assert "already" in twin.output

        await first.kill()
        races[0].say(races[0].bob, "plate")
        races[1].say(races[1].bob, "pea")
        await races[1].until_shown("PEA")
        calls = len(discord.calls)
        async with shard(0):
            await races[0].until_shown("PLATE")
            touched = {call.channel for call in discord.calls[calls:] if call.route == "history"}
            assert touched == {races[0].channel}
            await races[0].ask(races[0].mod, "boggle stop")
            assert len(await races[1].stop()) == 1
    assert [len(race.with_button("All words")) for race in races] == [1, 1]


async def test_a_deletion_through_one_process_reaches_the_others_game(discord, tmp_path):
    home, away = Race(discord, tmp_path), Race(discord, tmp_path)
    async with (
        launch(discord, tmp_path, "run", SHARD_COUNT=2, SHARD_IDS=0),
        launch(discord, tmp_path, "run", SHARD_COUNT=2, SHARD_IDS=1),
    ):
        await discord.until_connected(shards=2)
        await away.start()
        away.say(home.ann, "plate")
        await away.until_shown("Ann")
        step = discord.slash(home.ann, home.channel, "mydata")
        for label in ("Delete…", "Delete everything"):
            step = discord.press(home.ann, await until(lambda step=step: step.message), label)
        await until(lambda: not any("Ann" in board.text for board in away.with_button("Guess")))
        away.say(home.ann, "pea")
        await away.until_shown("PEA")
    assert away.stored == [("PEA", "Ann")]
