import discord

from core.standings.report import Find, Ladder
from core.tiers import Tier
from tests.club import labels, spoken, text_of
from tests.standings import ask, played, read, words


async def solo(club, points, word, language):
    finds = {club.ann.id: (Find(word, points, Tier.COMMON),)}
    return await played(club, {club.ann: points}, Ladder.SOLO, finds=finds, language=language)


async def test_records_are_the_servers_languages_and_lead_to_the_others(club):
    await solo(club, 9, "STRANGE", "en")
    spanish = await solo(club, 30, "CANCION", "es")
    shown = await ask(club, club.bob, "records")
    assert "Server records · English\n4×4, 3 min\nBest round: **9 pts**" in words(shown)
    assert labels(shown) == ["Español"]
    other = (await club.press(club.bob, "Español", shown)).response
    assert "**30 pts**" in words(other)
    assert "**CANCIÓN**" in words(other)
    assert labels(other) == ["English"]
    none = await ask(club, club.bob, "records", language="ru")
    assert "Server records · Русский\nNone yet" in words(none)
    assert labels(none) == ["English", "Español"]

    await club.run(club.mod, "standings void-round", round=spanish)
    await club.press(club.mod, f"Void round {spanish}")
    assert labels(await ask(club, club.bob, "records")) == []
    await solo(club, 4, "HAEUSER", "de")
    await club.run(club.mod, "settings language", language="de")
    assert "**HÄUSER**" in await read(club, club.bob, "records")


async def test_a_records_button_from_before_languages_stays_on_english(club):
    await solo(club, 9, "STRANGE", "en")
    await club.run(club.mod, "settings language", language="es")
    view = discord.ui.View().add_item(discord.ui.Button(label="Old", custom_id="records:2"))
    view.stop()
    posted = await club.env.bot.get_channel(club.channel.id).send("Records", view=view)
    assert "**STRANGE**" in text_of(await club.press(club.bob, "Old", posted))


async def test_stats_add_up_all_languages_and_keep_bests_apart(club):
    await solo(club, 30, "CANCION", "es")
    await solo(club, 9, "TEA", "en")
    assert (await read(club, club.ann, "stats")).splitlines()[1:] == [
        "**2 rounds** · **0 wins** · **39 words**",
        "Common words found: **20%**",
        "English",
        "Best round: **9 pts** · 4×4, 3 min",
        "Longest word: **TEA**",
        "Rarest word: **TEA**",
        "Español",
        "Best round: **30 pts** · 4×4, 3 min",
        "Longest word: **CANCIÓN**",
        "Rarest word: **CANCIÓN**",
    ]
    assert "Ann · **39 pts**" in await read(club, club.bob, "leaderboard")


async def test_the_review_compares_a_member_with_others_in_the_same_language(club):
    for language in ["es"] * 3 + ["en"] * 3:
        await played(club, {club.ann: 9, club.bob: 2}, language=language)
    club.sql("UPDATE results SET signs = 1 WHERE user_id = ? AND language = 'es'", club.ann.id)
    club.sql("UPDATE results SET letters = 12 WHERE user_id = ? AND language = 'es'", club.bob.id)
    shown = await read(club, club.mod, "standings review")
    assert "Ann · Español\n**3 of 3** rounds" in shown
    assert "**6.0** letters" in shown.partition("Everyone else · Español")[2]


async def test_shared_answers_speak_for_the_server_and_private_ones_for_the_member(club, marked):
    await club.run(club.mod, "settings language", language="es")
    club.set_locale(club.mod, "de")
    assert spoken(await club.run(club.mod, "stats")) == {"de"}
    for _ in range(2):
        await played(club, {club.mod: 20} | {n: n for n in range(1, 12)}, language="es")
    for command in "records", "stats":
        assert spoken(await club.run(club.mod, command)) == {"es"}
    assert club.messages()[-1].attachments[0].description.startswith("es: Line chart")

    table = await ask(club, club.mod, "leaderboard")
    assert spoken(await club.press(club.mod, "es: Next", table)) == {"de"}
    assert spoken(club.messages()[-1]) == {"es"}

    assert spoken(await club.run(club.mod, "standings review")) == {"de"}
    assert spoken(await club.run(club.mod, "standings void-member", member=club.mod)) == {"de"}
    exported = await ask(club, club.mod, "standings export")
    assert spoken(exported) == {"de"}
    assert exported.attachments[0].filename == "standings-all-time.csv"
    await club.run(club.mod, "standings close-season")
    await club.press(club.mod, "de: Close season 1")
    assert club.messages(club.mod)[-2].content == "de: Season 1 is closed."
    assert "starts now" in club.messages()[-1].content
    assert spoken(club.messages()[-1]) == {"es"}
