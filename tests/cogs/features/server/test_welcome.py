import pytest

from bot.demo.simcord_internals import announce_join
from core.boggle.drawing import PHONE_COLUMNS
from tests.club import labels, text_of

pytestmark = pytest.mark.usefixtures("marked")


def prefer(club, locale):
    club.env.backend.guilds[club.guild.id].preferred_locale = locale


async def invite(club, locale):
    """The running bot is added to the server, whose Discord settings name that locale."""
    prefer(club, locale)
    club.sql("DELETE FROM servers WHERE settings = '{}'")
    announce_join(club.env, club.guild.id)
    await club.wait(1)
    return club.messages()[-1]


@pytest.mark.parametrize(
    ("locale", "title", "name"),
    [("pt-BR", "🎲 pt: Tumbleword", "Português"), ("ja", "🎲 Tumbleword", "English")],
)
async def test_a_new_server_starts_in_its_own_language_if_that_is_bundled(
    club, locale, title, name
):
    assert title in (await invite(club, locale)).content
    assert f"Language\n{name}" in text_of(await club.run(club.mod, "settings show"))


async def test_so_does_one_that_added_the_bot_while_it_was_down(club):
    await club.crash()
    club.sql("DELETE FROM servers")
    prefer(club, "sv-SE")
    await club.restart()
    await club.wait(1)
    (welcome,) = club.messages()
    assert "sv: Tumbleword is here" in welcome.content
    assert club.env.bot.services.server_language(club.guild.id).code == "sv"


async def test_a_server_whose_only_data_is_games_stays_english(club):
    await club.play_round({})
    assert "🎲 Tumbleword is here" in (await invite(club, "de")).content


async def test_a_known_server_stays_english_after_an_upgrade(club):
    prefer(club, "de")
    await club.restart()
    await club.wait(1)
    assert club.messages() == []
    assert "Language\nEnglish" in text_of(await club.run(club.mod, "settings show"))


async def test_a_server_that_adds_the_bot_again_keeps_its_language(club):
    await club.run(club.mod, "settings language", language="pl")
    club.sql("UPDATE servers SET removed_at = 1")
    assert "pl: Tumbleword is here" in (await invite(club, "de")).content


async def test_a_manager_chooses_from_the_menu_even_after_a_restart(club):
    welcome = await invite(club, "en-US")
    menu = welcome.components[1].children[0]
    assert {"English", "Deutsch", "Русский"} <= {option.label for option in menu.options}
    await club.restart()
    club.set_locale(club.mod, "fr")
    await club.mod.select(welcome, ["de"])
    (welcome,) = club.messages()
    assert "de: Tumbleword is here" in welcome.content
    assert labels(welcome) == ["de: Play"]
    assert "Deutsch" in text_of(await club.run(club.mod, "settings show"))


async def test_anyone_else_is_refused_in_private(club):
    welcome = await invite(club, "en-US")
    club.set_locale(club.ann, "ru")
    refused = await club.ann.select(welcome, ["ru"])
    assert refused.ephemeral
    assert "ru: That takes the **Manage Server**" in text_of(refused)
    assert [message.content for message in club.messages()] == [welcome.content]
    assert "Language\nEnglish" in text_of(await club.run(club.mod, "settings show"))


async def test_help_lays_out_its_example_and_its_table_in_any_language(club, marked):
    marked["ru"].given = {"TEAMS": "ДРУЖБА", "Letters": "Букв", "Points": "Число очков"}
    club.set_locale(club.ann, "ru")
    _, path, _, table, _ = text_of(await club.run(club.ann, "help")).split("```")
    assert all(f"{step}:{letter}" in path for step, letter in enumerate("ДРУЖБА", 1))
    assert table.split("\n")[1:3] == ["Букв        3-4 5 6 7 8+", "Число очков  1  2 3 5 11"]
    assert max(map(len, path.splitlines())) <= PHONE_COLUMNS
