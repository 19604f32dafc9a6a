import discord
import pytest

from core.languages.trie import words_of
from core.tiers import Tier
from data.bundled import languages
from tests.club import BOARD, board_in, common_words, labels, text_of


@pytest.mark.parametrize("size", [4, 5, 6])
async def test_a_start_answers_with_a_board_that_fits_a_phone(club, size):
    started = await club.start(size=size)
    assert not started.ephemeral
    assert len(board_in(text_of(started)).tiles) == size**2
    assert max(map(len, text_of(started).split("```")[1].splitlines())) <= 25
    assert "Ends <t:" in text_of(started)
    assert labels(started.response) == ["Guess", "Hint", "Rotate"]


async def test_the_first_finder_takes_a_word_and_gets_a_tick(club):
    await club.start(board=BOARD)
    first = await club.say(club.bob, "Pláte, RATING!")
    second = await club.say(club.cat, "plate")
    assert (club.reactions(first), club.reactions(second)) == (["✅"], ["🔁"])
    assert "🥇 Bob · **5 pts** · 2 words\nLatest: RATING, PLATE" in club.live.content
    assert "Cat" not in club.live.content


async def test_chat_bots_and_edits_are_left_alone(club):
    await club.start(board=BOARD)
    calls = len(club.env.http_requests)
    chat = await club.say(club.bob, "is the plate ready yet")
    await club.bob.edit(chat, "plate")
    await club.guild.add_member(club.env.create_user("Robot", bot=True)).send(club.channel, "pea")
    assert len(club.env.http_requests) == calls
    assert 'INSERT INTO "moves"' not in club.stored()
    assert "Bob" not in club.stored()


async def test_each_word_gets_its_reason_privately(club):
    await club.start(board=BOARD)
    await club.say(club.bob, "pea")
    await club.say(club.ann, "sin")
    for answer in (
        await club.enter(club.ann, "plate pe plst zebra pea sin"),
        await club.run(club.ann, "guess", words="rating pe plst zebra pea sin"),
    ):
        assert answer.ephemeral
        reasons = [line.split(" · ")[1] for line in text_of(answer).splitlines()[:6]]
        assert reasons[0].startswith("scored +")
        assert reasons[1:] == [
            "too short, needs 3 letters",
            "not a word",
            "not on the board",
            "already taken by Bob",
            "already yours",
        ]


async def test_the_form_shows_the_board(club):
    await club.start(board=BOARD)
    form = (await club.press(club.bob, "Guess")).modal
    assert str(board_in(form["components"][0]["content"])) == BOARD


async def test_a_second_start_gets_a_private_pointer(club):
    first = await club.start()
    second = await club.start(club.bob)
    assert second.ephemeral
    assert f"/{club.channel.id}/{first.response.id}" in text_of(second)


async def test_there_is_a_warning_and_then_results(club):
    await club.start(board=BOARD, seconds=60)
    await club.say(club.ann, "plate")
    await club.say(club.bob, "pea sin")
    await club.wait(45)
    assert "Hurry" in club.live.content
    await club.wait(20)
    results = text_of(club.results)
    assert "It's a tie" in results
    assert "🥇 Ann · **2 pts** · 1 word\n🥇 Bob · **2 pts** · 2 words" in results
    assert "Best word: **PLATE** (2 pts) by Ann" in results
    assert f"3 of {len(common_words(board_in(results)))} common words (1%)" in results
    assert "Missed\n**PLASTERING** (PLASTER): " in results
    assert f"board:{BOARD}" in results
    assert "Unranked" in results
    assert [labels(message) for message in club.messages()] == [
        [],
        ["Rematch", "My words", "All words"],
    ]


async def test_a_word_after_the_deadline_does_not_count(club):
    await club.start(board=BOARD, seconds=30)
    await club.wait(30)
    await club.bob.send(club.channel, "pea")
    await club.wait(0.5)
    await club.cat.send(club.channel, "plate")
    await club.wait(5)
    assert "Bob" in text_of(club.results)
    assert "Cat" not in text_of(club.results)


