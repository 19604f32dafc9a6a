import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import InputError
from core.wordsearch.letters import grid_letters, split_letters
from core.wordsearch.lists.word_list import parse_list
from tests.core.wordsearch.plain import notes

PLAIN = "café\nice cream\nT-shirt\nzebra"


@pytest.mark.parametrize(
    "text",
    [
        "zebra, T-shirt, ice cream, café",
        "café;ice cream;;T-shirt;zebra;",
        "café\tice cream\nT-shirt\tzebra",
        "4\ncafé\nice cream\nT-shirt\nzebra",
        "4, café, ice cream, T-shirt, zebra",
        "1. café\n2) ice cream\n(3) T-shirt\n4 - zebra",
        "1 café\n2 ice cream\n3 T-shirt\n4 zebra",
        "1,café\n2,ice cream\n3,T-shirt\n4,zebra",
        "a) café\nb) ice cream\nc) T-shirt\nd) zebra",
        "- café\n* ice cream\n• T-shirt\n- [ ] zebra",
        "\ufeffcafé\r\n\r\n ice\xa0 cream \r\nT-shirt\r\n,,\r\nze\u200bbra\r\nZEBRA\r\n",
        'sep=;\n"café";"ice cream";"T-shirt";"zebra"',
        "```csv\ncafé,ice cream,T-shirt,zebra\n```",
        unicodedata.normalize("NFD", PLAIN),
    ],
)
def test_every_way_of_writing_a_list_reads_the_same(text):
    assert parse_list(text) == parse_list(PLAIN)


def listed(text):
    return [word.listed for word in parse_list(text).words]


def test_gaps_leave_the_grid_and_stay_in_the_list():
    assert listed(PLAIN) == ["café", "ice cream", "T-shirt", "zebra"]
    assert [w.letters for w in parse_list(PLAIN).words] == ["CAFÉ", "ICECREAM", "TSHIRT", "ZEBRA"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cat dog\n", ["cat", "dog"]),
        ("2\ncat dog", ["cat", "dog"]),
        ("1. cat 2. dog", ["cat", "dog"]),
        ("1\nice cream", ["ice cream"]),
        ("ice cream,", ["ice cream"]),
        ("101 Dalmatians\nT. rex\nMP3", ["101 Dalmatians", "MP3", "T. rex"]),
        ("Mercury (planet), élan, ear", ["ear", "élan", "Mercury (planet)"]),
        ("猫咪、小狗", ["小狗", "猫咪"]),
    ],
)
def test_where_entries_begin_and_end(text, words):
    assert listed(text) == words


