"""Lists that are laid out for a reader's eye, or by another program."""

import pytest

from cogs.features.wordsearch.jobs import make_puzzle
from core.wordsearch.grid import Difficulty
from core.wordsearch.puzzle import Listing, PuzzleRequest
from tests.core.wordsearch.plain import notes, read_list

PAIRS = [("cat", "gato"), ("dog", "perro"), ("fox", "zorro"), ("owl", "búho")]
MEANINGS = [("cat", "it purrs on your lap"), ("dog", "It barks."), ("owl", "It hoots at night.")]


def written(form, pairs=PAIRS):
    return "".join(form.format(*pair) for pair in pairs)


def read_pairs(text):
    return [(word.listed, word.clue) for word in read_list(text).words]


@pytest.mark.parametrize(
    "text",
    [
        *(
            written(f"{{}}{mark}{{}}\n")
            for mark in ("///", "#", " ~ ", ">", " 🐾 ", " / ", " ... ")
        ),
        written("{},{};"),
        written(f'{{}}\t<a href="/{"x" * 600}">{{}}</a>\n'),
        written("{}\t{};"),
        written("{}\n{}\n\n"),
        written("{},{},7\n"),
        "cat\t\t: gato\ndog\t: perro\nfox : zorro\nowl\t\t\t: búho",
        "#guid column:1\n#deck column:2\n" + written("qZ!x\tPets\t{}\t{}\n"),
        "<tr><th>A</th><th>B</th></tr>\n" + written("<tr><td>{}</td><td>{}</td></tr>\n"),
        (
            "- [Tame](#tame)\n- [Wild](#wild)\n- [Back](#top)\n\n|A|B|\n|---|---|\n|cat|gato|\n"
            "|dog|perro|\n\nWild\n\n|C|D|\n|---|---|\n|fox|zorro|\n|owl|búho|"
        ),
        "Word\tMeaning\tWord\tMeaning\ncat\tgato\tfox\tzorro\ndog\tperro\towl\tbúho",
        "Word,Plural,Spanish\ncat,cats,gato\ndog,,perro\nfox,foxes,zorro\nowl,,búho",
    ],
)
def test_a_word_is_never_fused_with_its_translation(text):
    assert read_pairs(text) == PAIRS


@pytest.mark.parametrize(
    "form", ["{}\n{}\n", "{}\n: {}\n\n", "1. {}\n{}\nIt is one of our pets.\n"]
)
def test_a_meaning_on_the_line_below_is_a_clue(form):
    assert read_pairs(written(form, MEANINGS)) == MEANINGS


@pytest.mark.parametrize(
    "text",
    [
        written("{}\n{}\n\n"),
        written("{} / {}\n"),
        "cat dog cow pig\nfox owl bat ant",
        "1. dog Our dog is old.\n2. hen My hen is red.\n3. cat The cat is fat.",
    ],
)
def test_what_could_as_well_be_a_plain_list_is_in_doubt(text):
    assert read_list(text).doubts


def test_words_under_their_group_are_not_its_clue():
    text = "Week 1\ncat, dog\n\nWeek 2\nfox, hen\n\nWeek 3\nowl, pig"
    assert [word for word, _ in read_pairs(text)] == ["cat", "dog", "fox", "hen", "owl", "pig"]


def test_a_padded_row_with_no_clue_keeps_its_word():
    table = "| A   | B     |\n|---|---|\n| cat | gato  |\n| dog |       |\n| owl | búho  |"
    assert read_pairs(table) == [("cat", "gato"), ("dog", ""), ("owl", "búho")]


def test_an_ending_is_no_word():
    read = read_list("Frau, -en\twoman\nKind, -er\tchild")
    assert [word.listed for word in read.words] == ["Frau", "Kind"]
    assert "“-en”, “-er”" in " ".join(notes(read))


def test_a_slur_is_left_out_unquoted_and_does_not_block_the_rest():
    read = read_list("cat\nZ-o-r-k\ndog\nbig zork", frozenset({"ZORK"}))
    assert [word.listed for word in read.words] == ["cat", "dog"]
    assert notes(read) == ["Left out as a slur in English, on line: 2, 4."]