async def test_results_with_nobody_playing(club):
    await club.play_round({})
    assert "Nobody found a word" in text_of(club.results)
    assert "no words" in text_of(await club.press(club.ann, "My words"))


async def test_results_buttons_outlive_a_restart(club):
    words_found = await club.play_round({club.ann: [0]}, size=5)
    board = board_in(text_of(club.results))
    await club.restart()
    assert words_found[0] in text_of(await club.press(club.ann, "My words"))
    everything = await club.press(club.bob, "All words")
    assert everything.ephemeral
    assert f"**{words_found[0]}**" in text_of(everything)
    assert "Page 2 of" in text_of(await club.press(club.bob, "Next"))
    await club.press(club.bob, "Rematch")
    assert club.board != board
    assert club.board.columns == 5


async def test_a_rude_word_scores_but_is_never_volunteered(club):
    board = "SHIT/EATS/LINE/DORM"
    await club.start(board=board, seconds=30)
    await club.say(club.ann, "shits")
    assert "Ann · **2 pts**" in club.live.content
    assert "Latest: S••••" in club.live.content
    await club.wait(40)
    shown = text_of(club.results) + text_of(await club.press(club.bob, "All words"))
    while (
        "Next" in labels(page := club.messages(club.bob)[-1])
        and not page.components[0].children[1].disabled
    ):
        shown += text_of(await club.press(club.bob, "Next"))
    assert dict(words_of(languages.load().lexicon.words))["SHIT"] is Tier.RUDE
    listed = {word.strip("*,") for word in shown.upper().split()}
    assert "HATS" in listed
    assert listed.isdisjoint(languages.load().lexicon.rude)


async def test_a_slur_is_neither_echoed_nor_dealt(club):
    slur = min(
        word for word in languages.load().lexicon.slurs if len(word) == 4 and "Q" not in word
    )
    assert "slur" in text_of(await club.start(board=f"{slur}/LATG/SINE/TERS"))
    await club.start(board=BOARD)
    assert slur not in text_of(await club.run(club.ann, "guess", words=slur))


async def test_who_may_stop(club):
    await club.start()
    word = common_words(club.board)[0]
    refused = await club.run(club.bob, "boggle stop")
    assert refused.ephemeral
    assert "Only a moderator" in text_of(refused)
    await club.say(club.bob, word)
    assert "Others have scored" in text_of(await club.run(club.ann, "boggle stop"))
    await club.run(club.mod, "boggle stop")
    assert "Stopped early, unranked" in text_of(club.results)
    assert "Bob" not in text_of(await club.run(club.ann, "leaderboard"))

    await club.start()
    await club.say(club.ann, common_words(club.board)[0])
    assert text_of(await club.run(club.ann, "boggle stop")) == "Stopped."


async def test_only_two_scorers_make_a_ranked_round(club):
    await club.play_round({club.ann: [0]})
    assert "Solo table" in text_of(club.results)
    await club.play_round({club.bob: [0], club.cat: [-1]})
    assert "Bob wins" in text_of(club.results)
    assert "Ranked" in text_of(club.results)
    table = text_of(await club.run(club.cat, "leaderboard"))
    assert "🥇 Bob" in table
    assert "Your rank: 2 of 2" in table


@pytest.mark.parametrize("options", [{"min_length": 5}, {"density": "rich"}, {"hide": "Zelda"}])
async def test_a_changed_deal_is_unranked(club, options):
    await club.play_round({club.ann: [0], club.bob: [1]}, **options)
    assert "Unranked" in text_of(club.results)


