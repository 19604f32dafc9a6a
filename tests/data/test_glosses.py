import re
import zipfile

import pytest

from cogs.features.boggle.meanings import PARTS_OF_SPEECH
from core.languages.trie import words_of
from core.tiers import Tier
from data.bundled import languages
from data.bundled.glosses import (
    Clue,
    Gloss,
    _form,
    clue,
    define,
    glosses_file,
    headline,
    sensitive_words,
)
from data.bundled.glosses.masking import masked
from scripts.build_glosses import listed_sensitive, written_glosses


@pytest.fixture(scope="module")
def pages():
    with zipfile.ZipFile(glosses_file("en")) as archive:
        texts = [archive.read(name).decode() for name in archive.namelist()]
    return [[line.split("\t") for line in text.splitlines()] for text in texts]


@pytest.fixture(scope="module")
def glosses(pages):
    return {word: Gloss(word, *fields) for page in pages for word, *fields in page}


def test_nearly_every_common_word_has_a_gloss_and_only_accepted_words_do(glosses):
    words = dict(words_of(languages.load().lexicon.words))
    common = [word for word, tier in words.items() if tier <= Tier.COMMON]
    assert sum(word in glosses for word in common) / len(common) >= 0.97
    assert glosses.keys() <= words.keys()
    assert {gloss.headword for gloss in glosses.values()} <= words.keys()


def test_words_at_both_ends_of_every_page_are_found(pages):
    for page in pages:
        for word, *fields in (page[0], page[-1]):
            assert define(word, "en") == Gloss(word, *fields)


@pytest.mark.parametrize(
    "pair",
    [
        *["geese goose", "ran run", "baking bake", "happier happy", "cities city", "men man"],
        *["hoped hope", "hopped hop", "skiing ski", "dying die", "vlogged vlog", "eggs egg"],
        *["does do", "are be", "was be", "is be", "has have", "went go"],
        *["his his", "its its", "as as", "news news", "seed seed", "bed bed", "number number"],
        *["morning morning", "evening evening", "scissors scissors", "flower flower"],
    ],
)
def test_a_form_resolves_to_its_true_base(pair):
    form, base = pair.split()
    assert define(form, "en").headword == base.upper()


@pytest.mark.parametrize(
    ("word", "part_of_speech", "gist"),
    [
        ("are", "verb", "exist"),
        ("who", "pronoun", "person"),
        ("in", "preposition", "inside"),
        ("may", "modal verb", "allowed"),
        ("canned", "verb", "preserve"),
        ("tiger", "noun", "feline"),
        ("bears", "noun", "mammal"),
        ("chess", "noun", "game"),
        ("fairy", "noun", "magic"),
        ("ass", "noun", "donkey"),
        ("chink", "noun", "crack"),
        ("naughty", "adjective", "behaved"),
        ("wifi", "noun", "wireless"),
        ("raving", "verb", "talk wildly"),
        ("transit", "noun", "place to place"),
        ("staying", "verb", "remain in a place"),
        ("nettle", "noun", "plant"),
        ("nettled", "verb", "annoy"),
        ("lede", "noun", "news story"),
        ("ubes", "noun", "yam"),
        ("ganked", "verb", "steal"),
    ],
)
def test_the_sense_is_the_everyday_one(word, part_of_speech, gist):
    gloss = define(word, "en")
    assert gloss.part_of_speech == part_of_speech
    assert gist in gloss.text


@pytest.mark.parametrize("word", ["", " ", "a", "zzzzzz", "cat\tcat", "../cat", "кот", "\ud800"])
def test_anything_else_has_no_gloss(word):
    assert define(word, "en") is None


def test_slurs_and_obscenities_have_no_gloss(glosses):
    assert (languages.load().lexicon.slurs | {"FUCK", "SHITS", "WANKER"}) & glosses.keys() == set()


def test_a_clean_word_never_shows_a_rude_headword(glosses):
    assert {
        word for word in glosses if glosses[word].headword in languages.load().lexicon.rude
    } <= languages.load().lexicon.rude


def test_every_gloss_is_short_and_clean_and_has_no_example(glosses):
    texts = {gloss.text for gloss in glosses.values()}
    assert [text for text in texts if not 0 < len(text) <= 140 or '"' in text] == []
    assert (
        set(re.findall("[A-Z]+", " ".join(texts).upper()))
        & (languages.load().lexicon.slurs | languages.load().lexicon.rude)
        == set()
    )
    assert [text for text in texts if re.search("ethnic slur|offensive (term|name)", text)] == []


