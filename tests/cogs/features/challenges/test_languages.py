from core.boggle.solver import solve
from data.bundled import languages
from tests.club import board_in, spoken, text_of

DAY = 86_400


async def have_try(club, member, card, code, label="Play"):
    """They find the longest common word, and type it as it is written."""
    language = languages.load(code)
    shown = await club.press(member, label, card)
    known = solve(board_in(text_of(shown)), language.lexicon.common, 3).words
    word = language.spelling(max(known, key=len))
    assert "✅" in text_of(await club.run(member, "guess", words=word.lower()))
    await club.wait(190)
    return word


async def test_the_card_names_another_language_and_a_rematch_keeps_it(club):
    await club.run(club.cat, "challenge")
    assert "English" not in club.with_button("Play").content
    await club.run(club.ann, "challenge", member=club.bob, language="ru")
    for _ in range(2):
        card = club.with_button("Play")
        assert card.content.splitlines()[0].endswith("· Русский")
        for member in club.ann, club.bob:
            word = await have_try(club, member, card, "ru")
        assert f"Both: {word}" in text_of(club.with_button("Rematch"))
        await club.restart()
        await club.press(club.bob, "Rematch")
    assert club.sql("SELECT DISTINCT language FROM results") == [("ru",)]


async def test_cards_and_results_speak_for_the_server_whoever_presses(club, marked):
    await club.run(club.mod, "settings language", language="es")
    for member in club.ann, club.bob:
        club.set_locale(member, "de")
    await club.run(club.ann, "challenge", member=club.bob)
    card = club.with_button("es: Play")
    assert "Español" not in card.content
    assert spoken(await club.run(club.ann, "challenge", member=club.bob)) == {"de"}
    await have_try(club, club.ann, card, "es", "es: Play")
    assert spoken(club.messages(club.ann)[-1]) == {"de"}
    await club.press(club.bob, "es: Decline", card)
    await club.run(club.bob, "challenge")
    await have_try(club, club.bob, club.with_button("es: Play"), "es", "es: Play")
    await club.outage(DAY)
    await club.wait(5)
    declined, _, closed, results = club.messages()
    assert "declined" in declined.content
    assert "is over" in closed.content
    assert "one player" in results.content
    assert [spoken(each) for each in club.messages()] == [{"es"}] * 4