async def test_a_live_ranked_board_is_never_solved_elsewhere(club):
    await club.start(seconds=30)
    turned, other = str(club.board.turned()), club.guild.create_text_channel("other")
    assert "in play" in text_of(await club.start(channel=other, board=turned))
    assert "in play" in text_of(await club.start(channel=other, board=f"####/{turned}"))
    assert "in play" in text_of(await club.bob.user.slash("boggle start", board=turned))
    await club.wait(40)
    assert not (await club.start(channel=other, board=turned)).ephemeral


async def test_a_malformed_board_is_refused_privately_and_frees_the_channel(club):
    refused = await club.start(board="PERS/LAT/SINE/TERS")
    assert refused.ephemeral
    assert "Row 2" in text_of(refused)
    assert not (await club.start()).ephemeral


async def test_a_missing_permission_is_named_first(club):
    denied = discord.PermissionOverwrite(add_reactions=False, embed_links=False)
    channel = club.guild.create_text_channel("strict", overwrites={club.guild.default_role: denied})
    refused = await club.start(channel=channel)
    assert refused.ephemeral
    assert "**Embed Links**, **Add Reactions**" in text_of(refused)


@pytest.mark.parametrize("message_content", [False])
async def test_without_the_intent_players_are_steered_to_the_button(club):
    assert "Press Guess" in text_of(await club.start(board=BOARD))
    await club.say(club.ann, "plate")
    await club.say(club.cat, f"{club.env.bot.user.mention} pea")
    await club.enter(club.bob, "plate")
    assert "🥇 Bob · **2 pts** · 1 word\n🥈 Cat · **1 pt**" in club.live.content


@pytest.mark.parametrize("message_content", [False])
async def test_a_round_in_a_dm_hears_chat_even_without_the_intent(club):
    ann = club.ann.user
    await ann.slash("boggle start", board=BOARD, seconds=30)
    await club.wait(1)
    await ann.send_dm("plate")
    await club.wait(40)
    assert "Ann · **2 pts**" in text_of(ann.dm_channel.last_message)


async def test_a_round_in_a_thread(club):
    parent = club.env.bot.get_channel(club.channel.id)
    await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
    (thread,) = club.channel.threads
    await club.start(channel=thread, board=BOARD, seconds=30)
    await club.say(club.bob, "plate", thread)
    await club.say(club.cat, "pea")
    await club.wait(40)
    assert "Bob · **2 pts**" in text_of(thread.last_message)
    assert "Cat" not in text_of(thread.last_message)


async def test_a_name_stays_text_and_pings_nobody(club):
    await club.start(board=BOARD, seconds=30)
    await club.say(club.member("**@everyone** <@1>"), "plate")
    await club.wait(40)
    assert "\\*\\*@\u200beveryone\\*\\* \\<@\u200b1\\>" in text_of(club.results)
    assert not club.results.mention_everyone


async def test_help_teaches_and_starts_a_round(club):
    assert "tiles that touch" in text_of(await club.run(club.bob, "help"))
    assert not (await club.press(club.bob, "Play")).ephemeral
    assert club.board.columns == 4


async def test_running_out_of_wrong_guesses_is_said_and_outlives_a_restart(club):
    await club.start()
    word = common_words(club.board)[0]
    blind = " ".join(f"zzz{letter}" for letter in "abcdefghijkl")
    assert "Out of wrong guesses.** Send words again in 1" in text_of(
        await club.run(club.bob, "guess", words=blind)
    )
    await club.restart()
    await club.say(club.bob, word)
    assert "Bob is out of wrong guesses" in club.messages()[-1].content
    assert "ZZZ" not in club.stored()
    await club.wait(20)
    await club.say(club.bob, word)
    assert word in club.live.content


async def test_a_word_beside_a_wrong_one_is_never_lost_in_silence(club):
    await club.start(board=BOARD)
    await club.say(club.ann, "plate zebra")
    await club.say(club.ann, "pea zebra")
    assert "Latest: PLATE\n" in club.live.content
    assert any("send it alone" in message.content for message in club.messages())
