import re

import pytest

from bot.workers import Worker
from core.errors import RefusalError
from core.wordsearch.labels import Labels
from tests.club import labels, text_of
from tests.cogs.features.wordsearch.solving import (
    PLANETS,
    claims_for,
    made_up_words,
    names_of,
    puzzle_of,
    rows_in,
    shown,
    words_in,
)


async def play(club, **options):
    """The posted puzzle, once its game has begun."""
    posted = shown(await club.run(club.ann, "wordsearch", **options))
    await club.press(club.ann, "Play", posted)
    return posted


def results(club):
    (message,) = [each for each in club.messages() if each.content.startswith("### 🏁")]
    return message


async def leaderboard(club):
    return text_of(await club.run(club.cat, "leaderboard"))


async def test_a_theme_is_dealt_afresh_and_ranked(club):
    posted = await play(club, theme="space", difficulty="hard", seed=1)
    live = club.live.content
    assert rows_in(live) != rows_in(posted.content)
    assert "seed" not in live
    assert "Play dealt a fresh grid" in live
    assert labels(club.live) == ["Guess", "Stop"]
    first, *rest = claims_for(live)

    said = await club.say(club.bob, first.lower())
    await club.wait(1)
    assert club.reactions(said) == ["✅"]
    assert f"~~{words_in(live)[0]}~~" in club.live.content
    assert "[" in club.live.content.split("```")[1]
    assert "🥇 Bob · **3 pts** · 1 word" in club.live.content

    receipt = text_of(await club.enter(club.ann, ", ".join([first, *rest])))
    assert "already found by Bob" in receipt
    assert "Every word is found" in receipt
    await club.wait(3)
    ending = text_of(results(club))
    assert "Ann wins" in ending
    assert f"Ann · **{3 * len(rest)} pts**" in ending
    assert "Ranked" in ending
    assert names_of(results(club)) == ["answers.png"]
    assert re.search(rf"Word search.*Ann.*{3 * len(rest)}.*Bob", await leaderboard(club), re.DOTALL)

    seed = int(re.search(r"theme:space difficulty:hard corners:False seed:(\d+)", ending)[1])
    assert seed > 10**12
    again = await club.run(
        club.bob, "wordsearch", theme="space", difficulty="hard", corners=False, seed=seed
    )
    assert rows_in(text_of(again)) == rows_in(live)
    key = text_of(await club.press(club.bob, "Answer key", results(club)))
    assert first in " ".join(key.split())
    await club.press(club.bob, "Rematch")
    assert "Space" in club.live.content
    assert rows_in(club.live.content) != rows_in(live)


async def test_a_lone_player_gets_points_but_no_win(club):
    await play(club, theme="fruit")
    await club.say(club.ann, claims_for(club.live.content)[0])
    await club.wait(305)
    assert "Ranked" in text_of(results(club))
    assert "wins" not in text_of(results(club))
    table = await leaderboard(club)
    assert re.search("Word search.*Ann.*2.pts.*won.0", table, re.DOTALL)


async def test_a_list_is_played_as_shown_and_unranked_with_its_key_withheld(club):
    posted = await play(club, words=PLANETS, message="far out")
    assert rows_in(club.live.content) == rows_in(posted.content)
    assert "being played" in text_of(await club.press(club.bob, "Answer key", posted))
    assert names_of(shown(await club.press(club.bob, "PDF", posted))) == ["word-search.pdf"]
    assert "already running" in text_of(await club.press(club.bob, "Play", posted))
    assert "already running" in text_of(await club.start())
    earth, jupiter, *_ = claims_for(club.live.content)
    await club.say(club.ann, earth)
    await club.run(club.bob, "guess", words=" ".join(jupiter.split()[::-1]))
    await club.wait(185)
    ending = text_of(results(club))
    for part in ("It's a tie", "Missed\nMARS, MERCURY, SATURN, VENUS", "far out", "Unranked"):
        assert part in ending
    assert "Ann" not in await leaderboard(club)
    assert "🔑" in text_of(await club.press(club.bob, "Answer key", posted))


