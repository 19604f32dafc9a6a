import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import InputError
from core.wordsearch.letters import grid_letters, split_letters
from core.wordsearch.lists.documents import ListFile
from tests.core.wordsearch.plain import notes, read_list

PLAIN = "café\nice cream\nT-shirt\nzebra"


def listed(text, column=""):
    return [word.listed for word in read_list(text, column=column).words]


@pytest.mark.parametrize(
    "text",
    [
        "zebra, T-shirt, ice cream, café",
        "café;ice cream;;T-shirt;zebra;",
        "café\tice cream\tT-shirt\nzebra",
        "café/ice cream\nT-shirt\nzebra",
        "4\ncafé\nice cream\nT-shirt\nzebra",
        "4, café, ice cream, T-shirt, zebra",
        "1. café\n2) ice cream\n(3) T-shirt\n4 - zebra",
        "1. café      3. T-shirt\n2. ice cream 4. zebra",
        "1 café\n2 ice cream\n3 T-shirt\n4 zebra",
        "1,café\n2,ice cream\n3,T-shirt\n4,zebra",
        "1\tcafé\t3\tT-shirt\n2\tice cream\t4\tzebra",
        "a) café\nb) ice cream\nc) T-shirt\nd) zebra",
        "- café\n* ice cream\n• T-shirt\n- [x] zebra",
        "<b>café</b>\n**ice&nbsp;cream**\n[T-shirt](http://x.y)\nzebra[sound:z.mp3]",
        "\ufeffcafé\r\n\r\n ice\xa0 cream \r\nT-shirt\r\n,,\r\nze\u200bbra\r\n",
        'sep=;\n"café";"ice cream";"T-shirt";"zebra"',
        '["café", "ice cream", "T-shirt", "zebra"]',
        "```csv\ncafé,ice cream,T-shirt,zebra\n```",
        unicodedata.normalize("NFD", PLAIN),
    ],
)
def test_every_way_of_writing_a_list_reads_the_same(text):
    read = read_list(text)
    assert (read.words, read.notes, read.doubts) == (read_list(PLAIN).words, (), ())


