import re
from random import Random

import pytest

from cogs.features.wordsearch.file_reader import read_file
from cogs.features.wordsearch.jobs import (
    check_puzzle,
    make_puzzle,
    puzzle_language,
    puzzle_pdf,
    read_lists,
)
from core.errors import RefusalError
from core.text_files import decode
from core.wordsearch.grid import Size
from core.wordsearch.lists.text_form import write_puzzle
from core.wordsearch.packing.accidents import Watchlist
from core.wordsearch.packing.effort import Effort
from core.wordsearch.packing.lanes import lanes_of
from core.wordsearch.puzzle import Listing, PuzzleRequest
from core.wordsearch.shapes import Shape
from core.wordsearch.validating.reading import Reading
from data.bundled import languages
from data.bundled.themes import matching_titles, theme_titles, theme_words
from data.storage.saved_puzzles import PUZZLE
from tests.core.wordsearch.plain import STEPS, covered, notes, places

OTHERS = languages.codes()[1:]


def make(code, words=None, seed=1, **options):
    return make_puzzle(PuzzleRequest(language=code, words=words, seed=seed, **options))


def hidden(puzzle):
    return {a.listed: "".join(puzzle.grid[r][c] for r, c in a.cells) for a in puzzle.answers}


def filler(puzzle):
    used = covered(puzzle)
    rows = enumerate(puzzle.grid)
    return [x for r, row in rows for c, x in enumerate(row) if (r, c) not in used]


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("drop", [False, True])
@pytest.mark.parametrize("lowercase", [False, True])
def test_a_random_theme_is_titled_filled_and_checked_in_its_language(code, drop, lowercase):
    alphabet = set(languages.load(code).alphabet)
    for seed in range(3):
        puzzle = make(code, seed=seed, drop_accents=drop, lowercase=lowercase)
        assert puzzle.title == theme_titles(code)[puzzle.theme]
        in_words = set("".join(hidden(puzzle).values()))
        assert {x.upper() for x in set(filler(puzzle)) - in_words} <= alphabet
        assert not drop or {x.upper() for x in in_words} <= alphabet
        assert {x for x in in_words if not x.isascii() and x.upper() not in alphabet} <= set(
            filler(puzzle)
        )
        sheet = "\n".join([*puzzle.rows, "", *puzzle.entries()])
        for text in (sheet, write_puzzle(puzzle)):
            assert not check_puzzle(text, code).report.verdicts[0].problems
        assert PUZZLE.decode(PUZZLE.encode(puzzle)) == puzzle


@pytest.mark.parametrize("asked", ["birds", "Vögel", " VOGEL ", "voegel"])
def test_a_theme_is_found_by_name_or_title(asked):
    assert (make("de", theme=asked).title, matching_titles(asked, "de")[0]) == ("Vögel", "Vögel")


def test_a_theme_that_the_language_lacks_is_refused_with_its_own():
    with pytest.raises(RefusalError, match=r"Choose one of: .*Animales"):
        make("es", theme="halloween")


@pytest.mark.parametrize(
    ("code", "word", "kept", "dropped"),
    [
        ("es", "pequeñín", "PEQUEÑÍN", "PEQUEÑIN"),
        ("de", "Grüße", "GRÜSSE", "GRUESSE"),
        ("de", "GRÜẞE", "GRÜSSE", "GRUESSE"),
        ("fr", "Œdème", "ŒDÈME", "OEDEME"),
        ("pt", "ação", "AÇÃO", "ACAO"),
        ("nl", "ĳsbeer", "IJSBEER", "IJSBEER"),
        ("pl", "żółw", "ŻÓŁW", "ŻÓŁW"),
        ("sv", "kafé på", "KAFÉPÅ", "KAFEPÅ"),
        ("ru", "ёжикой", "ЁЖИКОЙ", "ЕЖИКОЙ"),
        ("en", "piñata", "PIÑATA", "PINATA"),
        ("en", "한국어", "한국어", "한국어"),
    ],
)
def test_accents_are_dropped_as_the_language_does(code, word, kept, dropped):
    keeping, dropping = (hidden(make(code, f"{word},", drop_accents=d)) for d in (False, True))
    assert keeping.keys() == dropping.keys()
    assert (*keeping.values(), *dropping.values()) == (kept, dropped)


def test_small_letters_keep_the_sharp_s_unless_accents_are_dropped():
    assert hidden(make("de", "Füße", lowercase=True)) == {"Füße": "füße"}
    assert hidden(make("de", "Füße", lowercase=True, drop_accents=True)) == {"Füße": "fuesse"}


