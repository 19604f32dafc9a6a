import json

import pytest

from bot.demo.simcord_internals import announce_join
from tests.club import text_of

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


async def test_lists_wait_while_the_server_plays_in_another_language(club):
    await club.run(club.mod, "settings words", allow="plst")
    await club.run(club.mod, "settings language", language="es")
    assert "PLST" not in await shown(club)
    assert "other languages\nEnglish" in await shown(club)
    kept = await club.run(club.mod, "settings words", language="en")
    assert "Allowed words · English\nPLST" in text_of(kept)
    await club.run(club.mod, "settings language", language="en")
    assert "Allowed words\nPLST" in await shown(club)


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
