"""Word searches that are read and played in other languages."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from core.wordsearch.labels import Labels
from data.bundled import languages
from data.bundled.fonts import bundled_font
from tests.club import labels, text_of
from tests.cogs.features.wordsearch.solving import (
    PLANETS,
    claims_for,
    made_up_words,
    names_of,
    puzzle_of,
    rows_in,
    shown,
)

PETS = "кошка, собака, хомяк, попугай, ёжик, кролик"
HOUSES = "Häuser, Straße, Tür, Küche"

pytestmark = pytest.mark.usefixtures("marked")


def read_in(said):
    return {code for code in languages.codes() if re.search(rf"\b{code}: ", said)}


async def post(club, **options):
    return shown(await club.run(club.ann, "wordsearch", **options))


async def play(club, **options):
    await club.press(club.ann, "Play", await post(club, **options))
    return club.live.content


async def pdf_text(attachment):
    return PdfReader(BytesIO(await attachment.read())).pages[0].extract_text()


async def set_server(club, code):
    await club.run(club.mod, "settings language", language=code)


async def test_shared_messages_are_in_the_servers_language_and_private_ones_in_the_members(club):
    await set_server(club, "de")
    club.set_locale(club.ann, "fr")
    review = await post(club, words=f"{PLANETS}, x", title="Planeten")
    assert read_in(text_of(review)) == {"fr"}
    posted = shown(await club.press(club.ann, "fr: Make", review))
    assert read_in(text_of(posted)) == {"de"}
    assert read_in(text_of(await post(club, words=PLANETS, size="3"))) == {"fr"}
    assert read_in(text_of(await club.press(club.ann, "de: Answer key", posted))) == {"fr"}

    await club.press(club.ann, "de: Play", posted)
    first, *rest = claims_for(club.with_button("de: Guess").content)
    assert read_in(text_of(await club.run(club.ann, "guess", words=first))) == {"fr"}
    await club.wait(2)
    assert read_in(club.with_button("de: Guess").content) == {"de"}
    await club.say(club.ann, " ".join(rest))
    await club.wait(3)
    assert read_in(text_of(club.messages()[-1])) == {"de"}
    assert labels(club.messages()[-1]) == ["de: Answer key", "de: Same puzzle"]


async def test_a_handout_is_in_the_puzzles_language_whoever_prints_it(club):
    club.set_locale(club.bob, "fr")
    posted = await post(club, words=HOUSES, language="de", title="Gemüse 2")
    assert "Deutsch" in posted.content
    assert not read_in(posted.content)
    printed = shown(await club.press(club.bob, "PDF", posted))
    assert read_in(printed.content) == {"fr"}
    assert names_of(printed) == ["gemuese-2.pdf", "gemuese-2-key.pdf"]
    for attachment in printed.attachments:
        assert read_in(await pdf_text(attachment)) == {"de"}


async def test_a_grid_is_checked_in_the_members_language_with_its_own_labels(club):
    club.set_locale(club.bob, "ru")
    puzzle = "2\nКОТ\nКИТ\nКОТ\nИЖЖ\nТЖЖ\n".encode()
    verdict = text_of(await club.run(club.bob, "gridcheck", file=("a.txt", puzzle)))
    assert read_in(verdict) == {"ru"}
    assert re.search("No word covers .*В3", verdict)
    assert "   А Б В\n" in verdict


async def test_no_note_gives_away_a_scrambled_word_whose_accents_are_dropped(club):
    options = {"language": "de", "accents": "drop", "list": "scrambled"}
    await post(club, words=f"{HOUSES}, Häuser", **options)
    assert "HÄUSER" not in text_of(await club.press(club.ann, "Make")).upper()


async def test_a_games_picture_is_described_in_the_servers_new_language(club):
    words = ", ".join(made_up_words(40, 8))
    first = puzzle_of(words, seed=1).answers[0]
    await play(club, words=words, seed=1)
    await set_server(club, "sv")
    await club.say(club.bob, f"{first.listed} {Labels.LATIN.cell(first.cells[0])}")
    await club.wait(3)
    assert read_in(club.with_button("sv: Guess").attachments[0].description) == {"sv"}


async def test_language_and_accents_outlast_the_form_the_review_and_restarts(club):
    form = await club.run(club.ann, "wordsearch", paste=True, language="de", accents="drop")
    await club.restart()
    await club.submit(club.ann, form, f"{HOUSES}, x")
    await club.restart()
    await club.press(club.ann, "Make")
    await club.restart()
    await club.press(club.ann, "Same puzzle")
    await club.press(club.ann, "Play")
    await club.restart()
    live = club.live.content
    assert "Deutsch" in live
    assert "HÄUSER" in live
    assert "".join(rows_in(live)).isascii()
    houses, kitchen, *_ = claims_for(live.replace("Ä", "AE").replace("Ü", "UE"))
    receipt = text_of(await club.enter(club.bob, f"{houses} {kitchen.replace('UE', 'ü')}"))
    assert receipt.count("✅") == 2


async def test_a_theme_keeps_its_language_through_the_results_and_a_rematch(club):
    live = await play(club, theme="животные", language="ru", accents="drop")
    await club.say(club.ann, "\n".join(claims_for(live.replace("Ё", "Е"))))
    await club.wait(3)
    assert "theme:animals language:ru accents:drop" in club.with_button("Rematch").content
    await club.restart()
    await club.press(club.bob, "Rematch")
    assert "Русский" in club.live.content
    assert not any(map(str.isascii, "".join(rows_in(club.live.content))))


async def test_the_default_is_the_servers_language_and_in_a_dm_the_members(club):
    await set_server(club, "de")
    club.set_locale(club.ann, "es-ES")
    assert "language:de" in (await post(club, theme="animals")).content
    assert "language:en" in (await post(club, theme="animals", language="en")).content
    assert "language:es" in text_of(await club.ann.user.slash("wordsearch", theme="animals"))


async def test_themes_are_offered_in_the_language_typed_so_far(club):
    async def offered(**options):
        choices = await club.ann.autocomplete(
            club.channel, "wordsearch", "theme", "anim", **options
        )
        return choices[0]["value"].lower()

    assert await offered(language="ru") == "животные"
    await set_server(club, "de")
    assert await offered() == "tiere"
    assert await offered(language="en") == "animals"


async def test_a_cyrillic_grid_is_claimed_from_either_keyboard(club):
    live = await play(club, words=PETS)
    assert "   А Б В Г Д Е Ж" in live
    assert "`WORD В4`" in live
    for claim in claims_for(live):
        word, cell = claim.split()
        typed = cell.translate(str.maketrans("АВЕК", "ABEK")).lower()
        assert "✅" in text_of(await club.run(club.bob, "guess", words=f"{word} {typed}"))
    await club.wait(3)
    key = " ".join(text_of(await club.press(club.bob, "Answer key")).split())
    assert all(claim in key for claim in claims_for(live))


async def test_a_cyrillic_puzzle_from_an_old_database_keeps_its_latin_labels(club):
    posted = await post(club, words=PETS)
    club.sql("UPDATE puzzles SET puzzle = replace(puzzle, ',\"labels\":\"cyrillic\"', '')")
    await club.press(club.ann, "Play", posted)
    assert "   A B C D E F G" in club.live.content
    claims = " ".join(claims_for(club.live.content))
    await club.say(club.bob, claims.translate(str.maketrans("ABCDEFGHIJK", "АВСДЕФГНИЙК")))
    await club.wait(3)
    assert "Solved!" in club.messages()[-1].content


async def test_a_full_game_fits_its_message_however_long_the_translation(club, marked):
    marked["de"].gettext = lambda text: text + " longer text" * text.count(" ")
    await set_server(club, "de")
    words = made_up_words(10, 5)
    clues = "\n".join(f"{word} = a {'very ' * 9}long clue {n}" for n, word in enumerate(words))
    await post(club, words=clues, list="clues", message="Gut", title="*" * 80)
    posted = shown(await club.press(club.ann, "Make"))
    await club.press(club.ann, "Play", posted)
    for number, word in enumerate(words[:6]):
        grid = club.live.content.rpartition("```")[0].translate({91: 32, 93: 32})
        await club.say(club.member(f"{number}{'_' * 20}"), *claims_for(f"{grid}```\n{word}"))
    await club.wait(2)
    live = club.live.content
    assert live.count("~~") == 12
    assert "Type a word and its first cell" in live
    assert "spell a message" in posted.content
    assert "spell a message" not in live


@pytest.mark.parametrize("code", languages.codes())
def test_the_font_has_every_letter_and_mark(code):
    language = languages.load(code)
    letters = language.alphabet + "".join(language.folds) + language.name
    marks = "«»„“”‚‘’‹›¿¡ẞ№–—…·×\u00a0\u202f" + language.thousands_mark
    assert set(letters + letters.lower() + marks) <= bundled_font().characters
