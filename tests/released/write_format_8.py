"""Wrote format-8.sqlite. Copy it into tests/ in a checkout of commit f6e086c, and run it there:

TARGET=format-8.sqlite uv run pytest -n0 -s tests/write_format_8.py
"""

import os
import sqlite3
from contextlib import closing

from tests.club import BOARD, board_in, common_words, text_of


async def test_write(club):
    ann, bob, cat, mod = club.ann, club.bob, club.cat, club.mod
    match, hunt = map(club.guild.create_text_channel, ["match", "hunt"])
    await club.run(mod, "settings words", allow="slatr, café", block="pea")
    await mod.slash(club.channel, "settings daily", channel=club.channel)
    await club.run(mod, "gamenight schedule", day="friday", time="7pm", rounds=2, teams=2)
    await club.play_round({ann: [0, 1], bob: [2]})

    await club.run(ann, "challenge", member=bob)
    challenge = board_in(text_of(await club.press(ann, "Play")))
    await club.run(ann, "guess", words=common_words(challenge)[0])
    await club.wait(200)

    first = board_in(text_of(await club.start(channel=match, rounds=2, teams=2, seconds=120)))
    await club.say(bob, common_words(first)[0], match)
    await club.say(cat, common_words(first)[-1], match)
    await club.wait(140)

    posted = await club.run(ann, "wordsearch", hunt, words="piñata, café, dog")
    await club.press(ann, "Play", posted.response)
    await club.start(board=BOARD, seconds=120)
    await club.say(ann, "plate")
    daily = board_in(text_of(await club.run(cat, "daily")))
    await club.run(cat, "guess", words=common_words(daily)[0])

    with closing(sqlite3.connect(club.database_path)) as db:
        db.execute("VACUUM INTO ?", (os.environ["TARGET"],))
    assert "Ann" in club.live.content
    print(club.env.now(), daily, challenge, len(club.env.bot.tree.get_commands()), sep="\n")
