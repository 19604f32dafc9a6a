"""The steps that build a language, on small lists."""

import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.languages.trie import words_of
from core.languages.trie_file import pack_trie, unpack_trie
from core.tiers import Tier
from data.bundled import languages
from scripts import build_language
from scripts.languages import accents, dice, packages, reports, source_words, sources
from scripts.languages.frequencies import Frequencies
from scripts.languages.hunspell import Affixes
from scripts.languages.recipe import Recipe
from scripts.languages.source_words import graded
from scripts.word_lists import read_list

AFFIXES = """
FLAG long
NEEDAFFIX na
FORBIDDENWORD no
ONLYINCOMPOUND oc
PFX re Y 2
PFX re 0 re [^r]
PFX re 0 l' .
PFX un N 1
PFX un 0 un .
SFX pl Y 2
SFX pl y ies [^aeiou]y
SFX pl 0 s [^y]
SFX er Y 1
SFX er 0 er/pl .
"""


@pytest.mark.parametrize(
    ("entries", "forms"),
    [
        ("fly/pl", "fly flies"),
        ("do/erre", "do doer doers redo redoer redoers"),
        ("run/re", "run"),
        ("lock/unpl", "lock locks unlock"),
        ("scissor/napl", "scissors"),
        ("sheep/pl\nsheeps/no", "sheep"),
        ("cran/ocpl\nkg/sy\nad hoc\nbox\tpo:noun", "box"),
    ],
)
def test_a_hunspell_entry_is_spelled_out(entries, forms):
    assert Affixes(AFFIXES).words(f"1\n{entries}", frozenset({"sy"})) == set(forms.split())


def test_an_obscure_entry_keeps_only_the_forms_that_were_met():
    found = Affixes(AFFIXES).words("3\ncat/pl\nzax/pl\nglid/er", met={"cat", "glider"})
    assert found == {"cat", "cats", "glider"}


def test_a_game_list_keeps_its_nouns_and_loses_its_abbreviations():
    found = sources.tanglet_spellings("EBEN\nBAER Bär\nMASSE Masse Maße\nLKW LKW")
    assert list(found) == ["eben", "bär", "masse", "maße"]


words = st.text("ABЖ", min_size=1, max_size=4)
tiers = st.sampled_from(Tier)


@given(st.dictionaries(words, tiers), st.dictionaries(words | st.just("ÑA"), tiers | st.none()))
def test_changes_packed_on_a_base_equal_the_changed_list(base, changes):
    packed = pack_trie(changes, unpack_trie(memoryview(pack_trie(base))))
    expected = {word: tier for word, tier in (base | changes).items() if tier}
    assert list(words_of(unpack_trie(memoryview(packed)))) == sorted(expected.items())
    assert len(packed) == len(pack_trie(expected))


def grade(code, spellings, zipfs, **recipe):
    language, recipe = languages.load(code), Recipe((), **recipe)
    own = {spelling: 10 ** (zipf - 9) for spelling, zipf in zipfs.items()}
    frequencies = Frequencies(language, recipe, own, {"the": 0.05, "more": 0.002, "pain": 1e-4})
    return graded(language, recipe.vowels, spellings.split(), frequencies)


def test_names_abbreviations_and_foreign_letters_are_left_out():
    found, _ = grade("es", "Madrid ONU kms año sí etc. søren vis-à-vis", {})
    assert found == {"AÑO": Tier.RARE}


def test_the_most_frequent_spelling_is_shown_and_sets_the_tier():
    zipfs = {"canción": 5, "esta": 6, "está": 5.9, "habló": 4, "hablo": 2}
    found, written = grade("es", "canción esta está hablo habló ame amé", zipfs)
    assert written == {"CANCION": "CANCIÓN", "HABLO": "HABLÓ"}
    assert found["HABLO"] is Tier.BASIC


def test_a_word_borrows_no_frequency_from_another_spelling_or_from_english():
    zipfs = {"the": 5.5, "more": 4, "pain": 4.9, "niño": 5.2, "nino": 3.5}
    found, _ = grade("es", "thé more pain niño nino", zipfs)
    assert {word for word, tier in found.items() if tier.is_common} == {"PAIN", "NIÑO"}


def test_a_word_without_accents_takes_those_that_its_ending_nearly_always_has():
    stems = [first + second for first in "BCDFG" for second in "AEIOU"]
    spellings = [stem + ending for stem in stems for ending in ("CIÓN", "BLO", "BLÓ")] + ["SOFÁ"]
    words = ["ULULACION", "ULULABLO", "ESTOFA"]
    assert accents.by_ending(words, spellings, languages.load("es").fold) == {
        "ULULACION": "ULULACIÓN"
    }


def test_a_letter_that_writers_replace_counts_both_ways():
    zipfs = {"елка": 4, "небо": 5, "нёбо": 2}
    found, written = grade("ru", "ёлка небо нёбо", zipfs, vowels="АЕО", often_written={"ё": "е"})
    assert found["ЕЛКА"] is Tier.BASIC
    assert written == {"ЕЛКА": "ЁЛКА"}


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ("cas*", "CASA CASAS CASO"),
        ("*asa", "CASA MASA"),
        ("*as* !caso !*s", "CASA MASA"),
        ("c*as*", "CASA CASAS CASO"),
        ("cancion*", "CANCION CANCIONES"),
        ("canción*", "CANCION"),
        ("casa/s !casa", "CASA CASAS"),
        ("niño/s/-a", "NIÑO NIÑOS NIÑA"),
    ],
)
def test_a_list_takes_families_patterns_and_exceptions(tmp_path, entries, expected):
    path = tmp_path / "rude.txt"
    path.write_text(f"# A comment\n{entries}\n", "utf-8")
    known = "\nCASA\nCASAS\nCASO\nMASA\nCANCION\nCANCIONES\n"
    assert read_list(path, languages.load("es"), known).words == set(expected.split())


