from collections import Counter
from functools import cache
from random import Random
from statistics import median

import pytest

from core.boggle.deal import DealRequest, deal
from core.boggle.round import Round, Rules
from core.boggle.sizes import SIZES
from core.boggle.turns import rule_on
from core.moves import Action, Entry, Move, MoveKind, Outcome
from data.bundled import languages


@cache
def dealt(seed):
    return deal(DealRequest(), languages.load(), Random(seed))


@cache
def likeliest():
    """By the points that they bring on other boards than those played here."""
    points = Counter()
    for seed in range(1000, 1200):
        points.update({word: SIZES[4].points(word) for word in dealt(seed).words})
    return [word for word, _ in points.most_common(500)]


def ranked(seed, mode="race", seconds=180):
    return Round(dealt(seed), languages.load(), Rules(mode, seconds), 0, in_server=True)


def send(round_, text, at, action=Action.SEND_FORM):
    turn = rule_on(round_, Entry(action, 1, at, text, "Ann"))
    round_.apply(turn.moves)
    return turn


def wrong_words(round_):
    letters = "".join(round_.deal.board.tiles)
    tries = (a + b + c for a in letters[:5] for b in letters[5:10] for c in letters[10:])
    return [word for word in dict.fromkeys(tries) if word not in round_.deal.words]


def paste_at_once(round_):
    for start in range(0, 500, 100):
        send(round_, " ".join(likeliest()[start : start + 100]), 179)


def paste_what_was_not_checked(round_):
    left = likeliest()
    for at in range(0, 181, 20):
        verdicts = send(round_, " ".join(left[:100]), at).verdicts
        left = left[sum(each.outcome is not Outcome.UNCHECKED for each in verdicts) :]


def type_in_chat(round_):
    for at, word in enumerate(likeliest()[:180]):
        send(round_, word, at, Action.CHAT)


@pytest.mark.parametrize("play", [paste_at_once, paste_what_was_not_checked, type_in_chat])
def test_a_blind_list_of_the_likeliest_words_scores_little(play):
    rounds = [ranked(seed) for seed in range(60)]
    unlimited = [sum(map(r.face_value, r.deal.words.keys() & likeliest())) for r in rounds]
    for round_ in rounds:
        play(round_)
    assert median(unlimited) > 35
    assert median(round_.points.get(1, 0) for round_ in rounds) <= 10


@pytest.mark.parametrize(("action", "at_a_time"), [(Action.CHAT, 1), (Action.SEND_FORM, 20)])
def test_missing_three_tries_in_ten_at_twenty_a_minute_loses_no_word(action, at_a_time):
    for seed in range(200):
        round_, rng = ranked(seed % 60), Random(seed)
        good, bad = list(round_.deal.words), wrong_words(round_)
        tries = [(bad if rng.random() < 0.3 else good).pop() for _ in range(60)]
        for end in range(at_a_time, 61, at_a_time):
            send(round_, " ".join(tries[end - at_a_time : end]), 3 * end, action)
        assert round_.words[1] == [word for word in tries if word in round_.deal.words]


def test_a_spent_budget_tells_nothing_and_stores_nothing_until_its_wait_is_over():
    round_ = ranked(0)
    good, bad = round_.deal.common[0], wrong_words(round_)
    send(round_, " ".join(bad[:30]), 5)
    assert [(move.kind, move.word) for move in round_.moves] == [(MoveKind.MISS, "")] * 10
    assert round_.guess_budget(1, 5).wait == 15
    turn = send(round_, f"{good} {bad[0]}", 19.9)
    assert (turn.moves, {each.outcome for each in turn.verdicts}) == ([], {Outcome.UNCHECKED})
    assert send(round_, good, 20).verdicts[0].outcome is Outcome.SCORED


def test_conversation_costs_nothing():
    for seed in range(20):
        round_ = ranked(seed)
        for text in ["lol", "nice!", "gg", "hahaha", "100", "good luck everybody", "is it my turn"]:
            send(round_, text, 1, Action.CHAT)
        assert MoveKind.MISS not in {move.kind for move in round_.moves}


def test_chat_that_is_heard_again_changes_nothing():
    for seed in range(30):
        round_, rng = ranked(seed), Random(seed)
        pool = [*round_.deal.common[:25], *wrong_words(round_)[:60]]
        chat = [(" ".join(rng.sample(pool, rng.randint(1, 3))), at) for at in range(120)]
        assert Outcome.UNCHECKED in [send(round_, *each, Action.CHAT).fared for each in chat]
        assert not any(send(round_, *each, Action.CHAT).moves for each in chat)


def test_unranked_play_has_no_limit():
    for round_ in (ranked(0, "coop"), Round(dealt(0), languages.load(), Rules(), 0)):
        turn = send(round_, " ".join([*wrong_words(round_)[:30], round_.deal.common[0]]), 1)
        assert [move.kind for move in turn.moves] == [MoveKind.WORD]


def test_an_honest_player_whose_words_rivals_keep_taking_loses_none_of_the_rest():
    for seed in range(30):
        round_, rng = ranked(seed, seconds=600), Random(seed)
        good, bad = list(round_.deal.words), wrong_words(round_)
        for at in range(0, 3 * len(good), 3)[:200]:
            word = (bad if rng.random() < 0.3 else good).pop()
            if word in round_.deal.words and rng.random() < 0.9:
                round_.apply([Move(2, MoveKind.WORD, word, at)])
            (verdict,) = send(round_, word, at).verdicts
            assert verdict.outcome is not Outcome.UNCHECKED


@pytest.mark.parametrize("mode", ["race", "classic"])
def test_a_blind_list_gains_little_from_a_rivals_words(mode):
    rounds = [ranked(seed, mode) for seed in range(60)]
    for round_ in rounds:
        round_.apply(Move(2, MoveKind.WORD, word, 9) for word in round_.deal.common[:30])
        # The budget must not tell how a rival is doing where words are secret.
        assert round_.guess_budget(1, 20).left == {"race": 26, "classic": 11}[mode]
        paste_at_once(round_)
    assert median(round_.points.get(1, 0) for round_ in rounds) <= 10