def test_entries_that_differ_only_in_accents_share_their_cells():
    puzzle = make("es", "papá, papa, año, ano", drop_accents=True)
    assert hidden(puzzle) == {"ANO": "ANO", "AÑO": "AÑO", "PAPÁ / PAPA": "PAPA"}


def test_the_message_and_a_clues_length_follow_the_grid():
    options = {"drop_accents": True, "message": "Schön!", "listing": Listing.CLUES}
    puzzle = make("de", "Bär = brummt\nMöwe = fliegt\nGift = schadet", **options)
    assert "".join(puzzle.grid[r][c] for r, c in puzzle.message_cells) == "SCHOEN"
    assert "brummt (4)" in [answer.clue for answer in puzzle.answers]


def test_an_english_gloss_is_no_clue_in_another_language():
    assert sorted(make("fr", "pain,", listing=Listing.CLUES).answers[0].clue) == sorted("PAIN")


def test_the_list_is_in_the_order_of_its_alphabet():
    assert make("sv", "öra, zebra, ägg, år, apa").entries() == ["APA", "ZEBRA", "ÅR", "ÄGG", "ÖRA"]


@pytest.mark.parametrize("seed", range(20))
def test_a_lone_accent_is_in_the_filler_too(seed):
    assert {"Ñ", "Ó"} <= set(filler(make("es", "niño, gato, perro, avión, casa, mesa", seed)))


def test_a_list_in_another_script_gets_filler_in_that_script():
    assert re.fullmatch("[A-Z]+", "".join(make("ru", "cat, dog, horse").rows))


@pytest.mark.parametrize("drop", [False, True])
def test_filler_spells_no_rude_word_even_with_accents(drop):
    fold = languages.load("es").fold
    for seed in range(5):
        puzzle = make("es", "cáscara, acá, vaca, casaca", seed, size="20", drop_accents=drop)
        assert not places([[fold(x) for x in row] for row in puzzle.grid], "CACA")


@pytest.mark.parametrize(
    ("code", "letters"), [("es", "CAÁÑO"), ("de", "MÖSE"), ("pl", "CHUJA"), ("ru", "ЁБЛЯ")]
)
def test_both_scans_find_the_rude_words_that_plain_reading_does(code, letters):
    rude, lexicon = puzzle_language(code).rude, languages.load(code).lexicon
    listed = lexicon.rude | lexicon.slurs | puzzle_language().rude.words
    fold, rng, side = languages.load(code).fold, Random(1), 14
    grid = tuple(tuple(rng.choices(letters, k=side)) for _ in range(side))
    runs = (
        [(r + i * down, c + i * right) for i in range(length)]
        for r in range(side)
        for c in range(side)
        for down, right in STEPS
        for length in range(2, 10)
    )
    expected = {
        frozenset(run)
        for run in runs
        if 0 <= min(run[-1]) <= max(run[-1]) < side
        and fold("".join(grid[r][c] for r, c in run)) in listed
    }
    reading, lanes = Reading(grid, []), lanes_of(Shape.SQUARE, Size(side, side))
    seen = Watchlist([], rude, Effort()).sightings(lanes, [x for row in grid for x in row])
    assert expected
    assert {frozenset(reading.cells(span)) for span in reading.rude_words(rude)} == expected
    assert {frozenset(lanes.cells[cell] for cell in cells) for cells in seen} == expected


@pytest.mark.parametrize(("code", "word"), [("sv", "slut"), ("nl", "kunt"), ("fr", "retard")])
def test_an_everyday_word_is_accepted_though_it_offends_in_english(code, word):
    puzzle = make(code, f"{word}, mamma, piano", title=word)
    assert word.upper() in hidden(puzzle)
    assert check_puzzle(write_puzzle(puzzle), code).report.runs[word.upper()]


@pytest.mark.parametrize("slur", ["maricón", "MARICON", "faggot"])
def test_a_slur_is_kept_out_of_lists_and_titles(slur):
    puzzle = make("es", f"gato\n{slur}\nperro")
    assert hidden(puzzle).keys() == {"GATO", "PERRO"}
    assert "Left out as a slur, on line: 2." in notes(puzzle)
    with pytest.raises(RefusalError, match="slur"):
        make("es", "gato, perro", title=f"El {slur}")