def test_what_is_left_out_is_named():
    parsed = parse_list("Week 3 spellings:\nDune\n1984\nEmma")
    assert [word.listed for word in parsed.words] == ["Dune", "Emma"]
    assert "“Week 3 spellings:”, “1984”" in notes(parsed)[0]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Word\ncat\ndog\nice cream", "“Word”"),
        ("WORDS\n\nCat\nDog\nIce cream", "“WORDS”"),
        ("Spelling words, week 3\ncat\ndog\nice cream", "“Spelling words, week 3”"),
        ("Unit 4 vocabulary\nWord list\ncat, dog, ice cream", "“Word list”"),
        ("Ocean words\n\ncat\ndog\nice cream", "“Ocean words”"),
        ("Pets\n====\ncat\ndog\nice cream", "“Pets”"),
        ("Pets\n1. cat\n2. dog\n3. ice cream", "“Pets”"),
        ("Class report\nWord\ncat\ndog\nice cream", "“Class report”, “Word”"),
        ("Week 1: cat, dog\nWeek 2: ice cream", "“Week 1”, “Week 2”"),
        ("number,word\n1,cat\n2,dog\n30,ice cream", "under “word”"),
        ("#;Word\n1;cat\n2;dog\n3;ice cream", "under “Word”"),
        ('Pets\nword,definition\ncat,"small,\nfurry"\ndog,pet\nice cream,', "“Pets”"),
        ('Clue\tWord\n"Meow" it says\tcat\nbarks\tdog\ncold\tice cream', "under “Word”"),
        ("word, notes\ncat, gato\ndog, perro\nice cream, helado", "under “word”"),
        ("cat,a small, furry pet that purrs\ndog,it barks a lot\nice cream,a cold sweet", "Defin"),
        ("it purrs a lot;cat\nit barks a lot;dog\na cold sweet;ice cream", "Definitions"),
        ("1. cat - it purrs a lot\n2. dog: it barks a lot\n3. ice cream = a cold sweet", "Defin"),
    ],
)
def test_clear_titles_and_other_columns_are_left_out_and_named(text, said):
    parsed = parse_list(text)
    assert [word.letters for word in parsed.words] == ["CAT", "DOG", "ICECREAM"]
    assert said in " ".join(notes(parsed))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("word\nwork\nworld", 1),
        ("Word\nExcel\nOutlook", 1),
        ("\nOcean words\ncrab\nwhale", 2),
        ("Farm animals\n\ncow\npig", 1),
        ("Animals\ncow, pig, hen", 1),
        ("What we saw at the farm\ncow\npig", 1),
        ("word,Spanish\ncat,gato\ndog,perro", 1),
        ("cat,small pet\ndog,loyal pet\ncow,farm animal", 1),
        ("Fruit: apple, pear\nVegetables: leek, kale", 1),
        ("number,word\n1,cat\ndog", 3),
    ],
)
def test_a_line_that_may_or_may_not_be_words_is_refused(text, line):
    with pytest.raises(InputError, match=f"^Line {line}, "):
        parse_list(text)


@pytest.mark.parametrize(
    "text",
    [
        "cat, dog, cow\npig, hen, fox\nowl, bat, ant",
        "week, year, class\nlesson, list, test",
        "cat, dog\nword, number\npig, hen, fox",
        "work\nword\nworld",
        "spelling bee\nshopping list\ncat",
        "New York\ncat\ndog",
        "apple\n\npear\nplum",
        "Ice cream\n\nComet\n\nPlanet",
        "cat, great white shark, dog\npig, hen\nfox, owl",
        "Star Wars: Rogue One\nToy Story\nAlien",
    ],
)
def test_a_plain_list_keeps_every_entry(text):
    assert sorted(listed(text)) == sorted(re.split(r", |\n+", text))
    assert parse_list(text).notes == ()


def test_two_bare_columns_are_both_kept_and_that_is_said():
    parsed = parse_list("cat,gato\ndog,perro\ncow,vaca")
    assert len(parsed.words) == 6
    assert "Both columns" in notes(parsed)[0]


PIECES = ["word", "Word", "notes", "week 3", "cat", "a b c", "1", '"', ",", "\t", ": ", "\n", "\n"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cat, a", "“a” is too short"),
        ("x" * 31, "at most 30 letters"),
        (" \n,,\n", "no words"),
        ("cat\0dog", "binary"),
        ("a" + "\u0301\u0316" * 200, "accents or symbols in a row"),
        ("cat, Z-o-r-k", "Word 2 of the list holds a slur"),
        ("big zork, cat", "Word 1 of the list holds a slur"),
        ("Zork list:\ncat", "heading of the list holds a slur"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_list(text, frozenset({"ZORK"}))


def test_a_letter_keeps_its_marks_in_one_cell():
    assert split_letters(grid_letters("किताब")) == ("कि", "ता", "ब")
    assert grid_letters(" Straße! ") == "STRASSE"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES)).map("".join)
    | st.text()
    | st.text("abİßǰΐ12.)-#:,; \t\n\u0301\u0345\ufe0f\u200bﬁ½")
)
def test_any_text_is_read_or_clearly_refused(text):
    try:
        words = parse_list(text).words
    except InputError:
        return
    assert words
    for word in words:
        assert grid_letters(word.listed) == word.letters == grid_letters(word.letters)
        assert 2 <= len(split_letters(word.letters)) <= 30
