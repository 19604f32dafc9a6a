import re

import pytest

from core.boggle.board import Board
from core.boggle.modes import MODES
from core.boggle.solver import solve
from data.bundled import glosses, languages
from tests.club import board_in, spoken, text_of

SPANISH = "CAN/OIC/NÑA/SOS"
GERMAN = "HAEX/SUXX/ERXX/XXXX"


def common_words(board, code):
    """As they are written, longest first, and none that the results would pass over."""
    language = languages.load(code)
    words = solve(board, language.lexicon.common, 3).words.keys() - glosses.sensitive_words(code)
    return [language.spelling(word) for word in sorted(words, key=lambda w: (-len(w), w))]


def shown_board(club, code):
    rows = re.search(r"```\n(.*?)\n```", club.live.content, re.DOTALL)[1].splitlines()
    return Board.parse("/".join(filter(None, rows)), languages.load(code).pairs.values())


@pytest.mark.parametrize("code", languages.codes())
async def test_every_mode_plays_in_every_language(club, code):
    for mode in MODES:
        await club.start(mode=mode, language=code, seconds=30)
        heading = club.live.content.splitlines()[0]
        assert heading.endswith("4×4" if code == "en" else languages.load(code).name)
        word = common_words(shown_board(club, code), code)[0]
        assert f"✅ **{word}**" in text_of(await club.enter(club.ann, word.lower()))
        await club.wait(40)
        assert f"Best word: **{word}**" in text_of(club.results)


async def test_a_word_is_shown_in_its_own_spelling_everywhere_even_after_a_restart(club):
    await club.start(board=SPANISH, language="es", seconds=30)
    await club.say(club.ann, "cancion")
    await club.restart()
    assert "**CANCIÓN** · already yours" in text_of(await club.enter(club.ann, "canción"))
    assert "Latest: CANCIÓN" in club.live.content
    await club.wait(40)
    assert "**CANCIÓN** (5 pts)" in text_of(club.results)
    assert f"`board:{SPANISH} language:es`" in club.results.content
    for label in "My words", "All words":
        assert "CANCIÓN" in text_of(await club.press(club.ann, label, club.results))
    traced = await club.run(club.bob, "boggle trace", word="cancion")
    assert text_of(traced).startswith("**CANCIÓN** · 5 pts")


async def test_the_language_and_not_the_board_says_how_a_word_folds(club):
    await club.start(board="ANO/SEL/TRA", language="es")
    assert "**AÑO** · not on the board" in text_of(await club.enter(club.ann, "año"))
    await club.run(club.mod, "boggle stop")
    await club.start(board=GERMAN, language="de")
    assert "**HÄUSER** · scored +5" in text_of(await club.enter(club.ann, "häuser"))
    assert "**HÄUSER** · already taken by Ann" in text_of(await club.enter(club.bob, "haeuser"))
    assert "**MÄUSE** · not on the board" in text_of(await club.enter(club.bob, "mäuse"))


async def test_an_unchecked_word_is_not_given_away_by_its_accents(club):
    await club.start(language="pt", size=5)
    deal = club.env.bot.games.in_channel(club.channel.id).game.round.deal
    word = min(deal.spellings)
    await club.enter(club.ann, " ".join("zzzz" + letter for letter in "abcdefghijk"))
    assert f"**{word}** · not checked" in text_of(await club.enter(club.ann, word))


async def test_an_unchecked_word_with_a_look_alike_letter_is_not_given_away_either(club):
    await club.start(language="ru", size=6)
    deal = club.env.bot.games.in_channel(club.channel.id).game.round.deal
    word = min(deal.spellings).replace("\u0415", "E")
    await club.enter(club.ann, " ".join("жжжж" + letter for letter in "абвгдежзийклмн"))
    assert f"**{word}** · not checked" in text_of(await club.enter(club.ann, word))


async def test_latin_look_alikes_play_on_a_russian_board(club):
    await club.start(board="COK/MET/PAX", language="ru")
    assert board_in(club.live.content).tiles[:3] == tuple("\u0421\u041e\u041a")
    assert "scored +1" in text_of(await club.enter(club.ann, "cok"))
    assert "already yours" in text_of(await club.enter(club.ann, "\u0441\u043e\u043a"))


async def test_a_board_of_another_alphabet_is_refused_with_its_letter(club):
    refusal = await club.start(board="ЖУК/ДОМ/ЛЕС", language="pl")
    assert refusal.ephemeral
    assert "(Polski) has no letter Ж" in text_of(refusal)


