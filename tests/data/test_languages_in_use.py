"""A database that names a language whose folder is gone."""

import pytest

from core.errors import InputError
from data.bundled import languages
from data.storage import files


async def server(club):
    await club.run(club.mod, "settings language", language="sv")


async def word_list(club):
    await club.run(club.mod, "settings words", allow="zyxa", language="sv")


async def running_round(club):
    await club.run(club.ann, "boggle start", language="sv")


async def record(club):
    await club.play_round({club.ann: [0]})
    club.sql("UPDATE results SET language = 'sv'")


async def challenge(club):
    await club.run(club.ann, "challenge", language="sv")


async def open_daily(club):
    await server(club)
    await club.run(club.ann, "daily")
    await club.run(club.mod, "settings language", language="en")
    club.sql("DELETE FROM games")


async def reader_of_a_try(club):
    club.set_locale(club.ann, "sv-SE")
    await club.run(club.ann, "daily")


async def running_word_search(club):
    await club.run(club.ann, "wordsearch", theme="animals", language="sv")
    await club.press(club.ann, "Play")


@pytest.mark.parametrize(
    "use",
    [
        server,
        word_list,
        running_round,
        record,
        challenge,
        open_daily,
        reader_of_a_try,
        running_word_search,
    ],
)
async def test_the_start_and_the_doctor_name_a_missing_language(club, monkeypatch, use):
    path = club.database_path
    await use(club)
    files.check_languages(path)
    monkeypatch.setattr(languages, "codes", lambda: ("en",))
    for refusing in (files.prepare, files.check_languages):
        with pytest.raises(InputError, match=r"no folder in .*: sv\. Put"):
            refusing(path)
    assert files.check(path)
