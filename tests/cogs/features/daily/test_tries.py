from tests.club import board_in, common_words, labels, text_of


def told(club, member, words, channel=None):
    shown = (channel or club.channel).history(viewer=member)
    return [message for message in shown if message.author.bot and words in message.content]


async def test_done_asks_first_and_the_try_can_go_on(club):
    board = board_in(text_of(await club.run(club.ann, "daily")))
    await club.press(club.ann, "Done")
    assert labels(told(club, club.ann, "your only one")[0]) == ["Keep going", "End my try"]
    await club.press(club.ann, "Keep going")
    assert board_in(club.messages(club.ann)[-1].content) == board
    assert "✅" in text_of(await club.run(club.ann, "guess", words=common_words(board)[0]))


async def test_a_word_in_chat_gets_one_private_pointer_and_does_not_score(club):
    board = board_in(text_of(await club.run(club.ann, "daily")))
    word = common_words(board)[0]
    await club.say(club.bob, word)
    await club.say(club.ann, "give me a minute, I am busy")
    await club.say(club.ann, word, club.guild.create_text_channel("other"))
    assert told(club, club.ann, "Chat doesn't count") == []
    await club.say(club.ann, word)
    await club.say(club.ann, word)
    (pointer,) = told(club, club.ann, "Chat doesn't count")
    assert board_in(pointer.content) == board
    assert "Guess" in labels(pointer)
    assert club.messages() == []
    assert "✅" in text_of(await club.run(club.ann, "guess", words=word))


async def test_the_warning_and_the_result_go_where_the_player_last_was(club):
    other = club.guild.create_text_channel("other")
    await club.run(club.ann, "daily")
    await club.run(club.ann, "guess", other, words="zzz")
    await club.wait(170)
    (warning,) = told(club, club.ann, "15 seconds left", other)
    assert warning.flags.ephemeral
    await club.wait(20)
    assert told(club, club.ann, "streak", other)
    assert len(club.messages(club.ann)) == 1