def test_a_long_clue_is_cut_between_words_and_a_note_says_so():
    words = f"cat = {'purring ' * 40}\ndog = it barks"
    puzzle = make_puzzle(PuzzleRequest(words=words, listing=Listing.CLUES))
    assert any(answer.clue.endswith(" purring… (3)") for answer in puzzle.answers)
    assert "Long clues were cut short: 1." in notes(puzzle)


@pytest.mark.parametrize("difficulty", [Difficulty.MEDIUM, Difficulty.HARD])
@pytest.mark.parametrize("count", [5, 6, 7])
def test_a_short_list_keeps_off_the_border(difficulty, count):
    words = "\n".join(["because", "friend", "people", "water", "school", "laugh", "night"][:count])
    along = 0
    for seed in range(20):
        puzzle = make_puzzle(PuzzleRequest(words=words, seed=seed, difficulty=difficulty))
        assert not puzzle.notes
        for lines in (zip(*answer.cells, strict=True) for answer in puzzle.answers):
            along += any(set(line) in ({0}, {len(puzzle.grid) - 1}) for line in lines)
    assert along < 0.2 * 20 * count


SIX = [*PAIRS, ("bear", "oso"), ("horse", "caballo")]
TABLE = written("{},{}\n", SIX)
COUNTS = written("{},{}\n", [(word, 7 * len(meaning)) for word, meaning in SIX])


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        (f"eng,uz\n{TABLE}", 1, "eng"),
        (f"lang_a,lang_b\n{TABLE}", 1, "lang_a"),
        ("kelime,anlam\n" + written("{},{}\n", sorted(SIX)), 1, "kelime"),
        ("kata,arti,jenis\n" + written("{},{},noun\n", SIX), 1, "kata"),
        (f"English,Spanish\nSingular,Singular\n{TABLE}", 2, "full"),
        (f"pets,mascotas\nword,meaning\n{TABLE}", 1, "full"),
        (f"{TABLE}Total,6", 7, "full"),
        (f"{COUNTS}Summe,196", 7, "full"),
        (f"word,meaning\n{TABLE}Total,6", 8, "word"),
        (TABLE.replace("fox", "wild\nfox"), 3, "full"),
        (written("1,{},{}\n", SIX) + ",Total,", 7, "full"),
    ],
)
def test_a_row_that_may_be_a_heading_or_a_total_is_asked_about(text, line, column):
    read = read_list(text)
    assert read.doubts[0].worded().startswith(f"Line {line} is ")
    assert {column, "full"} & {value for _, value in read.choices}
    settled = read_list(text, column=column)
    assert [word.listed for word in settled.words] == sorted(word for word, _ in SIX)
    assert not settled.doubts
    assert "Lines left out" in " ".join(notes(settled))


def test_a_column_by_number_keeps_a_row_with_no_clue():
    read = read_list(f"{TABLE}zebra", column="1")
    assert (read.words[-1].listed, read.doubts) == ("zebra", ())


@pytest.mark.parametrize("text", [TABLE, COUNTS, written("{},{}\n", sorted(SIX))])
def test_an_even_table_is_read_without_a_question(text):
    read = read_list(text)
    assert (len(read.words), read.doubts) == (6, ())


def test_a_first_row_with_capitals_is_not_dropped_unasked():
    assert read_list("Alles Gute,All the best\nHund,dog\nKatze,cat\nEule,owl").doubts


def test_an_export_of_three_columns_alike_is_in_doubt():
    assert read_list("cat,gato,chat\ndog,perro,chien\nowl,búho,hibou").doubts


def test_grammar_beside_a_word_is_no_part_of_it():
    read = read_list("schola f.;school\nnoster/tra/trum;our\nvir m.;man")
    assert [word.listed for word in read.words] == ["noster", "schola", "vir"]
    assert "“f.”, “/tra/trum”, “m.”" in " ".join(notes(read))


@pytest.mark.parametrize("form", ["{}\nel {}\n", "* **{}** `el {}`\n", "{}, -es m\tel {}\n"])
def test_a_translation_of_two_words_is_not_hidden(form):
    assert [word for word, _ in read_pairs(written(form, SIX))] == sorted(word for word, _ in SIX)


def test_many_lines_too_long_to_hide_put_the_rest_in_doubt():
    text = "cat\nowl búho\n" + written("{} is what we call el {} in our class\n") + "hen\npig\nant"
    assert read_list(text).doubts[0].worded().startswith("Line 3 is ")
    assert not read_list(text, column="all").doubts