@pytest.mark.parametrize("code", languages.codes())
def test_every_languages_headers_are_known_in_any_list(code):
    headers = languages.load(code).list_words
    text = f"{headers.clue_headers[0]},{headers.word_headers[0]}\nmiau,cat\nwuff,dog\nmuh,cow"
    (read,) = read_lists(PuzzleRequest(words=text))
    assert [word.listed for word in read.words] == ["cat", "cow", "dog"]


def test_a_check_in_a_language_keeps_that_languages_letters():
    sheet = "ANO\nSOL\nMAR\n\naño, sol, mar"
    assert check_puzzle(sheet).report.valid
    assert check_puzzle(sheet, "es").report.verdicts[0].problems[0].worded() == "AÑO is missing."


@pytest.mark.parametrize("code", OTHERS)
def test_the_shortest_lists_are_read_in_their_languages_encoding(code):
    encodings = languages.load(code).encodings
    words = [word for word in theme_words("animals", code) if not word.isascii()]
    for text in [*words, *map(str.upper, words)]:
        for saved_as in (encodings[0], "utf-8", "utf-16"):
            assert decode(text.encode(saved_as), encodings) == text


@pytest.mark.parametrize(
    ("code", "text", "encoding"),
    [
        ("en", "balloon\r\ncake\r\npiñata\r\npresent\r\nstreamer", "cp1252"),
        ("en", "kedi\nköpek\nkuş\nbalık", "cp1254"),
        ("en", "żółw\nkoń\nłódź", "cp1250"),
        ("en", "γάτα\nσκύλος", "cp1253"),
        ("es", "γάτα\nσκύλος", "utf-8"),
        ("pl", "dzień", "cp1250"),
        ("ru", "ёж", "cp1251"),
        ("en", "pisică\r\ncâine\r\nşcoală\r\nmasă", "cp1250"),
        ("fr", "école\rforêt\rgarçon\rélève\rmaître", "mac-roman"),
        ("de", "Bär\rHund\rLöwe\rKatze\rKäfer", "mac-roman"),
        ("ru", "КОШКА\nСОБАКА\nЛИСА\nВОРОНА", "cp1251"),
        ("de", "кошка\r\nсобака\r\nлиса", "cp1251"),
        ("ru", "école\r\nforêt\r\ngarçon\r\nélève", "cp1252"),
    ],
)
def test_a_file_is_read_as_it_was_saved(code, text, encoding):
    assert read_file("list.txt", text.encode(encoding), code).text == text


@pytest.mark.parametrize(
    ("code", "text", "encoding"),
    [("pl", "ŻÓŁW\nGĘŚ\nŁOŚ", "iso8859-2"), ("ru", "кошка\nсобака\nлиса\nворона", "koi8-r")],
)
def test_a_guessed_encoding_is_always_told(code, text, encoding):
    file = read_file("list.txt", text.encode(encoding), code)
    puzzle = make_puzzle(PuzzleRequest(language=code, files=(file,), seed=1))
    assert "save it again as UTF-8" in puzzle.notes[0].worded()


@pytest.mark.parametrize("code", ["ru", "en"])
@pytest.mark.parametrize("lowercase", [False, True])
def test_no_cell_has_a_stress_mark_or_a_latin_look_alike(code, lowercase):
    words = "соба\u0301ка, молок\xf3, \x63лон, ёжик, райо\u0301н"
    puzzle = make(code, words, lowercase=lowercase, message="ура\u0301")
    plain = ["молоко", "район", "слон", "собака", "ёжик"]
    assert sorted(map(str.lower, hidden(puzzle).values())) == plain
    assert set("".join(puzzle.rows).upper()) <= {*languages.load("ru").alphabet, "Ё"}
    assert ("молоко\u0301" if lowercase else "МОЛОКО") in hidden(puzzle)
    assert check_puzzle(write_puzzle(puzzle), code).report.valid


def test_other_scripts_keep_their_own_letters():
    spelled = set(hidden(make("en", "ќерка, ѓавол, cop, DVDдиск, fax-копия")).values())
    assert spelled == {"ЌЕРКА", "ЃАВОЛ", "COP", "DVDДИСК", "FAXКОПИЯ"}


def test_small_letters_leave_a_list_its_capitals_but_not_a_scrambled_word():
    assert hidden(make("de", "der Hund, KATZE", lowercase=True)).keys() == {"der Hund", "katze"}
    puzzle = make("de", "Hund, Katze", lowercase=True, listing=Listing.SCRAMBLED)
    assert "".join(puzzle.entries()).islower()


