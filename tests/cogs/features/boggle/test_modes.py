import re

import pytest

from core.boggle.modes import MODES
from tests.club import BOARD, board_in, common_words, labels, text_of

EITHER_INTENT = pytest.mark.parametrize("message_content", [True, False])


@EITHER_INTENT
@pytest.mark.parametrize(
    ("mode", "ann", "bob"), [("race", 3, 3), ("classic", 2, 3), ("party", 5, 7), ("coop", 3, 3)]
)
async def test_each_mode_scores_by_its_rule_across_a_restart(club, mode, ann, bob):
    await club.start(board=BOARD, seconds=60, mode=mode)
    await club.enter(club.ann, "pea plate")
    opened_before = await club.press(club.bob, "Guess", club.live)
    await club.restart()
    await club.submit(club.bob, opened_before, "pea rating")
    await club.wait(70)
    assert f"Ann · **{ann} pts**" in text_of(club.results)
    assert f"Bob · **{bob} pts**" in text_of(club.results)
    assert MODES[mode].title.worded() in text_of(club.results)


@pytest.mark.parametrize("mode", ["classic", "party"])
async def test_nothing_gives_away_a_private_word(club, mode):
    await club.start(board=BOARD, seconds=60, mode=mode)
    alone = await club.enter(club.ann, "plate")
    first_answer = text_of(alone)
    assert text_of(await club.enter(club.bob, "plate")) == first_answer
    await club.press(club.cat, "Guess", club.live)
    assert "PLATE" not in club.live.content
    assert "Ann · **1 word**\n` 1` Bob · **1 word**\n` 3` Cat · **0 words**" in club.live.content
    refusals = [await club.run(club.cat, "boggle trace", word=w) for w in ("plate", "pea", "zzz")]
    assert len({text_of(refusal) for refusal in refusals}) == 1
    assert "1:P" in text_of(await club.run(club.ann, "boggle trace", word="plate"))


async def test_private_entry_goes_on_in_one_message(club):
    await club.start(board=BOARD, mode="party")
    await club.enter(club.ann, "plate")
    await club.submit(club.ann, await club.press(club.ann, "More words"), "pea")
    (answer,) = [message for message in club.messages(club.ann) if message.flags.ephemeral]
    assert "**PEA** · worth at least 1\n-# Your 2 words: PEA, PLATE\n" in answer.content
    assert str(board_in(answer.content)) == BOARD
    assert "More words" in labels(answer)


async def test_an_open_form_gets_a_few_seconds_and_a_later_one_an_explanation(club):
    await club.start(board=BOARD, seconds=30, mode="classic")
    anns, bobs = [await club.press(member, "Guess", club.live) for member in (club.ann, club.bob)]
    await club.wait(30)
    assert "worth 2 unless a rival has it" in text_of(await club.submit(club.ann, anns, "plate"))
    await club.wait(10)
    assert "**RATING** · too late" in text_of(await club.submit(club.bob, bobs, "rating"))
    assert "Ann · **2 pts**" in text_of(club.results)
    assert "Bob" not in text_of(club.results)


async def test_the_first_single_word_in_chat_gets_one_pointer(club):
    await club.start(board=BOARD, mode="classic")
    await club.say(club.ann, "good luck all")
    assert len(club.messages()) == 1
    await club.say(club.ann, "zzz")
    await club.restart()
    typed = await club.say(club.bob, "plate")
    assert ["chat doesn't count" in message.content for message in club.messages()] == [False, True]
    assert club.reactions(typed) == []
    assert "PLATE" not in club.stored().split('INSERT INTO "moves"')[1].splitlines()[0]


async def test_results_compare_shared_and_unique_words(club):
    await club.start(board=BOARD, seconds=30, mode="classic")
    await club.enter(club.ann, "pea plate")
    await club.enter(club.bob, "pea")
    await club.wait(40)
    assert "Unique: PLATE\nShared: PEA" in text_of(club.results)
    mine = text_of(await club.press(club.ann, "My words"))
    assert "**Only yours:** PLATE\u00a02\n**Shared:** PEA\u00a00" in mine


