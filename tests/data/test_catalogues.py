"""The translations are complete and fit, and the checks that say so can fail."""

import io
from gettext import GNUTranslations

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from core.errors import RefusalError
from core.phrases import phrase, phrase_count, speaking, tr
from data.bundled import languages
from scripts import messages
from scripts.templates import in_source, templates

FIX = "Translate it in messages.po, and run `python -m scripts.messages`."


@pytest.fixture(scope="module")
def found():
    return templates()


@pytest.mark.parametrize("code", messages.translated_codes())
def test_every_text_has_a_translation_that_fits_and_is_compiled(found, code):
    catalog = messages.catalogue(code, found)
    assert list(messages.faults(catalog)) == [], FIX
    compiled = io.BytesIO()
    write_mo(compiled, catalog)
    fresh = GNUTranslations(io.BytesIO(compiled.getvalue()))._catalog
    shipped = languages.load(code).read_catalogue()._catalog
    assert fresh | {"": ""} == shipped | {"": ""}, FIX


@pytest.mark.parametrize(
    ("english", "russian", "fault"),
    [
        ("Play", "", "No translation"),
        (("{count} word", "{count} words"), ("{count} слово", "{count} слова"), "No translation"),
        ("{name} wins", "{имя} побеждает", "Other placeholders"),
        ("{name} wins", "{name побеждает", "Other placeholders"),
        ("Play", "Играть" * 8, "Over 45 characters"),
        ("See `/help`", "См. `/помощь`", "Other commands"),
    ],
)
def test_a_faulty_translation_is_found(english, russian, fault):
    catalog = Catalog(locale="ru")
    catalog.add(english, russian, flags=["max-length:45"])
    (said,) = messages.faults(catalog)
    assert said.startswith(fault)


def test_a_text_brings_its_limit_and_its_note():
    source = '# Translators: a verb.\nForm(tr("Guess"), route, label=tr_as("box", "Words"))'
    found = [(each.text, each.context, each.longest, each.note) for each in in_source(source, "")]
    assert found == [("Guess", None, 45, "a verb."), ("Words", "box", 45, "a verb.")]


@pytest.mark.parametrize("call", ['tr(f"{n} left")', "phrase(text)", 'RefusalError("a" + b)'])
def test_a_text_that_no_translator_would_see_is_refused(call):
    with pytest.raises(ValueError, match="plain literal"):
        list(in_source(call, ""))


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["1 word", "2 words", "5 words", "21 words", "1,022 words"]),
        ("de", ["1 Wort", "2 Wörter", "5 Wörter", "21 Wörter", "1.022 Wörter"]),
        ("pl", ["1 słowo", "2 słowa", "5 słów", "21 słów", "1\u00a0022 słowa"]),
        ("ru", ["1 слово", "2 слова", "5 слов", "21 слово", "1\u00a0022 слова"]),
    ],
)
def test_numbers_take_the_readers_plural_and_marks(code, expected):
    counted = [phrase_count("{count:,} word", "{count:,} words", n) for n in (1, 2, 5, 21, 1022)]
    with speaking(languages.load(code)):
        assert [each.worded() for each in counted] == expected
    assert tr("Computer") == "Computer"


def test_what_a_member_typed_is_never_read_as_a_template():
    with speaking(languages.load("de")):
        assert "{name} 1,5" in phrase("{name} wins", name="{name} 1,5").worded()


def test_a_refusal_is_logged_in_english_whoever_reads_it():
    refusal = RefusalError("Nobody found a word.")
    with speaking(languages.load("ru")):
        assert str(refusal) == "Nobody found a word." != refusal.phrase.worded()