@pytest.mark.parametrize("title", ["Урок № 5", "3º ESO, 2ª semana"])
def test_a_title_keeps_its_number_signs(title):
    puzzle = make("es", "gato, perro", title=title, message=title)
    assert puzzle.title == title
    assert puzzle_pdf([puzzle], key=True)


@pytest.mark.parametrize("ending", ["¨er", "-¨er", "¨-er", "–er"])
def test_a_plural_ending_is_no_word(ending):
    words = f"Nomen;Englisch\ndas Haus, {ending};house\ndie Tür, -en;door\nder Hund, -e;dog"
    assert set(hidden(make("de", words, column="Nomen"))) == {"DAS HAUS", "DIE TÜR", "DER HUND"}


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        ("de", "Freund/in", {"Freund"}),
        ("de", "die Lehrer/innen", {"die Lehrer"}),
        ("de", "Arzt/Ärztin", {"Arzt", "Ärztin"}),
        ("de", "bär/tiger", {"bär", "tiger"}),
        ("es", "profesor/ora", {"profesor"}),
        ("es", "sol, dado", {"sol", "dado"}),
        ("fr", "heureux, euse", {"heureux"}),
        ("fr", "acteur/trice", {"acteur"}),
        ("fr", "beau, belle", {"beau", "belle"}),
        ("ru", "синий/яя", {"синий"}),
        ("en", "rain/bow", {"rain", "bow"}),
    ],
)
def test_an_ending_beside_a_word_is_named_and_not_hidden(code, line, words):
    others = ["кот", "дом", "лес"] if code == "ru" else ["taxi", "radio", "piano"]
    (read,) = read_lists(PuzzleRequest(language=code, words="\n".join([*others, line])))
    assert {word.listed for word in read.words} == {*others, *words}
    ending = re.split("/|, ", line)[1]
    assert (ending in " ".join(note.worded() for note in read.notes)) == (len(words) == 1)


@pytest.mark.parametrize(
    ("code", "text", "words", "named"),
    [
        ("fr", "heureux/euse, sportif/ive, grand", "heureux|sportif|grand", "“euse”, “ive”"),
        ("es", "gato/león/tigre/rana", "gato|león|tigre|rana", ""),
        ("de", "Hund, Katze, Maus, Vogel usw.", "Hund|Katze|Maus|Vogel", "usw."),
        ("es", "perro, gato, vaca, etc.", "perro|gato|vaca", "etc."),
        ("ru", "кот, дом, лес и т. д.", "кот|дом|лес", "и т. д."),
        ("ru", "кот\nдом\nтетрадь ж.р.", "кот|дом|тетрадь", "ж.р."),
        ("fr", "aider qn\nacheter qch\ncourir\nlire", "aider|acheter|courir|lire", "“qn”, “qch”"),
        ("de", "jdm. helfen\nlaufen\nlesen", "helfen|laufen|lesen", "jdm."),
        ("en", "look for sth\ntell sb off\nrun\nread", "look for|tell off|run|read", "sth"),
        ("en", "usr, etc, bin, fetch", "usr|etc|bin|fetch", ""),
        ("nl", "fiets, de\nboek, het\ntafel, de\nhuis, het", "fiets|boek|tafel|huis", "de"),
        (
            "pt",
            "o/a estudante\no/a dentista\no professor\na escola",
            "a estudante|a dentista|o professor|a escola",
            "“o”",
        ),
    ],
)
def test_a_textbooks_asides_are_named_and_its_words_kept(code, text, words, named):
    (read,) = read_lists(PuzzleRequest(language=code, words=text))
    assert {word.listed for word in read.words} == set(words.split("|"))
    said = " ".join(note.worded() for note in read.notes)
    assert named in said if named else not said
    assert not read.doubts


@pytest.mark.parametrize("topic", ["Thema: Winter", "THÈME : Hiver"])
def test_a_topic_above_words_with_clues_draws_a_question(topic):
    text = f"{topic}\nSchnee - weiße Flocken\nEis - gefrorenes Wasser\nSchlitten - damit rodelt man"
    (asked,) = read_lists(PuzzleRequest(language="de", words=text))
    assert topic in asked.doubts[0].worded()
    (read,) = read_lists(PuzzleRequest(language="de", words=text, column="full"))
    assert {word.listed for word in read.words} == {"Schnee", "Eis", "Schlitten"}