async def test_coop_shows_progress_and_ends_at_its_target(club):
    await club.start(mode="coop", untimed=True)
    words = common_words(club.board)
    target = round(len(words) * 0.75)
    await club.say(club.ann, " ".join(words[: target // 2 + 1]))
    assert (
        f"▰▰▰▰▰▱▱▱▱▱ **Sharp**\nTarget: **{target // 2 + 1} of {target}** common words"
        in club.live.content
    )
    left = sum(len(word) == 3 for word in words[target // 2 + 1 :])
    assert f"3: **{left}**" in club.live.content
    await club.say(club.bob, " ".join(words[target // 2 + 1 : target]))
    await club.wait(2)
    assert "Target reached!" in text_of(club.results)
    assert "Unranked" in text_of(club.results)


async def test_a_rare_word_is_a_bonus_in_coop(club):
    await club.start(mode="coop", board=BOARD)
    await club.say(club.ann, "elint")
    target = round(len(common_words(club.board)) * 0.75)
    assert f"**0 of {target}** common words · +1 rare" in club.live.content


async def test_an_untimed_game_outlives_its_token_and_ends_when_abandoned(club):
    await club.start(board=BOARD, untimed=True)
    for word in ("pea", "plate"):
        await club.wait(500)
        await club.say(club.ann, word)
    assert "Latest: PLATE" in club.live.content
    await club.wait(610)
    assert "Ann · **3 pts**" in text_of(club.results)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "race", "untimed": True}, "Only co-op"),
        ({"mode": "coop", "computer": "easy"}, "no opponent"),
        ({"seconds": 60, "untimed": True}, "timed or untimed"),
    ],
)
async def test_options_that_clash_are_explained(club, options, cause):
    refused = await club.start(**options)
    assert refused.ephemeral
    assert cause in text_of(refused)


async def test_the_computer_plays_on_through_a_restart_and_is_on_no_leaderboard(club):
    await club.start(computer="easy")
    await club.say(club.ann, common_words(club.board)[0])
    await club.wait(150)
    taken = re.findall("🤖([A-Z]+)", club.live.content)
    await club.restart()
    answer = await club.run(club.ann, "guess", words=" ".join(taken))
    assert text_of(answer).count("already taken by 🤖 Computer") == len(taken) > 0
    await club.wait(130)
    assert "Computer's best: " in text_of(club.results)
    table = text_of(await club.run(club.ann, "leaderboard", game="solo"))
    assert "Ann" in table
    assert "Computer" not in table


async def test_done_hands_the_board_to_the_perfect_computer(club):
    await club.start(board=BOARD, computer="perfect")
    await club.say(club.ann, "plate")
    assert "playing alone" in text_of(await club.press(club.bob, "Done"))
    await club.press(club.ann, "Done")
    assert "Computer wins" in text_of(club.results)
    assert "Missed\n**PLASTERING**" in text_of(club.results)


async def test_hints_go_step_by_step_and_cost_points(club):
    await club.start(board=BOARD)
    await club.say(club.ann, "plastering")
    steps = [text_of(await club.press(club.ann, "Hint")) for _ in range(3)]
    assert [len(step.split("`")[1].replace("_", "").split()) for step in steps] == [1, 1, 2]
    assert ["\n*" in step for step in steps] == [False, True, True]
    assert "Ann · **8 pts**" in club.live.content


async def test_hints_are_limited_in_coop(club):
    await club.start(board=BOARD, mode="coop")
    for member in [club.ann, club.bob] * 5:
        last = await club.press(member, "Hint")
    assert "0 hints left" in text_of(last)
    assert "used all 10 hints" in text_of(await club.press(club.cat, "Hint"))


async def test_rotate_turns_the_board_privately(club):
    await club.start(board=BOARD)
    for turned in "TSLP/EIAE/RNTR/SEGS", "SRET/ENIS/GTAL/SREP":
        assert str(board_in(text_of(await club.press(club.ann, "Rotate")))) == turned
    assert str(club.board) == BOARD


async def test_after_the_round_any_word_can_be_traced(club):
    await club.start(board=BOARD, seconds=30)
    await club.wait(40)
    picked = await club.bob.select(club.results, ["PLASTERING"])
    assert "**PLASTERING** · 11 pts\n```\n1:P" in text_of(picked)
    assert "1:P-2:E" in text_of(await club.run(club.bob, "boggle trace", word="pea"))


async def test_a_hidden_name_counts_and_is_revealed(club):
    await club.start(hide="Zelda", seconds=30)
    assert "ZELDA" not in club.live.content
    await club.say(club.bob, "zelda")
    await club.wait(40)
    assert "Hidden word: **ZELDA**, found" in text_of(club.results)


@pytest.mark.parametrize(
    ("word", "answer"),
    [
        ("geese", "a form of **GOOSE**"),
        ("Ran!", "**RUN**"),
        ("aalii", "**AALII**"),
        ("qzx", "not in my dictionary"),
    ],
)
async def test_define(club, word, answer):
    assert answer in text_of(await club.run(club.ann, "define", word=word))


async def test_define_says_when_a_valid_word_has_no_gloss(club):
    assert "valid word, but I have no definition" in text_of(
        await club.run(club.ann, "define", word="elints")
    )


async def test_a_bystander_cannot_press_done(club):
    await club.start(board=BOARD, computer="perfect")
    await club.press(club.bob, "Hint")
    assert "playing alone" in text_of(await club.press(club.bob, "Done"))


async def test_someone_who_only_opened_the_form_does_not_block_done(club):
    await club.start(board=BOARD, computer="perfect", mode="party")
    assert "With two or more people" in club.live.content
    await club.press(club.bob, "Guess", club.live)
    await club.enter(club.ann, "pea")
    await club.press(club.ann, "Done", club.live)
    assert "Computer wins" in text_of(club.results)


async def test_a_lost_coop_says_so(club):
    await club.play_round({club.ann: [0]}, mode="coop")
    assert "Target missed" in text_of(club.results)


async def test_a_hint_stays_in_view_until_its_word_is_found_and_its_last_step_says_so(club):
    await club.start(board=BOARD)
    steps = [text_of(await club.press(club.ann, "Hint"))]
    blanks = steps[0].split("`")[1]
    assert blanks in text_of(await club.press(club.ann, "Rotate"))
    assert blanks in text_of(await club.run(club.ann, "guess", words="zebra"))
    while "last step" not in steps[-1]:
        steps.append(text_of(await club.press(club.ann, "Hint")))
    assert "Hint a new word" in labels(club.messages(club.ann)[-1])
    ((word,),) = club.sql("SELECT DISTINCT word FROM moves WHERE kind = 'hint'")
    assert "💡" not in text_of(await club.run(club.ann, "guess", words=word))


async def test_a_word_like_herpes_scores_but_is_no_hint_or_headline(club):
    await club.start(board="HER/SEP/###", seconds=60)
    while "no common word left" not in text_of(await club.press(club.ann, "Hint", club.live)):
        await club.run(club.ann, "guess", words=club.sql("SELECT word FROM moves")[-1][0])
    assert ("HERPES",) not in club.sql("SELECT word FROM moves")
    assert "scored +3" in text_of(await club.run(club.bob, "guess", words="herpes"))
    await club.wait(70)
    assert "HERPES" not in text_of(club.results)
    await club.start(board="HER/SEP/###", seconds=30)
    await club.wait(40)
    assert "HERPES" not in text_of(club.results)


async def test_the_replay_line_gives_the_same_round(club):
    await club.play_round({}, hide="Zelda", min_length=4)
    line = re.search("replay with `(.*)`", text_of(club.results))[1]
    options = dict(option.split(":") for option in line.split())
    await club.start(**options | {"min_length": int(options["min_length"])})
    assert "4+ letters" in club.live.content
    assert "scored +2" in text_of(await club.run(club.ann, "guess", words="zelda"))


async def test_options_that_do_not_fit_a_typed_board_are_refused(club):
    assert "is 4×4, not 5×5" in text_of(await club.start(board=BOARD, size=5))
    assert "not on your board" in text_of(await club.start(board=BOARD, hide="Zelda"))


async def test_the_everyday_dictionary_names_a_rare_word_and_stays_with_its_game(club):
    await club.run(club.mod, "settings words", dictionary="everyday", allow="elints")
    await club.start(board=BOARD, seconds=60)
    await club.run(club.mod, "settings words", dictionary="full")
    await club.restart()
    answer = text_of(await club.run(club.ann, "guess", words="elint elints plate"))
    assert "**ELINT** · a real word, but too rare to score here" in answer
    assert club.reactions(await club.say(club.bob, "elint")) == ["📖"]
    assert "real word" in club.messages()[-1].content
    await club.wait(70)
    assert "Ann · **5 pts** · 2 words" in text_of(club.results)
    assert "Only everyday words scored" in text_of(club.results)


@pytest.mark.parametrize(
    "options", [{"mode": "classic"}, {"mode": "party"}, {"mode": "classic", "teams": 2}]
)
async def test_a_result_stands_when_opponents_delete_their_data(club, options):
    found = {club.ann: [0, 1, -1], club.bob: [0, 2, 3, 4, 5, 6], club.cat: [1, -2]}
    words = await club.play_round(found, **options)
    before = text_of(await club.press(club.ann, "My words", club.results))
    for member in club.bob, club.cat:
        await club.delete_data(member)
        assert text_of(await club.press(club.ann, "My words", club.results)) == before
    assert club.sql("SELECT DISTINCT user_id FROM moves") == [(club.ann.id,)]
    kept = {word for (word,) in club.sql("SELECT word FROM moves WHERE kind != 'team'")}
    assert kept == {"", words[0], words[1], words[-1]}


async def test_a_team_with_no_hints_left_is_offered_no_new_word(club):
    await club.start(mode="coop", board=BOARD)
    for _ in range(10):
        answer = await club.press(club.ann, "Hint", club.live)
    assert "-# The team has 0 hints left.\n" in text_of(answer)
    assert "Hint a new word" not in labels(answer.response)


async def test_a_late_form_is_not_told_that_time_ran_out_when_the_target_ended_it(club):
    await club.start(mode="coop", board="CAT/XXX/XXX")
    form = await club.press(club.bob, "Guess")
    await club.say(club.ann, " ".join(common_words(club.board)))
    await club.wait(5)
    assert "Target reached" in club.results.content
    assert "🏁 **Finished**" in text_of(await club.submit(club.bob, form, "tax"))


async def test_a_round_that_only_the_computer_played_is_on_no_table(club):
    await club.play_round({}, computer="hard")
    assert text_of(club.results).endswith("Unranked")


async def test_the_computer_gains_nothing_from_a_deleted_players_words(club):
    await club.start(board=BOARD, computer="perfect", seconds=30, rounds=2)
    await club.say(club.ann, "plastering")
    await club.say(club.bob, "pea")
    await club.wait(35)
    score = re.search(r"Computer · \*\*([\d,]+)", text_of(club.results))[1]
    await club.delete_data(club.ann)
    await club.wait(60)
    assert f"Computer · **{score} pts**" in text_of(club.results).partition("Match after")[2]
