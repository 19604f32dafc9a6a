"""More boards than the bot can draw at once, and the bench's reading of them."""

import pytest

from benchmarks.load import players
from benchmarks.load.figures import NEVER
from tests.standin import until


def guess(discord, round_, user, word):
    message = discord.chat(user, round_.channel, word)
    round_.guesses.append(players.Guess(word, message.sent_at, message))


@pytest.fixture
def one_redraw_at_once(monkeypatch):
    monkeypatch.setattr("cogs.engine.sending.pace.CALLS_AT_ONCE", 1)


async def test_redraws_queue_and_commands_do_not(one_redraw_at_once, race, discord):
    other = discord.add_server()
    await race.start()
    discord.hang("webhook_edit", 1, channel=race.channel, done_anyway=True)
    race.say(race.ann, "plate")
    await race.until_shown("PLATE")

    round_ = await players.start(discord, race.bob, other, 60, board=players.RICH_BOARD)
    guess(discord, round_, race.bob, "SLATE")
    await until(lambda: "SLATE" in round_.first_message.text)
    answered = [(call.route, call.channel) for call in discord.calls]
    held_up = answered.index(("webhook_edit", race.channel))
    assert answered.index(("callback", other)) < held_up
    assert ("webhook_edit", other) not in answered[:held_up]


async def test_a_word_that_is_never_shown_is_a_miss(race, discord):
    discord.fail("react", 403)
    round_ = await players.start(discord, race.ann, race.channel, 60, board=players.RICH_BOARD)
    guess(discord, round_, race.ann, "PLATES")
    await race.until_shown("PLATES")
    discord.hang("webhook_edit")
    guess(discord, round_, race.ann, "LATE")
    await until(lambda: len(race.stored) == 2)

    shown, unseen = round_.waits()
    assert (shown < NEVER, unseen) == (True, NEVER)
    assert not all(figure.met for figure in players.confirmations([round_], 60))
