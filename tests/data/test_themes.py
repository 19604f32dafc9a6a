import re

import pytest

from core.errors import InputError
from core.languages.trie import words_of
from data.bundled import languages
from data.bundled.themes import theme_names, theme_words


def grid_letters(entry):
    return re.sub("[ -]", "", entry).upper()


def test_there_are_forty_themes_with_plain_sorted_names():
    names = theme_names()
    assert len(names) >= 40
    assert names == sorted(names)
    assert {"animals", "fruit", "space"} <= set(names)
    assert [name for name in names if not re.fullmatch("[a-z]+(-[a-z]+)*", name)] == []


@pytest.mark.parametrize("name", theme_names())
def test_a_theme_is_large_clean_and_fits_a_phone(name):
    entries = theme_words(name)
    words = [grid_letters(entry) for entry in entries]
    parts = {part for entry in entries for part in re.split("[ -]", entry.upper())}
    assert len(set(words)) == len(words) >= 40
    assert sum(len(word) <= 9 for word in words) >= 25
    assert [word for word in words if not 3 <= len(word) <= 12] == []
    assert [
        entry for entry in entries if not re.fullmatch("[A-Za-z]+([ -][A-Za-z]+)*", entry)
    ] == []
    assert (parts | set(words)) & (
        languages.load().lexicon.rude | languages.load().lexicon.slurs
    ) == set()


def test_every_entry_but_names_and_phrases_is_spelled_as_in_the_dictionary():
    entries = {entry for name in theme_names() for entry in theme_words(name)}
    plain = {entry.upper() for entry in entries if entry.isalpha() and entry.islower()}
    assert plain - dict(words_of(languages.load().lexicon.words)).keys() == set()


def test_case_and_spaces_around_a_name_do_not_matter():
    assert "giraffe" in theme_words(" Animals ")


def test_a_near_miss_names_the_close_themes():
    with pytest.raises(InputError, match=r'"animl".*Did you mean animals'):
        theme_words("animl")


@pytest.mark.parametrize("name", ["", "qqq", "../words/rude", "q" * 6000, "a\0b"], ids=range(5))
def test_any_other_name_lists_the_themes_in_one_message(name):
    with pytest.raises(InputError, match=r"Choose one of: .*fruit") as refusal:
        theme_words(name)
    assert len(str(refusal.value)) < 2000
