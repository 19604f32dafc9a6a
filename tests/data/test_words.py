import re
from collections import Counter

import pytest

from core.languages.trie import words_of
from core.tiers import Tier
from data.bundled import languages


@pytest.fixture(scope="module")
def words():
    return dict(words_of(languages.load().lexicon.words))


def tiers_of(text, words):
    return {word: words.get(word) for word in text.upper().split()}


def test_the_dictionary_is_large_and_holds_only_capital_letters(words):
    sizes = Counter(words.values())
    assert len(words) > 250_000
    assert 38_000 < sizes[Tier.BASIC] + sizes[Tier.COMMON] < 42_000
    assert set(sizes) == set(Tier)
    assert re.fullmatch("[A-Z]+", "".join([*words, *languages.load().lexicon.slurs]))


@pytest.mark.parametrize(
    ("tier", "examples"),
    [
        (Tier.BASIC, "the house color colour"),
        (Tier.COMMON, "giraffe app bot bro wifi zen oat emoji online auntie combo"),
        (Tier.FAMILIAR, "noob noobs vlogging sudoku yeeted lede ube ganking"),
        (Tier.UNUSUAL, "ani hes pis untruer punkest"),
        (Tier.RARE, "zho"),
    ],
)
def test_words_are_as_well_known_as_their_tier_says(words, tier, examples):
    assert set(tiers_of(examples, words).values()) == {tier}


def test_forms_that_nobody_says_are_accepted_but_never_common(words):
    assert min(tiers_of("weer tritest saunaed", words).values()) > Tier.COMMON


def test_words_that_players_of_other_games_know_are_accepted(words):
    assert (
        None not in tiers_of("qat cwm qis adze etui psi col sec eclair cafe naive", words).values()
    )


def test_symbols_abbreviations_numerals_and_names_are_not_accepted(words):
    junk = "kcal csc hhd dkl psia mips khz mph etc vii xiv lx bs london ok"
    assert set(tiers_of(junk, words).values()) == {None}


def test_slurs_are_absent_and_rude_words_are_marked(words):
    assert languages.load().lexicon.slurs & words.keys() == set()
    assert {
        word for word, tier in words.items() if tier is Tier.RUDE
    } == languages.load().lexicon.rude
    assert {"WETBACK", "WETBACKS", "DAGOES"} <= languages.load().lexicon.slurs
    assert {
        "SHIT",
        "SHITTIEST",
        "FUCKING",
        "ARSES",
        "CHINK",
        "RETARD",
    } <= languages.load().lexicon.rude


def test_the_plural_of_an_offensive_word_is_offensive_too(words):
    offensive = languages.load().lexicon.slurs | languages.load().lexicon.rude
    plurals = {word + "S" for word in offensive} & words.keys()
    assert plurals - offensive == {"ASSESS"}


def test_innocent_words_are_not_flagged():
    innocent = (
        "assassin bass class cockpit cocktail peacock shiitake titter title analyst therapist "
        "grape spice spiced raccoon snigger pansy spade fairy queen cracker gay lesbian jew "
        "black niger nigeria japan pakistan sextet scrap button hello homework kumquat"
    )
    assert (
        set(innocent.upper().split())
        & (languages.load().lexicon.slurs | languages.load().lexicon.rude)
        == set()
    )
