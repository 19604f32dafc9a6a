from tests.club import common_words, labels, text_of


async def test_a_match_keeps_totals_through_restarts_and_crowns_a_champion(club):
    await club.start(rounds=3, seconds=30)
    await club.say(club.ann, common_words(club.board)[-1])
    await club.wait(35)
    assert "Match after 1 round\n🥇 Ann · **1 pt**" in text_of(club.results)
    assert "Rematch" not in labels(club.results)
    assert "round 2 of 3\nStarts <t:" in club.messages()[-1].content
    assert "next round starts" in text_of(await club.run(club.ann, "guess", words="pea"))

    await club.restart()
    await club.wait(15)
    await club.say(club.bob, " ".join(common_words(club.board)[-3:]))
    await club.restart()
    await club.wait(45)
    await club.say(club.ann, common_words(club.board)[-1])
    await club.wait(60)
    assert "👑 **Champion: Bob**\n🥇 Bob · **3 pts**\n🥈 Ann · **2 pts**" in text_of(club.results)
    assert sum("All words" in labels(message) for message in club.messages()) == 3


async def test_a_match_ends_when_nobody_plays(club):
    await club.start(rounds=5, seconds=30)
    await club.wait(300)
    assert "Match ended early" in text_of(club.messages()[-1])
    assert not (await club.start()).ephemeral


async def test_stopping_in_the_break_ends_the_match_and_shows_no_board(club):
    await club.start(rounds=3, seconds=30)
    await club.say(club.bob, common_words(club.board)[-1])
    await club.wait(35)
    assert "Others have scored" in text_of(await club.run(club.ann, "boggle stop"))
    await club.run(club.mod, "boggle stop")
    await club.wait(60)
    assert "Match stopped\nMatch after 1 round\n👑 **Champion: Bob**" in text_of(
        club.messages()[-1]
    )


async def test_a_round_voided_in_the_break_crowns_nobody(club):
    await club.start(rounds=2, seconds=30)
    await club.say(club.ann, common_words(club.board)[0])
    await club.wait(32)
    await club.run(club.mod, "standings void-round", round=1)
    await club.press(club.mod, "Void round 1")
    await club.wait(15)
    await club.say(club.bob, common_words(club.board)[-1])
    await club.wait(40)
    results = text_of(club.results)
    assert results.startswith("### 🏁 Bob wins the match")
    assert "**Champion: Bob**\n🥇 Bob · **1 pt**\n*Round 1 was voided.*" in results


async def test_the_last_message_is_headed_by_the_champion_not_the_rounds_winner(club):
    await club.start(rounds=2, seconds=30)
    await club.say(club.ann, common_words(club.board)[0])
    await club.wait(47)
    await club.say(club.ann, common_words(club.board)[-1])
    await club.say(club.bob, " ".join(common_words(club.board)[-3:-1]))
    await club.wait(40)
    assert text_of(club.results).startswith("### 🏁 Ann wins the match")
