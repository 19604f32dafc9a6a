import json

from tests.club import board_in, common_words, labels, text_of

HOUR = 3600


async def have_try(club, member, places):
    board = board_in(text_of(await club.run(member, "daily")))
    words = [common_words(board)[place] for place in places]
    await club.run(member, "guess", words=" ".join(words))
    await club.wait(190)
    return board, words


def digests(club):
    return [message for message in club.messages() if "new daily board" in message.content]


async def test_one_private_try_that_resumes_and_then_shows_its_result(club):
    started = await club.run(club.ann, "daily")
    board, first_screen = board_in(text_of(started)), text_of(started)
    assert started.ephemeral
    assert "Hint" not in labels(started.response)
    await club.submit(club.ann, await club.press(club.ann, "Guess"), common_words(board)[-1])
    await club.restart()
    resumed = text_of(await club.run(club.ann, "daily"))
    assert "Your 1 word" in resumed
    assert resumed.splitlines()[-1] == first_screen.splitlines()[-1]
    await club.wait(190)
    result = "**1 pt** · place 1 of 1 · 🔥 1-day streak"
    assert result in club.messages(club.ann)[-1].content
    assert result in text_of(await club.run(club.ann, "daily"))
    assert club.messages() == []


async def test_members_share_a_board_and_servers_do_not(club):
    other = club.env.create_guild("Other")
    elsewhere = await club.run(
        other.add_member(club.ann.user), "daily", other.create_text_channel("a")
    )
    here = [board_in(text_of(await club.run(member, "daily"))) for member in (club.ann, club.bob)]
    assert here[0] == here[1] != board_in(text_of(elsewhere))


async def test_nothing_gives_the_board_away_before_the_day_ends(club):
    board, (word,) = await have_try(club, club.ann, [0])
    shared = await club.press(club.ann, "Share")
    assert not shared.ephemeral
    assert "🔥 1-day streak" in text_of(shared)
    seen = [
        shared,
        await club.run(club.ann, "daily"),
        await club.run(club.bob, "stats", member=club.ann),
        await club.run(club.bob, "records"),
        await club.run(club.bob, "leaderboard", game="daily"),
        await club.run(club.bob, "boggle trace", word=word),
    ]
    assert not any(word in text_of(answer) or "```" in text_of(answer) for answer in seen)
    assert "in play" in text_of(
        await club.bob.user.slash("boggle start", board=str(board.turned(2)))
    )
    await club.wait(24 * HOUR)
    assert word in text_of(await club.run(club.bob, "stats", member=club.ann))


async def test_done_ends_a_try_and_a_try_without_words_counts(club):
    await club.run(club.ann, "daily")
    await club.press(club.ann, "Done")
    await club.press(club.ann, "End my try")
    assert "**0 pts** · place 1 of 1" in club.messages(club.ann)[-1].content


async def test_the_digest_comes_once_at_the_servers_midnight(club):
    await club.mod.slash(club.channel, "settings daily", channel=club.channel)
    # It is 09:00 in Tokyo.
    await club.run(club.mod, "settings timezone", zone="tokyo")
    board, (best,) = await have_try(club, club.ann, [0])
    await have_try(club, club.bob, [-1])
    await club.wait(14 * HOUR)
    assert digests(club) == []
    await club.wait(HOUR)
    await club.restart()
    (digest,) = map(text_of, digests(club))
    assert board_in(digest) == board
    assert "🥇 Ann" in digest
    assert f"Best word\n**{best}**" in digest
    assert "Missed\n" in digest
    assert "🔥 Bob · 1 day" in digest

    assert board_in(text_of(await club.press(club.ann, "Play"))) != board
    await club.wait(190)
    assert "2-day streak" in text_of(await club.run(club.ann, "daily"))
    await club.wait(48 * HOUR)
    assert len(digests(club)) == 3


async def test_the_digest_waits_for_a_try_that_runs_past_midnight(club):
    await club.mod.slash(club.channel, "settings daily", channel=club.channel)
    await club.wait(24 * HOUR - 60)
    board = board_in(text_of(await club.run(club.ann, "daily")))
    await club.wait(100)
    assert digests(club) == []
    await club.run(club.ann, "guess", words=common_words(board)[0])
    await club.wait(150)
    assert "🥇 Ann" in text_of(digests(club)[0])


async def test_after_a_long_outage_only_one_digest_is_posted(club):
    await club.mod.slash(club.channel, "settings daily", channel=club.channel)
    await have_try(club, club.ann, [0])
    await club.outage(5 * 24 * HOUR)
    assert len(digests(club)) == 1


async def test_a_change_of_zone_gives_no_second_try(club):
    await have_try(club, club.ann, [0])
    for zone in ("Pacific/Kiritimati", "Pacific/Honolulu"):
        await club.run(club.mod, "settings timezone", zone=zone)
        assert "streak" in text_of(await club.run(club.ann, "daily"))


async def test_deleting_ones_data_leaves_nothing_and_buys_no_second_try(club):
    words = await club.play_round({club.ann: [0], club.bob: [1]})
    await have_try(club, club.ann, [0])
    await club.start()
    await club.say(club.ann, common_words(club.board)[0])
    await club.run(club.ann, "mydata")
    exported = await club.press(club.ann, "Export")
    held = json.loads(await exported.response.attachments[0].read())
    assert held["names"] == [{"server": club.guild.id, "name": "Ann"}]
    assert words[0] in [move["word"] for move in held["moves"]]
    assert len(held["results"]) == 2

    await club.press(club.ann, "Delete…")
    assert str(club.ann.id) in club.stored()
    await club.press(club.ann, "Delete everything")
    assert "Ann" not in club.live.content
    assert not any(b"Ann" in file.read_bytes() for file in club.database_path.parent.iterdir())
    assert "had today's try" in text_of(await club.run(club.ann, "daily"))
    await club.wait(200)
    assert str(club.ann.id) not in club.stored()
    assert "'Ann'" not in club.stored()
    assert 'INTO "daily_tries"' in club.stored()
    await club.wait(24 * HOUR)
    assert 'INTO "daily_tries"' not in club.stored()