def test_the_archive_was_built_from_the_current_lists(glosses):
    assert [word for word, gloss in written_glosses().items() if glosses.get(word) != gloss] == []
    assert listed_sensitive(glosses) & glosses.keys() <= sensitive_words("en")


@pytest.mark.parametrize(
    ("word", "base"), [("geese", "GOOSE"), ("staying", "STAY"), ("goose", None), ("vapour", None)]
)
def test_only_an_inflection_names_a_base(word, base):
    assert (define(word, "en").word, define(word, "en").base) == (word.upper(), base)


@pytest.mark.parametrize(
    ("word", "form"),
    [
        ("goose", "noun"),
        ("geese", "plural noun"),
        ("seethes", "verb, -s form"),
        ("staying", "verb, -ing form"),
        ("stolen", "verb, past form"),
        ("easier", "adjective, -er form"),
        ("easiest", "adjective, -est form"),
    ],
)
def test_a_clue_names_the_form_of_its_word(word, form):
    assert clue(word, "en") == Clue(form, define(word, "en").text)


@pytest.mark.parametrize(
    ("word", "text", "shown"),
    [
        ("TOASTER", "a kitchen machine that toasts bread", "a kitchen machine that … bread"),
        ("HOPPER", "a small insect that hops far", "a small insect that … far"),
        ("UNTIE", "to loosen a rope tied fast", "to loosen a rope … fast"),
        ("NOTEBOOK", "a book of blank ruled pages", "a … of blank ruled pages"),
        ("LATHER", "the froth of soap", "the froth of soap"),
        ("INTEREST", "intense curiosity", "intense curiosity"),
        ("RAPIDLY", "in a rapid manner", None),
        ("SKATER", "someone who skates", None),
        ("DRYNESS", "the quality of being dry", None),
    ],
)
def test_masking_hides_relatives_and_gives_up_when_nothing_is_left(word, text, shown):
    assert masked(text, word) == shown


def test_no_clue_spells_its_word_and_few_common_words_lack_one(glosses):
    common = [
        word
        for word, tier in dict(words_of(languages.load().lexicon.words)).items()
        if tier.is_common and word in glosses
    ]
    clues = {word: masked(glosses[word].text, word, glosses[word].headword) for word in common}
    told = {word: re.findall("[A-Z]+", text.upper()) for word, text in clues.items() if text}
    assert [word for word in told if {word, glosses[word].headword} & {*told[word]}] == []
    assert len(told) / len(common) > 0.93


def test_a_word_whose_gloss_only_points_back_to_it_has_no_clue(glosses):
    word = next(w for w, gloss in glosses.items() if gloss.text == f"in a {w[:-2].lower()} manner")
    assert define(word, "en")
    assert clue(word, "en") is None
    assert clue("zzzzzz", "en") is None


def test_every_part_of_speech_can_be_translated(glosses):
    parts = {gloss.part_of_speech for gloss in glosses.values()}
    assert parts | set(map(_form, glosses.values())) <= PARTS_OF_SPEECH.keys()


def test_a_language_without_an_archive_borrows_no_gloss():
    assert define("PAIN", "en")
    assert define("PAIN", "fr") is None
    assert "MURDER" in sensitive_words("en") - sensitive_words("fr")


def test_a_headline_skips_sensitive_words_and_words_with_no_gloss():
    assert {"HERPES", "TUMORS", "MURDERED", "VOMITING", "NIPPLES"} <= sensitive_words("en")
    assert {"SWORD", "GHOST", "SNEEZE", "THERAPIST"} & sensitive_words("en") == set()
    assert define("herpes", "en")
    assert headline(["HERPES", "ZHO", "SPHERES", "SHEEP"], "en").word == "SPHERES"
    assert headline(["HERPES"], "en") is None


def test_a_relative_is_explained_only_where_the_ending_tells_its_sense():
    assert define("absurdly", "en").text.endswith("(absurd: ridiculous)")
    for word in "barnyard", "duckling", "omnipresent", "stonework":
        assert ": " not in define(word, "en").text
