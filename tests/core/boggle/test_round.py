from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.boggle import computer, scoring
from core.boggle.board import Board
from core.boggle.computer import Level
from core.boggle.deal import DealRequest, deal
from core.boggle.hints import next_hint
from core.boggle.modes import MODES
from core.boggle.round import Round, Rules
from core.boggle.sizes import SIZES
from core.errors import InputError
from core.moves import COMPUTER, Move, MoveKind, Outcome, moves_of
from core.tiers import Tier
from data.bundled import languages

DEAL = deal(DealRequest(board=Board.parse("PERS/LATG/SINE/TERS")), languages.load(), Random())
POINTS = {"PEA": 1, "PLATE": 2, "RATING": 3, "STRANGE": 5, "PLASTERING": 11}


def play(round_, player, words, at=1):
    verdicts = round_.judge(player, words, at)
    round_.apply(moves_of(player, verdicts, at))
    return [verdict.outcome for verdict in verdicts]


@given(
    st.sampled_from(list(MODES)),
    st.lists(st.tuples(st.integers(1, 3), st.sampled_from([*POINTS, "ZEBRA"]))),
)
def test_scores_match_the_rules_as_written(mode, guesses):
    round_ = Round(DEAL, languages.load(), Rules(mode), 0)
    finders = {}
    for player, word in guesses:
        play(round_, player, [word])
        if word in POINTS and (mode in {"classic", "party"} or word not in finders):
            finders.setdefault(word, set()).add(player)
    players = set().union(*finders.values())

    def worth(word):
        alone = len(finders[word]) == 1
        if mode == "classic":
            return POINTS[word] if alone else 0
        return POINTS[word] * (2 if mode == "party" and alone and len(players) > 1 else 1)

    points = {p: sum(worth(word) for word in finders if p in finders[word]) for p in players}
    ranks = {p: 1 + sum(other > points[p] for other in points.values()) for p in players}
    assert {s.player: (s.points, s.rank) for s in scoring.final_scores(round_)} == {
        p: (points[p], ranks[p]) for p in players
    }


@given(
    st.sampled_from([None, Level.HARD]),
    st.lists(st.tuples(st.integers(1, 3), st.sampled_from([*POINTS, "a hint"]))),
)
def test_the_running_tally_comes_to_the_final_scores(level, turns):
    round_ = Round(DEAL, languages.load(), Rules(computer=level), 0)
    for player, word in turns:
        if word in POINTS:
            play(round_, player, [word])
        else:
            round_.apply([Move(player, MoveKind.HINT, "PLATE", 1)])
    tallied, final = (
        {score.player: (score.points, score.rank, list(score.words)) for score in scores}
        for scores in (round_.scores(180), scoring.final_scores(round_))
    )
    assert tallied == final


@pytest.mark.parametrize(
    ("text", "is_guess"),
    [
        ("pea", True),
        ("pest", True),
        ("seats", True),
        ("hello", False),
        ("nice", False),
        ("loool", False),
        ("plate zebra", True),
        ("pea snip", True),
        ("pea plate zebra", True),
        ("plate rating line xyzzy qwert", True),
        ("pea zebra", False),
        ("is tea in plate line", False),
        ("is the tea ready yet", False),
        ("it is a plate", False),
        ("<@123> plate", False),
        ("https://example.com/plate", False),
    ],
)
def test_chat_is_a_guess_when_it_looks_meant_for_the_board(text, is_guess):
    round_ = Round(DEAL, languages.load(), Rules(), 0)
    assert round_.is_guess(round_.read(text)) == is_guess


def test_a_word_that_is_applied_is_taken():
    round_ = Round(DEAL, languages.load(), Rules(), 0)
    round_.apply([Move(1, MoveKind.WORD, "PEA", 1)])
    (verdict,) = round_.judge(2, ["PEA"], 1)
    assert (verdict.outcome, verdict.taken_by) == (Outcome.TAKEN, 1)


def test_a_solvers_output_is_held_to_the_stated_pace():
    round_, words = Round(DEAL, languages.load(), Rules(), 0), list(DEAL.words)
    with pytest.raises(InputError, match="up to 100 words"):
        round_.judge(1, words[:101], 0)
    assert play(round_, 1, words[:100], at=0).count(Outcome.SCORED) == 60
    assert play(round_, 1, words[100:200], at=30).count(Outcome.SCORED) == 30