def test_gaps_leave_the_grid_and_stay_in_the_list():
    assert listed(PLAIN) == ["café", "ice cream", "T-shirt", "zebra"]
    assert [w.letters for w in read_list(PLAIN).words] == ["CAFÉ", "ICECREAM", "TSHIRT", "ZEBRA"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cat dog\n", ["cat", "dog"]),
        ("2\ncat dog", ["cat", "dog"]),
        ("1. cat 2. dog", ["cat", "dog"]),
        ("1\nice cream", ["ice cream"]),
        ("ice cream,", ["ice cream"]),
        ("cat   cow   dog\nfox   hen   pig", ["cat", "cow", "dog", "fox", "hen", "pig"]),
        ("101 Dalmatians\nT. rex\nMP3", ["101 Dalmatians", "MP3", "T. rex"]),
        ("Mercury (planet), élan, ear", ["ear", "élan", "Mercury"]),
        ("go (went, gone)\n(to) run\nsee\nsit\nsay", ["go", "run", "say", "see", "sit"]),
        ("don´t\nLego™", ["don’t", "Lego"]),
        ("猫咪、小狗", ["小狗", "猫咪"]),
        ("it's\nits\nwe're\nwere\ncan't", ["can't", "it's / its", "we're / were"]),
    ],
)
def test_where_entries_begin_and_end(text, words):
    assert listed(text) == words


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Word\ncat\ndog\nice cream", "“Word”"),
        ("WORDS\n\nCat\nDog\nIce cream", "“WORDS”"),
        ("Spelling words, week 3\ncat\ndog\nice cream", "“Spelling words, week 3”"),
        ("Unit 4 vocabulary\nWord list\ncat, dog, ice cream", "“Word list”"),
        ("Haustiere\n\ncat\ndog\nice cream", "“Haustiere”"),
        ("Pets\n====\ncat\ndog\nice cream", "“Pets”"),
        ("Name: ___\nPets\n1. cat\n2. dog\nHarder\n3. ice cream", "“Name: ___”, “Pets”, “Harder”"),
        ("Class report\nWord\ncat\ndog\nice cream", "“Class report”, “Word”"),
        ("Semana 1\ncat\ndog\n\nSemana 2\nice cream", "“Semana 1”, “Semana 2”"),
        ("Write each word three times.\ncat\ndog\nice cream", "“Write each word three times.”"),
        ("1. Say each word aloud\n2. Write it down twice\ncat\ndog\nice cream", "Say each"),
        ("Week 1: cat, dog\nWeek 2: ice cream", "“Week 1”"),
        ("cat\na\ndog\nI\nice cream", "Too short to hide: “a”, “I”."),
        (f"cat\n{'x' * 31}\ndog\nice cream", "Too long to hide: “xxx"),
        ("cat\ndog\nCAT\nice cream", "more than once: “CAT”"),
        ("cat\n1984\ndog\nice cream", "“1984”"),
        ("cat\ncolo(u)r\ndog\nice cream", "“colo(u)r”"),
        ("cat (n.)\ndog (n.)\nice cream (n.)", "“(n.)”"),
        ("cat, dog, and ice cream", "“and”"),
        ("number,word\n1,cat\n2,dog\n30,ice cream", "“number,word”"),
        ("#;Word\n1;cat\n2;dog\n3;ice cream", "“#;Word”"),
        ("Rank,Word\n#N/A,cat\n2,dog\n3,ice cream", "“Rank,Word”"),
        ('Pets\nword,definition\ncat,"small,\nfurry"\ndog,pet\nice cream,', "“Pets”"),
        ("pets,cat\npets,dog\nfood,ice cream\nfood,ice cream", "1 (“pets”)"),
    ],
)
def test_what_is_left_out_is_named(text, said):
    read = read_list(text)
    assert [word.letters for word in read.words] == ["CAT", "DOG", "ICECREAM"]
    assert said in " ".join(notes(read))
    assert not read.doubts


@pytest.mark.parametrize(
    "text",
    [
        *(f"cat{mark}gato\ndog{mark}perro\nowl{mark}búho" for mark in (" - ", "=", ":", "\t", ",")),
        "#separator:tab\n#html:false\ncat\tgato\ndog\tperro\nowl\tbúho",
        "english,spanish\ncat,gato\ndog,perro\nowl,búho",
        "Angielski;Hiszpański;Typ\ncat;gato;noun\ndog;perro;noun\nowl;búho;noun",
        "x,y,seen\ncat,gato,1\ndog,perro,0\nowl,búho,4",
        "Clue\tAnswer\ngato\tcat\nperro\tdog\nbúho\towl",
        "| A | B |\n|---|---|\n| **cat** | gato |\n| dog | perro |\n| owl | búho |",
        "1. cat (n.) - gato\n2. dog: perro\n3. owl = búho",
        "cat:gato;dog:perro;owl:búho",
        "cat: gato\nThe cat is on the mat.\ndog: perro\nThe dog is in the fog.\nowl: búho",
    ],
)
def test_a_table_gives_one_column_of_words_and_their_clues(text):
    read = read_list(text)
    pairs = [(word.listed, word.clue) for word in read.words]
    assert pairs == [("cat", "gato"), ("dog", "perro"), ("owl", "búho")]
    assert re.fullmatch(r"Words read from column .+ of your list: 3\.", read.origin.worded())
    assert read.notes
    assert not read.doubts


def test_definitions_are_told_from_words_by_their_length_or_script():
    assert listed("it purrs a lot;cat\nit barks a lot;dog\nit hoots at night;owl")[0] == "cat"
    read = read_list("cat,a small, furry pet\ndog,it barks a lot\nowl,a bird of night")
    assert (read.words[0].listed, read.words[0].clue) == ("cat", "a small, furry pet")
    assert listed("cat кошка\ndog собака") == ["cat", "dog"]


