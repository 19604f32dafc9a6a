import re

import pytest

from core.errors import InputError
from core.languages.language import ENGLISH
from core.languages.trie import tier_of
from data.bundled import languages
from data.bundled.themes import find_theme, theme_names, theme_titles, theme_words

THEMES = [(code, name) for code in languages.codes() for name in theme_names(code)]


@pytest.mark.parametrize("code", languages.codes())
def test_a_language_has_enough_themes_under_the_english_names(code):
    names = theme_names(code)
    assert len(names) >= (40 if code == ENGLISH else 20)
    assert names == sorted(names)
    assert {"animals", "fruit", "space"} <= set(names) <= set(theme_names(ENGLISH))
    assert [name for name in names if not re.fullmatch("[a-z]+(-[a-z]+)*", name)] == []


@pytest.mark.parametrize("code", languages.codes())
def test_each_title_finds_its_own_theme(code):
    titles = theme_titles(code)
    assert [find_theme(title, code) for title in titles.values()] == list(titles)
    # Refusals list the titles with commas between them.
    assert [title for title in titles.values() if "," in title] == []


@pytest.mark.parametrize(("code", "name"), [theme for theme in THEMES if theme[0] != ENGLISH])
def test_a_theme_in_another_language_begins_with_its_title(code, name):
    path = languages.FOLDER / code / "themes" / f"{name}.txt"
    assert re.match(r"# \w", path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(("code", "name"), THEMES)
def test_a_theme_is_large_clean_and_fits_a_phone(code, name):
    language, entries = languages.load(code), theme_words(name, code)
    words = [language.fold(entry) for entry in entries]
    parts = {part for entry in entries for part in language.words_in(entry)}
    assert len(set(words)) == len(words) >= (40 if code == ENGLISH else 30)
    assert sum(len(word) <= 9 for word in words) >= 25
    assert [word for word in words if not 3 <= len(word) <= 12] == []
    assert [entry for entry in entries if not all(map(str.isalpha, re.split("[ -]", entry)))] == []
    assert set("".join(words)) <= set(language.alphabet)
    assert (parts | set(words)) & (language.lexicon.rude | language.lexicon.slurs) == set()


@pytest.mark.parametrize("code", languages.codes())
def test_every_word_is_in_the_dictionary(code):
    language = languages.load(code)
    entries = {entry for name in theme_names(code) for entry in theme_words(name, code)}
    if code == ENGLISH:
        # Only its themes have names and phrases, such as the capital cities.
        entries = {entry for entry in entries if entry.isalpha() and entry.islower()}
    words = {word for entry in entries for word in language.words_in(entry)}
    assert {word for word in words if not tier_of(language.lexicon.words, word)} == set()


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