def test_dice_share_the_faces_by_use_and_each_has_a_vowel():
    shares = dice.apportioned({"A": 60, "B": 1, "E": 60, "S": 120}, 24, 1)
    assert shares == {"A": 6, "B": 1, "E": 6, "S": 11}
    assert all({"A", "E"} <= set(die) for die in dice.dealt_round(shares, "AE"))


@pytest.fixture
def tenth(tmp_path, monkeypatch):
    """Builds a new language from a plain list and the given review files."""
    folder = tmp_path / "languages" / "xx"
    (folder / "review").mkdir(parents=True)
    spanish = (languages.FOLDER / "es" / "language.toml").read_text("utf-8")
    (folder / "language.toml").write_text(
        spanish.partition("[[source.lists]]")[0]
        + '[[source.lists]]\nkind = "list"\nregistry = "debian"\npackage = "wxx"\nversion = "1"\n'
        'path = "words"\ncredit = "A list"\nlicence = "CC0-1.0"\nnotices = ["copyright"]\n',
        "utf-8",
    )
    shutil.copy(languages.FOLDER / "es" / "built.toml", folder)
    package = tmp_path / "cache" / "debian-wxx-1"
    package.mkdir(parents=True)
    (package / "words").write_text(
        "casa\ncanción\nmaría\ntonto\ntontón\nmalo\nLima\nMaría\n", "utf-8"
    )
    (package / "copyright").write_text("Free for all.")
    own = {"casa": 1e-3, "maría": 1e-4, "lima": 1e-4, "koala": 1e-5, "canción": 1e-6, "malo": 1e-8}
    own |= {"casascanción": 1e-6, "casamalo": 1e-6, "cancióncasa": 1e-8}
    shares = {"xx": own, "en": {"the": 0.05, "koala": 1e-4}}
    monkeypatch.setattr(source_words, "counted", shares.get)
    monkeypatch.setattr(reports, "counted", lambda code, _="best": shares[code])
    monkeypatch.setattr(languages, "codes", lambda: ("en", "xx"))
    monkeypatch.setattr(packages, "user_cache_path", lambda *_, **__: package.parent)
    monkeypatch.setattr(languages, "FOLDER", folder.parent)
    monkeypatch.setattr(languages, "load", languages.load.__wrapped__)

    def build(**lists):
        for name, text in lists.items():
            (folder / "review" / f"{name}.txt").write_text(text, "utf-8")
        build_language.build("xx", dice=False, show_matches=True)
        return languages.load("xx")

    return build


def test_a_new_language_is_built_from_its_folder_alone(tenth, capsys):
    assert len(list(words_of(tenth().lexicon.words))) == 6
    language = tenth(
        added="[COMMON]\ntucán koala/s\n",
        retiered="[BASIC]\ncancion\n",
        dropped="maría",
        rude="tont* caca",
        slurs="malo/s",
        sensitive="koal* tonto",
    )
    lexicon = language.lexicon
    common = {"CANCION": 1, "CASA": 1, "KOALA": 2, "KOALAS": 2, "TUCAN": 2}
    rude = dict.fromkeys(["CACA", "TONTO", "TONTON"], Tier.RUDE)
    assert dict(words_of(lexicon.common)) == common
    assert dict(words_of(lexicon.words)) == common | rude
    assert [word for word, _ in words_of(lexicon.spellings)] == ["CANCIÓN", "TONTÓN", "TUCÁN"]
    assert (lexicon.rude, lexicon.slurs) == (rude.keys(), {"MALO", "MALOS"})
    assert "rude tont* (2): tonto tontón" in capsys.readouterr().out
    assert (languages.FOLDER / "xx" / "sensitive.txt").read_text() == "KOALA\nKOALAS\n"
    assert "Free for all." in (languages.FOLDER / "xx" / "LICENSE.txt").read_text("utf-8")


def test_the_reports_point_a_reviewer_at_names_and_gaps(tenth):
    language = tenth()
    assert list(reports.doubtful_words(language)) == ["# name", "MARÍA"]
    assert list(reports.short_words(language))[-1] == "CASA"
    _, uncommon, _, absent = reports.missing_words(language, 10)
    assert uncommon == "malo"
    assert absent == "koala [English] [international], casascanción, casamalo, cancióncasa"
    assert list(reports.missing_compounds(tenth(retiered="[COMMON]\ncanción"))) == ["casascanción"]


@pytest.mark.parametrize(
    ("lists", "complaint"),
    [
        ({"added": "koala"}, r"needs one of \[BASIC\]"),
        ({"retiered": "[COMON]\ncasa"}, r"before: \[COMON\]"),
        ({"added": "[COMMON]\nмама"}, "no tiles can spell МАМА"),
        ({"rude": "caca # poo"}, "A comment takes a whole line"),
        ({"slurs": "*"}, "no word"),
    ],
)
def test_a_slip_in_a_review_list_is_named(tenth, lists, complaint):
    with pytest.raises(SystemExit, match=complaint):
        tenth(**lists)
