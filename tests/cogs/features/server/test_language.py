import json

import pytest

from bot.demo.simcord_internals import announce_join
from data.bundled import languages
from tests.club import BOARD, text_of

DAY = 86_400


def spoken(club):
    return club.env.bot.services.server_language(club.guild.id).code


async def shown(club):
    return text_of(await club.run(club.mod, "settings show"))


async def test_a_servers_language_is_shown_by_its_own_name_and_outlives_a_restart(club):
    assert "Language\nEnglish" in await shown(club)
    answer = text_of(await club.run(club.mod, "settings language", language="ru"))
    assert "the daily from its next day" in answer
    assert spoken(club) == "ru"
    await club.restart()
    assert spoken(club) == "ru"
    assert "Language\nРусский" in await shown(club)
    again = await club.run(club.mod, "settings language", language="ru")
    assert "Nothing changed" in text_of(again)


@pytest.mark.parametrize("returns", [False, True])
async def test_a_departed_servers_language_goes_with_its_data(club, returns):
    await club.run(club.mod, "settings language", language="es")
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.wait(29.5 * DAY)
    if returns:
        announce_join(club.env, club.guild.id)
    await club.wait(DAY / 2 + 10)
    assert spoken(club) == ("es" if returns else "en")


@pytest.mark.parametrize(
    ("code", "typed", "listed", "folded"),
    [
        ("es", "año canción", "AÑO, CANCIÓN", "año cancion"),
        ("de", "Häuser", "HÄUSER", "haeuser"),
        ("en", "año", "AÑO", "ano"),
    ],
)
async def test_listed_words_are_shown_as_typed_and_folded_by_their_language(
    club, code, typed, listed, folded
):
    await club.run(club.mod, "settings language", language=code)
    assert f"Allowed words\n{listed}" in text_of(
        await club.run(club.mod, "settings words", allow=typed)
    )
    assert "Allowed" not in text_of(await club.run(club.mod, "settings words", remove=folded))
    assert listed.split()[-1] not in club.stored()


async def test_a_look_alike_letter_in_a_listed_word_counts_as_it_does_in_a_guess(club):
    said = await club.run(club.mod, "settings words", block="c\u043e\u043b\u044c", language="ru")
    assert "\u0421\u041e\u041b\u042c" in text_of(said)


async def test_an_allowed_word_keeps_its_spelling_in_a_round_and_in_define(club):
    await club.run(club.mod, "settings words", allow="Häux", language="de")
    await club.restart()
    await club.start(board="HAEX/SUXX/ERXX/XXXX", language="de")
    assert "**HÄUX** · scored" in text_of(await club.enter(club.ann, "haeux"))
    assert "**HÄUX** is a valid" in text_of(await club.run(club.ann, "define", word="haeux"))


async def test_a_game_nights_time_may_be_written_in_any_language(club):
    said = await club.run(club.mod, "gamenight schedule", day="friday", time="klockan 19:30")
    assert "19:30" in text_of(said)


async def test_a_word_is_checked_against_the_slurs_of_its_own_language(club):
    slur = min(languages.load("es").lexicon.slurs - languages.load().lexicon.slurs)
    assert "slur" in text_of(await club.run(club.mod, "settings words", allow=slur, language="es"))
    assert "Saved" in text_of(await club.run(club.mod, "settings words", allow=slur))


async def test_lists_wait_while_the_server_plays_in_another_language(club):
    await club.run(club.mod, "settings words", allow="plst")
    await club.run(club.mod, "settings language", language="es")
    assert "PLST" not in await shown(club)
    assert "other languages\nEnglish" in await shown(club)
    kept = await club.run(club.mod, "settings words", language="en")
    assert "Allowed words · English\nPLST" in text_of(kept)
    await club.run(club.mod, "settings language", language="en")
    assert "Allowed words\nPLST" in await shown(club)


async def test_another_languages_lists_stay_out_of_a_game(club):
    await club.run(club.mod, "settings words", allow="plst", block="plate", language="fr")
    await club.start(board=BOARD)
    lines = text_of(await club.run(club.ann, "guess", words="plst plate")).splitlines()
    assert [line[0] for line in lines[:2]] == ["❌", "✅"]


async def test_a_word_in_another_alphabet_needs_its_language(club):
    assert "`language`" in text_of(await club.run(club.mod, "settings words", allow="кот"))
    assert "КОТ" in text_of(await club.run(club.mod, "settings words", allow="кот", language="ru"))


async def test_full_lists_in_every_language_still_fit_one_card(club):
    many = " ".join(a + b + c + "aaaa" for a in "abcdefg" for b in "abcdefg" for c in "abcdefg")
    for code in languages.codes():
        letters = str.maketrans("abcdefg", languages.load(code).alphabet[:7])
        allow, block = many.translate(letters), many.replace("aaaa", "bbbb").translate(letters)
        await club.run(club.mod, "settings words", allow=allow, block=block, language=code)
    answer = (await club.run(club.mod, "settings show")).response
    assert [file.filename for file in answer.attachments] == [
        "allowed-words.txt",
        "blocked-words.txt",
    ]


async def test_lists_from_before_languages_are_english(club):
    old = {"version": 0, "allowed_words": ["CAFE", "ZORP"], "blocked_words": ["PLATE"]}
    club.sql("UPDATE servers SET settings = ?", json.dumps(old))
    await club.run(club.mod, "settings language", language="de")
    assert "ZORP" not in await shown(club)
    english = text_of(await club.run(club.mod, "settings words", language="en"))
    assert "CAFE, ZORP" in english
    assert "PLATE" in english


@pytest.mark.usefixtures("marked")
@pytest.mark.parametrize(("locale", "read"), [("pl", "pl"), ("ja", "nl")])
async def test_the_answer_is_in_the_members_language_or_else_the_new_one(club, locale, read):
    club.set_locale(club.mod, locale)
    answer = await club.run(club.mod, "settings language", language="nl")
    assert text_of(answer).startswith(f"{read}: Saved.")
    await club.run(club.mod, "mydata")
    assert f"{read}: Delete your data?" in text_of(await club.press(club.mod, f"{read}: Delete…"))


@pytest.mark.usefixtures("marked")
async def test_the_zone_pickers_own_words_are_in_the_members_language(club):
    club.set_locale(club.mod, "de")
    first, *_ = await club.mod.autocomplete(club.channel, "settings timezone", "zone", "+2")
    assert (first["name"], first["value"]) == ("de: UTC+2, with no daylight saving", "UTC+2")


async def test_a_game_in_another_language_takes_that_languages_lists(club):
    await club.run(club.mod, "settings words", allow="zñx", block="año", language="es")
    await club.run(club.mod, "settings words", allow="zxz", block="mesa")
    await club.start(board="AÑOZ/ZXZZ/MESA/ZZZZ", language="es")
    lines = text_of(await club.run(club.ann, "guess", words="zñx año zxz mesa")).splitlines()
    assert [line[0] for line in lines[:4]] == ["✅", "❌", "❌", "✅"]