async def test_every_claim_in_chat_is_answered_and_conversation_is_not(club):
    await play(club, words=PLANETS)
    earth = claims_for(club.live.content)[0]
    await club.say(club.ann, earth)
    for line, answer in [
        ("I love mars bars", None),
        ("b3", None),
        ("mars", "Bob: add the first cell of **MARS**, like B3."),
        ("venus 4", "Bob: add the first cell of **VENUS**, like B3."),
        ("mars z9", "❌ Bob: **MARS** doesn't start at Z9."),
        ("mars z8", "❌ Bob: **MARS** doesn't start at Z8."),
        ("pluto a1", "❌ Bob: that word is not on the list."),
        (earth, "🔁 Bob: **EARTH** is already found."),
    ]:
        await club.wait(2)
        said = await club.say(club.bob, line)
        answers = [m.content for m in club.messages() if m.id > said.id and not m.components]
        assert answers == ([answer] if answer else [])
        assert answer or not club.reactions(said)


async def test_sending_every_word_with_each_cell_in_turn_does_not_win(club):
    await play(club, theme="space")
    words, claims = words_in(club.live.content), claims_for(club.live.content)
    for cell in (f"{column}{row}" for row in range(1, 5) for column in "ABCDEFGHIJKL"):
        receipt = await club.run(club.bob, "guess", words=", ".join(f"{w} {cell}" for w in words))
    assert "Out of wrong guesses" in text_of(receipt)
    await club.run(club.ann, "guess", words=", ".join(claims))
    await club.wait(3)
    assert int(re.search(r"🥇 Ann.*· (\d+) words", text_of(results(club)))[1]) >= len(words) - 1


async def test_a_tiny_theme_is_not_ranked(club):
    await play(club, theme="animals", size="3")
    assert "Unranked: it has under 8 words" in club.live.content
    await club.say(club.ann, "\n".join(claims_for(club.live.content)))
    await club.wait(3)
    assert "Unranked" in text_of(results(club))
    assert "Ann" not in await leaderboard(club)


async def test_a_game_with_clues_shows_each_word_only_once_it_is_found(club):
    listed = "comet = it has a tail\nmoon = it pulls the tides\nstar = it twinkles"
    await club.run(club.ann, "wordsearch", file=("a.txt", listed.encode()), list="clues", seed=1)
    await club.press(club.ann, "Make")
    await club.press(club.ann, "Play")
    assert "it has a tail (5)" in club.live.content
    assert "COMET" not in club.live.content
    await club.say(
        club.bob, f"comet {Labels.LATIN.cell(puzzle_of(listed, seed=1).answers[0].cells[0])}"
    )
    await club.wait(1)
    assert "~~COMET~~" in club.live.content
    assert "a tail" not in club.live.content


async def test_play_and_stop_in_a_loop_does_not_fill_the_disk(club, monkeypatch):
    monkeypatch.setattr("cogs.features.wordsearch.jobs.puzzle_png", lambda *_: b"picture")
    monkeypatch.setattr("data.storage.saved_puzzles.STOPPED_GAMES_KEPT", 2)
    posted = shown(await club.run(club.ann, "wordsearch", words=PLANETS, size="60"))
    for _ in range(6):
        await club.press(club.ann, "Play", posted)
        await club.press(club.ann, "Stop")
    assert club.sql("SELECT count(*) FROM setups") == [(3,)]


@pytest.mark.parametrize("message_content", [False])
async def test_without_the_intent_the_form_gives_each_verdict(club):
    await play(club, words=PLANETS)
    assert "Press Guess" in club.live.content
    earth = claims_for(club.live.content)[0]
    form = await club.press(club.bob, "Guess")
    assert rows_in(form.modal["components"][0]["content"]) == rows_in(club.live.content)
    receipt = shown(await club.submit(club.bob, form, f"{earth}, mars z9, pluto a1, venus"))
    assert receipt.ephemeral
    assert receipt.content.splitlines()[:4] == [
        "✅ **EARTH** · +2 pts",
        "❌ **MARS** · doesn't start at Z9",
        "❌ **A1** · needs a word from the list",
        "❌ **VENUS** · add its first cell, like B3",
    ]
    more = await club.press(club.bob, "More words")
    assert "already found by you" in text_of(await club.submit(club.bob, more, earth))
    assert "not on the list" in text_of(await club.enter(club.bob, "pluto"))


