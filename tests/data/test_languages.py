"""What must hold for the built files of every language."""

import re
import tomllib
from pathlib import Path

import pytest

from core.boggle import sizes
from core.boggle.board import BLANK
from core.languages.trie import tier_of, words_of
from core.tiers import Tier
from data.bundled import glosses, languages
from scripts.languages.notice import FREQUENCY_LICENCE
from scripts.languages.recipe import folder_of, recipe_of
from scripts.word_lists import read_list, spell_out, tiered_lines


@pytest.fixture(scope="module", params=languages.codes())
def language(request):
    return languages.load(request.param)


@pytest.fixture(scope="module")
def common(language):
    return dict(words_of(language.lexicon.common))


def test_the_common_words_are_many_and_are_words_of_the_alphabet(language, common):
    assert len(common) > 25_000
    assert set(common.values()) == {Tier.BASIC, Tier.COMMON}
    assert all(tier_of(language.lexicon.words, word) is tier for word, tier in common.items())
    assert set(language.lexicon.words.letter_bits) <= set(language.alphabet)


def test_a_spelling_folds_back_to_its_word(language, common):
    assert all(language.fold(language.spelling(word)) == word for word in list(common)[::10])


def test_every_face_and_filler_letter_is_in_a_common_word(language, common):
    text = " ".join(common)
    for side in sizes.SIZES:
        dice = sizes.dice(language, side)
        assert [len(die) for die in dice] == [6] * side**2
        faces = {face for die in dice for face in die} - {BLANK}
        assert {face for face in faces | set(language.filler) if face not in text} == set()


def test_slurs_are_absent_and_rude_words_are_marked(language):
    lexicon = language.lexicon
    playable = filter(re.compile(f"[{language.alphabet}]+").fullmatch, lexicon.rude)
    assert {tier_of(lexicon.words, word) for word in lexicon.slurs} == {None}
    assert {tier_of(lexicon.words, word) for word in playable} == {Tier.RUDE}


def test_the_files_were_built_from_the_current_lists(language, common):
    lexicon, folder = language.lexicon, folder_of(language.code) / "review"
    known = "\n".join(["", *common, *lexicon.rude, *lexicon.slurs, ""])
    dropped, rude, slurs = (
        read_list(folder / f"{name}.txt", language, known) for name in ("dropped", "rude", "slurs")
    )
    # A slur's spelling is gone from the files, so a pattern with accents may no longer find it.
    assert slurs.words <= lexicon.slurs
    assert rude.words - lexicon.slurs == lexicon.rude
    if sensitive := read_list(folder / "sensitive.txt", language, known).words:
        assert sensitive & common.keys() == glosses.sensitive_words(language.code)
    unlisted = lexicon.rude | lexicon.slurs | dropped.words
    assert {tier_of(lexicon.words, word) for word in dropped.words - lexicon.rude} <= {None}
    retiered = {
        language.fold(form): tier
        for tier, line in tiered_lines(folder / "retiered.txt")
        for family in line.split()
        for form in spell_out(family)
    }
    for word in retiered.keys() - unlisted:
        assert tier_of(lexicon.words, word) is retiered[word], word
    for _, line in tiered_lines(folder / "added.txt"):
        for word in set(map(language.fold, spell_out(line.split()[0]))) - unlisted:
            assert tier_of(lexicon.words, word), word


@pytest.mark.parametrize(
    ("code", "everyday", "no_words"),
    [
        ("es", "CANCIÓN AÑO NIÑOS PINGÜINO COMPUTADORA HABLÁBAMOS", "MADRID KMS"),
        ("fr", "ŒUF ÉCOLE GARÇON PAIN CHEVAUX", "TOULOUSE PPM"),
        ("de", "HÄUSER STRAẞE SPAẞ WASSER SCHÖN SCHON HUND", "BERLIN GMBH"),
        ("pt", "CORAÇÃO ÁGUA PÃO FALAMOS", "HTML"),
        ("nl", "HUIZEN IJS IDEEËN FIETS", "AMSTERDAM BTW"),
        ("pl", "ŻÓŁTY KSIĄŻKA PSAMI", "GDAŃSK PKP"),
        ("ru", "ЁЛКА НЕБО ЗЕЛЁНЫЙ СОБАКАМИ ЧАЙ ВУЗ ОБЪЁМ", "МОСКВА СССР"),
        ("sv", "KÄRLEK BÅTEN SJÖ HUNDAR", "STOCKHOLM FTP"),
    ],
)
def test_everyday_words_are_common_in_their_own_spelling(code, everyday, no_words):
    language = languages.load(code)
    for written in everyday.split():
        assert tier_of(language.lexicon.common, language.fold(written)), written
        assert language.spelling(language.fold(written)) == written
    for word in language.words_in(no_words):
        assert not tier_of(language.lexicon.words, word), word


@pytest.mark.parametrize(
    ("code", "words", "no_words"),
    [
        ("es", "PUEBLITO FLORECITA", "LUPITA"),
        ("de", "LADEKABEL BROTDOSE APFELKUCHEN", "DORTMUND GARNICHT"),
        ("nl", "LAADPALEN ZITPLEK", "LEEUWENHOEK"),
        ("sv", "JULMIDDAG SKÄRMTID", "BLOMKVIST"),
    ],
)
def test_compounds_and_diminutives_count_but_names_like_them_do_not(code, words, no_words):
    language = languages.load(code)
    tried = language.words_in(f"{words} {no_words}")
    assert [
        language.spelling(w) for w in tried if tier_of(language.lexicon.words, w)
    ] == words.split()


def test_the_project_states_every_licence_of_its_words():
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
    licences = {FREQUENCY_LICENCE}
    for code in languages.codes():
        for source in recipe_of(code).lists:
            licences.add(source.licence)
            assert source.licence in (folder_of(code) / "LICENSE.txt").read_text("utf-8")
    assert licences <= set(project["license"].split(" AND "))
    assert not any(licence.startswith(("GPL", "AGPL")) for licence in licences)
