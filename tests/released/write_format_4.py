"""Wrote format-4.sqlite. Copy it into tests/ in a checkout of commit b4a42b4, and run it there:

TARGET=format-4.sqlite uv run pytest -n0 -s tests/write_format_4.py
"""

import os
import sqlite3
from contextlib import closing

from tests.club import BOARD, board_in, common_words, text_of


async def test_write(club):
    ann, bob, cat, mod = club.ann, club.bob, club.cat, club.mod
    match, hunt = map(club.guild.create_text_channel, ["match", "hunt"])
    await club.run(mod, "settings words", allow="zorp", block="pea")
    await mod.slash(club.channel, "settings daily", channel=club.channel)
    await club.run(mod, "gamenight schedule", day="friday", time="7pm", rounds=2)
    await club.play_round({ann: [0, 1], bob: [2]})

    daily = board_in(text_of(await club.run(ann, "daily")))
    await club.run(ann, "guess", words=common_words(daily)[-1])
    await club.press(ann, "Done")

    first = board_in(text_of(await club.start(channel=match, rounds=2, seconds=120)))
    await club.say(bob, " ".join(common_words(first)[-3:]), match)
    await club.wait(140)
    await club.say(cat, common_words(board_in(match.last_message.content))[-1], match)

    posted = await club.run(ann, "wordsearch", hunt, words="cat, cart, {dog}, cat", message="hi")
    await club.press(ann, "Play", posted.response)
    await club.start(board=BOARD, seconds=120)
    await club.say(ann, "plate")
    await club.run(cat, "daily")
    await club.run(cat, "guess", words=common_words(daily)[0])

    with closing(sqlite3.connect(club.database_path)) as db:
        db.execute("VACUUM INTO ?", (os.environ["TARGET"],))
    assert "Ann" in club.live.content
    print(club.env.now(), daily, text_of(posted), hunt.last_message.content, sep="\n")
