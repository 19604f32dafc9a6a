import re
from random import Random

import pytest

from core.boggle.board import Board
from core.boggle.deal import DealRequest, deal
from data.bundled import glosses, languages
from scripts.shown_words import chances, common_ranking, gloss_ranking, sample


@pytest.fixture(scope="module")
def dealt():
    return deal(DealRequest(board=Board.parse("HERP/ZZSE/ZZZZ/SPHZ")), languages.load(), Random(1))


def test_the_longest_word_that_is_not_sensitive_is_shown_most(dealt):
    assert dealt.best_first(dealt.common)[0] == "HERPES"
    shown = chances(dealt)
    assert "HERPES" not in {*shown["missed"], *shown["hint"]}
    assert sum(shown["hint"].values()) == pytest.approx(1)
    first, *_, last = gloss_ranking([dealt])
    assert dealt.best_first(dealt.common)[1] in first.split()
    assert last.startswith("100.0%")


def test_common_words_are_counted_by_board(dealt):
    assert set(common_ranking([dealt, dealt])) == {f"2\t{word}" for word in dealt.common}


def test_a_sample_shows_headlines_and_hints_by_turns(dealt):
    missed, hint = sample([dealt, dealt], Random(1))
    assert missed.endswith(glosses.define(re.match(r"1 missed (\w+)", missed)[1], "en").text)
    assert hint.endswith(glosses.clue(re.match(r"2 hint for (\w+)", hint)[1], "en").text)
