import json

from core.boggle.solver import solve
from data.bundled import glosses, languages
from tests.club import board_in, labels, spoken, text_of

DAY = 86_400


def common_in(code, shown):
    board = board_in(text_of(shown))
    found = solve(board, languages.load(code).lexicon.common, 3).words
    return sorted(found.keys() - glosses.sensitive_words(code), key=lambda word: (-len(word), word))


async def until_the_digest(club):
    await club.wait(DAY - club.env.now().timestamp() % DAY + 200)


async def test_a_board_keeps_its_language_and_the_next_follows_the_server(club, marked):
    # The digest has today's board dealt before anyone asks for it.
    await club.mod.slash(club.channel, "settings daily", channel=club.channel)
    await club.wait(1)
    ((dealt,),) = club.sql("SELECT deal FROM dailies")
    await club.run(club.mod, "settings language", language="ru")
    for member in club.ann, club.bob:
        known = common_in("en", await club.run(member, "daily"))
        assert "✅" in text_of(await club.run(member, "guess", words=known[1]))
    assert club.sql("SELECT deal FROM dailies") == [(dealt,)]
    await until_the_digest(club)
    digest = club.messages()[-1]
    assert spoken(digest) == {"ru"}
    assert "· English" in digest.embeds[0].title
    assert f"**{known[1]}**" in text_of(digest)

    shown = await club.press(club.ann, "ru: Play", digest)
    assert "Русский" in text_of(shown)
    known = common_in("ru", shown)
    assert "✅" in text_of(await club.run(club.ann, "guess", words=known[0].lower()))
    await club.wait(190)
    assert "2-day streak" in text_of(await club.run(club.ann, "daily"))
    assert club.sql("SELECT language FROM results ORDER BY at") == [("en",), ("en",), ("ru",)]


async def test_words_keep_their_days_spelling_after_the_language_changes(club, marked):
    await club.run(club.mod, "settings language", language="de")
    await club.mod.slash(club.channel, "settings daily", channel=club.channel)
    await club.wait(1)
    # An untried board is solved again at its first try.
    tiles = json.dumps([*"HAEU", *"TRES", *"BAEO", *"NLUM"])
    club.sql("UPDATE dailies SET deal = json_set(deal, '$.board.tiles', json(?))", tiles)
    await club.run(club.mod, "settings language", language="en")
    await club.run(club.ann, "daily")
    await club.run(club.ann, "guess", words="häuser")
    await club.wait(190)
    await club.press(club.ann, "Keep playing")
    form = await club.press(club.ann, "More words")
    played_on = text_of(await club.submit(club.ann, form, "bär"))
    assert "✅ **BÄR**" in played_on
    assert "Your 2 words: BÄR, HÄUSER" in played_on
    await until_the_digest(club)
    digest = text_of(club.messages()[-1])
    assert "Best word\n**HÄUSER**" in digest
    assert "de.wiktionary.org" in digest.partition("Missed")[2]
    review = text_of(await club.press(club.ann, "Yesterday"))
    assert "· Deutsch" in review
    assert "\nHÄUSER\nFound playing on\nBÄR" in review
    assert "Longest word: **HÄUSER**" in text_of(await club.run(club.bob, "records", language="de"))


async def test_a_try_speaks_to_its_player_after_a_restart_and_a_share_to_the_server(club, marked):
    await club.run(club.mod, "settings language", language="es")
    club.set_locale(club.ann, "de")
    shown = await club.run(club.ann, "daily")
    assert spoken(shown) == {"de"}
    await club.run(club.ann, "guess", words=common_in("es", shown)[0])
    await club.restart()
    await club.wait(190)
    result = club.messages(club.ann)[-1]
    assert "de: Share" in labels(result)
    assert spoken(result) == {"de"}
    assert "de: Thu 1 de: Jan · Español" in result.content
    await club.press(club.ann, "de: Share", result)
    assert spoken(club.messages()[-1]) == {"es"}
    assert spoken(await club.press(club.ann, "de: Share", result)) == {"de"}
    assert spoken(await club.press(club.ann, "de: Keep playing", result)) == {"de"}
    await until_the_digest(club)
    await club.run(club.ann, "daily")
    await club.wait(190)
    assert spoken(await club.press(club.ann, "de: Yesterday")) == {"de"}


async def test_the_first_players_own_language_cannot_refuse_the_days_board(club, monkeypatch):
    await club.mod.slash(club.channel, "settings daily", channel=club.channel)
    await club.wait(1)
    monkeypatch.setitem(vars(languages.load("es").lexicon), "slurs", frozenset({"PERS"}))
    tiles = json.dumps([*"PERS", *"LATG", *"SINE", *"TERS"])
    club.sql("UPDATE dailies SET deal = json_set(deal, '$.board.tiles', json(?))", tiles)
    club.set_locale(club.ann, "es-ES")
    assert "```" in text_of(await club.run(club.ann, "daily"))