async def test_a_match_and_its_rematch_keep_the_language(club):
    await club.start(language="sv", rounds=2, seconds=30)
    await club.say(club.ann, common_words(shown_board(club, "sv"), "sv")[0])
    await club.wait(50)
    assert "round 2 of 2 · Svenska" in club.live.content
    await club.wait(40)
    await club.press(club.bob, "Rematch")
    assert "round 1 of 2 · Svenska" in club.live.content


async def test_a_round_is_in_the_servers_language_and_in_a_dm_the_members(club):
    await club.run(club.mod, "settings language", language="pl")
    club.set_locale(club.ann, "ru")
    for started, code in [
        (await club.start(), "pl"),
        (await club.ann.user.slash("boggle start"), "ru"),
    ]:
        assert len(common_words(board_in(text_of(started)), code)) >= 40
        assert languages.load(code).name not in text_of(started)


async def test_the_channel_reads_the_servers_language_and_a_member_their_own(club, marked):
    await club.run(club.mod, "settings language", language="es")
    club.set_locale(club.ann, "de")
    await club.run(club.mod, "settings defaults", board="picture")
    await club.start(board=SPANISH, seconds=30)
    assert spoken(await club.run(club.ann, "guess", words="cancion")) == {"de"}
    (live,) = club.messages()
    assert spoken(live) == {"es"}
    assert live.attachments[0].description.startswith("es: ")
    await club.wait(1)
    assert spoken(await club.ann.click(live, label="es: Hint")) == {"de"}
    await club.wait(40)
    assert spoken(club.messages()[-1]) == {"es"}


async def test_a_servers_blocked_words_hold_only_in_their_language(club):
    await club.run(club.mod, "settings words", block="son")
    for code, verdict in ("es", "scored"), ("en", "not a word"):
        await club.start(board=SPANISH, language=code)
        assert f"**SON** · {verdict}" in text_of(await club.enter(club.ann, "son"))
        await club.run(club.mod, "boggle stop")


@pytest.mark.parametrize(("secret", "typed"), [("es", "en"), ("en", "pt"), ("sv", "de")])
async def test_a_live_board_cannot_be_solved_under_another_language(club, secret, typed):
    await club.start(language=secret)
    copy = str(shown_board(club, secret).turned())
    assert "in play" in text_of(
        await club.bob.user.slash("boggle start", board=copy, language=typed)
    )


async def test_a_foreign_daily_cannot_be_solved_in_english(club):
    await club.run(club.mod, "settings language", language="nl")
    daily = board_in(text_of(await club.run(club.ann, "daily")))
    assert "in play" in text_of(await club.start(club.bob, board=str(daily), language="en"))


async def test_a_word_with_no_gloss_gets_a_tile_for_its_meaning_and_a_link(club):
    await club.start(board="PAI/XXN/XXX", language="fr", seconds=30, min_length=4)
    for shown in "`P _ _ _`", "`P A _ _`", "`P A I _`":
        hint = text_of(await club.press(club.ann, "Hint", club.live))
        assert shown in hint
        assert "*noun*" not in hint
    await club.wait(40)
    link = "(<https://fr.wiktionary.org/w/index.php?search=pain>)"
    assert f"Missed\n**PAIN** · [Look it up in Wiktionary]{link}" in text_of(club.results)


async def test_define_follows_the_latest_round_for_a_while(club):
    async def define(word, **options):
        return text_of(await club.run(club.ann, "define", word=word, **options))

    await club.start(language="fr", seconds=30)
    assert "fr.wiktionary.org" in await define("pain")
    await club.wait(60)
    assert "fr.wiktionary.org" in await define("pain")
    assert "not in my dictionary (Français)" in await define("geese")
    assert "*noun*" in await define("pain", language="en")
    await club.wait(1800)
    assert "*noun*" in await define("pain")
    german = await define("haeuser", language="de")
    assert german.startswith("**HÄUSER** is a valid word")
    assert german.endswith("(<https://de.wiktionary.org/w/index.php?search=h%C3%A4user>)")


async def test_define_follows_a_word_search_that_came_after_the_round(club):
    await club.play_round({}, language="fr")
    await club.run(club.ann, "wordsearch", words="pan, gato, perro", language="es")
    await club.press(club.ann, "Play")
    assert "es.wiktionary.org" in text_of(await club.run(club.bob, "define", word="pan"))
    await club.run(club.mod, "boggle stop")
    assert "es.wiktionary.org" in text_of(await club.run(club.bob, "define", word="pan"))


@pytest.mark.parametrize(("code", "share"), [("de", "0\u00a0%"), ("pl", "0%"), ("en", "0%")])
async def test_a_percentage_is_written_as_its_reader_would(club, code, share):
    await club.run(club.mod, "settings language", language=code)
    await club.start(seconds=30)
    await club.wait(40)
    assert f"({share})" in text_of(club.channel.last_message)
