import re
import zipfile

import pytest

from core.tiers import Tier
from data.bundled.glosses import GLOSSES_FILE, Gloss, define
from data.bundled.words import rude_words, slurs, tiered_words
from scripts.build_glosses import written_glosses


@pytest.fixture(scope="module")
def pages():
    with zipfile.ZipFile(GLOSSES_FILE) as archive:
        texts = [archive.read(name).decode() for name in archive.namelist()]
    return [[line.split("\t") for line in text.splitlines()] for text in texts]


@pytest.fixture(scope="module")
def glosses(pages):
    return {word: Gloss(*fields) for page in pages for word, *fields in page}


def test_nearly_every_common_word_has_a_gloss_and_only_accepted_words_do(glosses):
    words = tiered_words()
    common = [word for word, tier in words.items() if tier <= Tier.COMMON]
    assert sum(word in glosses for word in common) / len(common) >= 0.97
    assert glosses.keys() <= words.keys()
    assert {gloss.headword for gloss in glosses.values()} <= words.keys()


def test_words_at_both_ends_of_every_page_are_found(pages):
    for page in pages:
        for word, *fields in (page[0], page[-1]):
            assert define(word) == Gloss(*fields)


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
    assert define(form).headword == base.upper()


@pytest.mark.parametrize(
    ("word", "part_of_speech", "clue"),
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
    ],
)
def test_the_sense_is_the_everyday_one(word, part_of_speech, clue):
    gloss = define(word)
    assert gloss.part_of_speech == part_of_speech
    assert clue in gloss.text


@pytest.mark.parametrize("word", ["", " ", "a", "zzzzzz", "cat\tcat", "../cat", "кот", "\ud800"])
def test_anything_else_has_no_gloss(word):
    assert define(word) is None


def test_slurs_and_obscenities_have_no_gloss(glosses):
    assert (slurs() | {"FUCK", "SHITS", "WANKER"}) & glosses.keys() == set()


def test_a_clean_word_never_shows_a_rude_headword(glosses):
    assert {word for word in glosses if glosses[word].headword in rude_words()} <= rude_words()


def test_every_gloss_is_short_and_clean_and_has_no_example(glosses):
    texts = {gloss.text for gloss in glosses.values()}
    assert [text for text in texts if not 0 < len(text) <= 140 or '"' in text] == []
    assert set(re.findall("[A-Z]+", " ".join(texts).upper())) & (slurs() | rude_words()) == set()
    assert [text for text in texts if re.search("ethnic slur|offensive (term|name)", text)] == []


def test_the_archive_was_built_from_the_current_lists(glosses):
    assert [word for word, gloss in written_glosses().items() if glosses.get(word) != gloss] == []