@pytest.mark.parametrize(
    ("level", "share"), [(Level.EASY, 0.1), (Level.MEDIUM, 0.25), (Level.HARD, 0.5)]
)
@pytest.mark.parametrize("code", languages.codes())
def test_the_computer_finds_its_share_at_a_human_pace(code, level, share):
    shares, language = [], languages.load(code)
    for seed in range(30):
        dealt = deal(DealRequest(), language, Random(seed))
        moves = computer.plan(dealt, language, level, seed, 0, 180)
        times = [0] + [move.at for move in moves]
        assert all(later - earlier > 1.99 for earlier, later in pairwise(times))
        assert all(dealt.words[move.word] <= Tier.FAMILIAR for move in moves)
        points = SIZES[4].points
        shares.append(sum(points(move.word) for move in moves) / sum(map(points, dealt.common)))
    assert mean(shares) == pytest.approx(share, abs=0.03)


def test_the_computer_takes_words_in_a_race_but_never_a_players():
    round_ = Round(DEAL, languages.load(), Rules(computer=Level.HARD), 0)
    first, second, *_ = round_.finds(180)
    assert play(round_, 1, [first.word, second.word], first.at) == [Outcome.TAKEN, Outcome.SCORED]
    assert [move.player for move in round_.finds(180) if move.word == second.word] == [1]


def test_the_computer_plays_the_same_whatever_is_entered_in_private():
    round_ = Round(DEAL, languages.load(), Rules("classic", computer=Level.HARD), 0)
    planned = round_.finds(180)
    play(round_, 1, [move.word for move in planned])
    assert [move for move in round_.finds(180) if move.player == COMPUTER] == planned


def test_the_perfect_computer_waits_and_then_takes_all_but_rude_words():
    round_ = Round(DEAL, languages.load(), Rules(computer=Level.PERFECT), 0)
    play(round_, 1, ["PEA"])
    assert len(round_.finds(179)) == 1
    round_.end(180)
    taken = {move.word for move in round_.finds(180) if move.player == COMPUTER}
    assert taken == {word for word, tier in DEAL.words.items() if tier is not Tier.RUDE} - {"PEA"}


def test_hints_stay_on_a_word_until_it_is_found_and_never_spell_it():
    round_, hints = Round(DEAL, languages.load(), Rules(), 0), []
    for _ in range(30):
        hints.append(next_hint(round_, 1, 1))
        round_.apply([Move(1, MoveKind.HINT, hints[-1].word, 1)])
    assert [(hint.word, hint.step) for hint in hints[:3]] == [(hints[0].word, n) for n in (1, 2, 3)]
    assert all(hint.tiles_shown(has_meaning=False) < len(hint.word) for hint in hints)
    assert all(DEAL.words[hint.word].is_common for hint in hints)
    play(round_, 2, [hints[-1].word])
    assert next_hint(round_, 1, 1).word != hints[-1].word


def test_in_private_a_hint_ignores_what_others_found():
    round_ = Round(DEAL, languages.load(), Rules("party"), 0)
    hint = next_hint(round_, 1, 1)
    play(round_, 2, [hint.word])
    assert next_hint(round_, 1, 1) == hint


def test_joining_in_the_last_third_is_late_unless_the_form_was_opened_sooner():
    round_ = Round(DEAL, languages.load(), Rules("party", 90), 0)
    round_.apply([Move(1, MoveKind.JOIN, "", 5)])
    for player, at in [(1, 89), (2, 60), (3, 61)]:
        play(round_, player, ["PEA"], at)
    report = scoring.report(round_, None)
    assert {each.player: each.joined_late for each in report.players} == {
        1: False,
        2: False,
        3: True,
    }


@pytest.mark.parametrize("level", [Level.EASY, Level.PERFECT])
def test_the_computer_is_no_company_for_doubling(level):
    round_ = Round(DEAL, languages.load(), Rules("party", computer=level), 0)
    play(round_, 1, ["PLASTERING"])
    round_.end(180)
    assert {score.player: score.points for score in scoring.final_scores(round_)}[1] == 11