def test_column_chooses_another_by_name_or_number():
    table = "English,Spanish\ncat,gato\ndog,perro"
    assert listed(table, "spanish") == listed(table, "2") == ["gato", "perro"]
    assert read_list(table, column="2").words[0].clue == "cat"
    assert listed(table, "all") == ["cat", "dog", "gato", "perro"]
    with pytest.raises(InputError, match=r"no column “3”.* English, Spanish"):
        listed(table, "3")
    with pytest.raises(InputError, match="only one column"):
        listed("cat\ndog", "2")


@pytest.mark.parametrize(
    ("text", "line", "settled"),
    [
        ("word\nwork\nworld", 1, {"word": 2, "1": 3}),
        ("\nAnimals\ncat\ncow\ndog\npig", 2, {"Animals": 4, "1": 5}),
        ("What we saw at the farm\ncow\npig\nhen", 1, {"What we saw at the farm": 3, "1": 4}),
        ("kata;arti\ncat;a small furry pet\ndog;it barks a lot", 1, {"kata": 2, "1": 3}),
        ("cat, dog, rabbit and hamster", 1, {"all": 3}),
        ("cat, gato\ndog, perro\nowl, búho", 1, {"1": 3, "all": 6}),
        ("cat gato\ndog perro\nowl búho", 1, {"2": 3, "all": 6, "lines": 3}),
        ("cat-gato\ndog-perro\nowl-búho", 1, {"1": 3, "lines": 3}),
        ("Fruit: apple, pear\nVegetables: leek, kale", 1, {"1": 2, "2": 4}),
    ],
)
def test_doubt_names_its_line_and_column_settles_it(text, line, settled):
    read = read_list(text)
    assert re.match(f"Line {line} is .*`column`", read.doubts[0].worded())
    for _, column in read.choices:
        assert not read_list(text, column=column).doubts
    assert {column: len(listed(text, column)) for column in settled} == settled


def test_a_spreadsheet_settles_a_header_that_could_be_a_word():
    read = read_list(ListFile("week.csv", "word\nwork\nworld"))
    assert (len(read.words), read.doubts) == (2, ())
    assert read.origin.worded() == "Words read from “week.csv”: 2."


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
        "George Washington\nJohn Adams\nThomas Jefferson",
        "to run\nto be on the line\nto sit\nto go",
    ],
)
def test_a_plain_list_keeps_every_entry(text):
    assert sorted(listed(text)) == sorted(re.split(r", |\n+", text))
    assert read_list(text).notes == read_list(text).doubts == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a, I", "no words of 2 to 30 letters. Too short to hide: “a”, “I”"),
        (" \n,,\n", "no words"),
        ("cat\0dog", "binary"),
        ("a" + "\u0301\u0316" * 200, "accents or symbols in a row"),
        pytest.param("\ufdfa" * 349_000, "over a million letters", id="swelling"),
        pytest.param("ab," * 61_000, "over 60,000 entries", id="endless"),
        ("Z-o-r-k", "no words.* a slur in English, on line: 1"),
        ("Zork list:\ncat", "holds a slur"),
        ("cat\tzork\ndog\tperro", "holds a slur"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_list(text, frozenset({"ZORK"}))


def test_a_letter_keeps_its_marks_in_one_cell():
    assert split_letters(grid_letters("किताब")) == ("कि", "ता", "ब")
    assert grid_letters(" Straße! ") == "STRASSE"


PIECES = ["word", "Word", "week 3", "cat", "a b c", "1", "1. ", '"', ",", "\t", ": ", "(", ")", "|"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(st.sampled_from([*PIECES, " ", "---", "\n", "\n", "\n"]), max_size=40).map("".join)
    | st.text()
    | st.text("abİßǰΐ12.)-#:,; \t\n\u0301\u0345\ufe0f\u200bﬁ½"),
    st.sampled_from(["", "", "1", "2", "word", "all", "lines"]),
)
def test_any_text_is_read_or_clearly_refused(text, column):
    try:
        words = read_list(text, column=column).words
    except InputError:
        return
    assert words
    for word in words:
        assert word.letters == grid_letters(word.letters)
        assert 2 <= len(split_letters(word.letters)) <= 30