async def test_a_game_and_its_open_form_outlive_a_restart(club):
    await play(club, theme="ocean")
    rows, claims = rows_in(club.live.content), claims_for(club.live.content)
    await club.say(club.ann, claims[0])
    form, late = await club.press(club.bob, "Guess"), await club.press(club.cat, "Guess")
    await club.restart()
    assert "✅" in text_of(await club.submit(club.bob, form, claims[1]))
    await club.say(club.bob, claims[2])
    await club.wait(2)
    assert rows_in(club.live.content) == rows
    assert "3 of" in club.live.content
    await club.wait(305)
    assert "too late" in text_of(await club.submit(club.cat, late, claims[3]))
    await club.restart()
    await club.wait(2)
    assert "Bob wins" in text_of(results(club))


async def test_stopping_is_unranked_and_takes_a_moderator_once_others_have_scored(club):
    await play(club, theme="birds")
    await club.say(club.bob, claims_for(club.live.content)[0])
    assert "only a moderator" in text_of(await club.press(club.ann, "Stop"))
    await club.press(club.mod, "Stop")
    await club.wait(2)
    assert "Stopped early, unranked" in text_of(results(club))
    assert "Bob" not in await leaderboard(club)


async def test_nobody_plays(club):
    await play(club, words=PLANETS)
    await club.wait(170)
    assert "Hurry" in club.live.content
    await club.wait(15)
    assert "Nobody found a word" in text_of(results(club))
    assert labels(results(club)) == ["Answer key", "Same puzzle"]
    assert "JUPITER" in text_of(await club.press(club.bob, "Same puzzle", results(club)))


@pytest.mark.parametrize("message_content", [False])
async def test_a_game_in_a_dm(club):
    ann = club.ann.user
    posted = shown(await ann.slash("wordsearch", theme="dogs"))
    live = shown(await ann.click(posted, label="Play"))
    assert "Type a word" in live.content
    await club.wait(1)
    await ann.send_dm("\n".join(claims_for(live.content)))
    await club.wait(3)
    (ending,) = [text_of(m) for m in ann.dm_channel.history() if "Solved!" in m.content]
    assert "Unranked" in ending


async def test_a_wide_grid_is_a_picture_that_follows_the_game(club, monkeypatch):
    await play(club, words=PLANETS, size="16", seed=2)
    earth, jupiter, *_ = puzzle_of(PLANETS, size="16", seed=2).answers
    assert "```" not in club.live.content
    blank = await club.live.attachments[0].read()
    await club.say(club.bob, f"earth {Labels.LATIN.cell(earth.cells[0])}")
    await club.wait(1)
    assert "Left: JUPITER" in club.live.content
    assert "Latest: EARTH" in club.live.content
    circled = await club.live.attachments[0].read()
    assert circled != blank

    async def full(*_):
        raise RefusalError("The queue is full.")

    monkeypatch.setattr(Worker, "__call__", full)
    await club.say(club.bob, f"jupiter {Labels.LATIN.cell(jupiter.cells[0])}")
    await club.wait(1)
    assert "Latest: JUPITER, EARTH" in club.live.content
    assert await club.live.attachments[0].read() == circled
    await club.wait(185)
    assert names_of(results(club)) == ["answers.txt"]


async def test_the_largest_puzzle_with_many_players_stays_within_discords_limits(club, monkeypatch):
    """SimCord refuses a message that is too long, and the test then finds no update."""
    monkeypatch.setattr("cogs.features.wordsearch.jobs.puzzle_png", lambda *_: b"picture")
    listed = "\n".join("*_".join(word) for word in made_up_words(200, 9))
    options = {"size": "60", "seed": 1, "title": "*" * 80}
    await play(club, file=("list.txt", listed.encode()), **options)
    claims = [
        f"{a.letters} {Labels.LATIN.cell(a.cells[0])}" for a in puzzle_of(listed, **options).answers
    ]
    players = [club.member(f"{'*' * 25}{number}") for number in range(35)]
    for player, claim in zip(players, claims, strict=False):
        await club.run(player, "guess", words=claim)
    assert "and 1" in text_of(await club.enter(club.bob, " ".join(claims[35:180])))
    await club.wait(2)
    assert "180 of 200 found" in club.live.content
    assert "and 31 more" in club.live.content
    await club.press(club.mod, "Stop")
    await club.wait(2)
    assert "and 6 more" in text_of(results(club))
    pages = [text_of(await club.press(club.cat, label)) for label in ("All scores", "Next")]
    assert "".join(pages).count(" pts**") == 36
