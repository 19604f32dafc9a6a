"""Discord at its strictest, and where its docs are easy to get wrong."""

import asyncio
import gc
from gettext import GNUTranslations

import pytest

from bot.publishing import publish_commands
from cogs.engine.sending.channel_sender import RefusedError
from cogs.engine.sending.pace import MOST_FORBIDDEN_A_BUCKET
from data.bundled import languages
from data.storage.games import Place
from tests.club import BOARD
from tests.standin import until

SILENT = 1 << 12


@pytest.fixture(autouse=True)
def strict(discord, monkeypatch):
    discord.strict = True
    monkeypatch.setattr("cogs.engine.live.live_message.REPOST_SECONDS", 0)


async def bury(race):
    """Returns once the board is back at the bottom."""
    newest = [race.say(race.ann, "so much to say today") for _ in range(6)][-1]
    return await until(lambda: [m for m in race.with_button("Guess") if m.id > newest.id])


async def test_a_shared_429_stops_all_token_calls_and_boards_go_on_as_the_bot(race, discord):
    await race.start()
    discord.fail("webhook_edit", 429, wait=30, scope="global")
    for word in ("PLATE", "PEA", "SIN"):
        race.say(race.bob, word)
        await race.until_shown(word)
    assert [call.status for call in discord.calls if call.route == "webhook_edit"] == [429]
    assert race.bot.services.pacer.refusals == 1


@pytest.mark.parametrize(("status", "code"), [(429, 0), (403, 50013)])
async def test_with_follow_ups_refused_the_bot_reposts_as_itself(race, discord, status, code):
    await race.start()
    discord.fail("follow_up", status, code=code, wait=60, times=99)
    (board,) = await bury(race)
    race.say(race.bob, "plate")
    await until(lambda: "PLATE" in board.text)
    assert race.statuses(status, 404) == ["follow_up"]


@pytest.mark.parametrize("status", [403, 429, 500])
async def test_with_every_repost_failing_the_old_board_goes_on(race, discord, status):
    started = await race.start()
    for route in ("follow_up", "send"):
        discord.fail(route, status, wait=60, times=99)
    for word in ["so much to say today"] * 6 + ["plate"]:
        race.say(race.bob, word)
    await until(lambda: "PLATE" in started.message.text)
    assert race.statuses(status) == ["follow_up", "send"][: 1 if status == 500 else 2]


async def test_a_repost_is_silent_and_an_open_form_survives_it(race, discord):
    await race.start()
    (board,) = await bury(race)
    assert board.flags & SILENT
    form = discord.press(race.bob, board, "Guess")
    await until(lambda: form.form)
    await bury(race)
    await until(lambda: len(race.with_button("Guess")) == 1)
    assert discord.submit(form, "plate")
    await race.until_shown("PLATE")


async def test_no_form_has_the_id_of_an_earlier_one(race, discord):
    board = (await race.start()).message
    forms = [discord.press(race.bob, board, "Guess") for _ in range(2)]
    await until(lambda: all(each.form for each in forms))
    assert len({each.form["custom_id"] for each in forms}) == 2


async def test_content_that_is_refused_once_does_not_silence_the_board(race, discord):
    started = await race.start()
    discord.fail("webhook_edit", 400, code=200000)
    race.say(race.bob, "plate")
    await until(lambda: "filters refused" in started.message.text)
    assert "```" in started.message.text
    assert "Bob" not in started.message.text
    race.say(race.bob, "pea")
    await race.until_shown("PEA")


@pytest.mark.parametrize("status", [400, 403])
async def test_results_whose_file_is_refused_are_posted_without_it(race, discord, status):
    posted = discord.slash(race.ann, race.channel, "wordsearch", theme="fruit")
    await until(lambda: posted.message and posted.message.controls)
    discord.press(race.ann, posted.message, "Play")
    await until(lambda: race.with_button("Stop"))
    discord.fail("send", status, code=400001)
    await race.stop()
    (results,) = race.with_button("Rematch")
    assert "Nobody found a word" in results.text
    assert not results.files


async def test_one_channel_that_forbids_everything_draws_few_refusals(race, discord):
    sender = race.bot.services.sender(Place(race.channel.server.id, race.channel.id))
    discord.fail("history", 403, times=999)
    pacer = race.bot.services.pacer
    for _ in range(30):
        with pytest.raises(RefusedError):
            await sender.newest_message()
        await asyncio.sleep(0.2 * (pacer.refusals < MOST_FORBIDDEN_A_BUCKET))
    assert len(race.statuses(403)) == MOST_FORBIDDEN_A_BUCKET
    await race.start()
    race.say(race.bob, "plate")
    await race.until_shown("PLATE")


async def test_a_burst_of_starts_is_answered_in_time(race, discord):
    channels = [discord.add_channel(race.channel.server) for _ in range(70)]
    starts = []
    for channel in channels:
        starts.append(discord.slash(discord.add_user("P"), channel, "boggle start", board=BOARD))
        await asyncio.sleep(0.005)
    await until(lambda: all(start.answered_at for start in starts))


async def test_server_commands_are_not_published_in_dms(race, discord):
    contexts = {name: command["contexts"] for name, command in discord.commands.items()}
    in_servers_only = {name for name, places in contexts.items() if places == [0]}
    assert in_servers_only == {c.name for c in race.bot.tree.get_commands() if c.guild_only}
    assert {
        "daily",
        "settings",
        "gamenight",
        "standings",
        "leaderboard",
        "records",
    } <= in_servers_only
    assert (contexts["boggle"], contexts["wordsearch"]) == ([0, 1], [0, 1, 2])


async def test_descriptions_and_labels_are_published_in_every_language(race, discord):
    def parts(command):
        yield command
        for option in command.get("options", ()):
            yield from parts(option)

    locales = {each for code in languages.codes()[1:] for each in languages.load(code).locales}
    published = [part for command in discord.commands.values() for part in parts(command)]
    for part in published:
        assert set(part["description_localizations"]) == locales
        assert not part.get("name_localizations")
    sparse = next(part for part in published if part["name"] == "density")["choices"][0]
    russian = languages.load("ru").read_catalogue().pgettext("density of words", "sparse")
    assert (sparse["value"], sparse["name_localizations"]["ru"]) == ("sparse", russian)


async def test_publishing_keeps_no_catalogue(race, monkeypatch):
    def catalogues():
        gc.collect()
        return sum(type(each) is GNUTranslations for each in gc.get_objects())

    for code in languages.codes():
        monkeypatch.delitem(vars(languages.load(code)), "catalogue", raising=False)
    before = catalogues()
    await publish_commands(race.bot.tree)
    assert catalogues() == before


async def test_a_sync_keeps_an_entry_point_and_does_without_user_installs(race, discord, caplog):
    discord.commands = {"launch": {"id": "5", "name": "launch", "type": 4, "handler": 2}}
    discord.user_installs = False
    await publish_commands(race.bot.tree)
    assert {"launch", "boggle"} <= set(discord.commands)
    assert discord.commands["wordsearch"]["integration_types"] == [0]
    assert "User Install" in caplog.text

    discord.fail("put_commands", 400, times=9)
    await publish_commands(race.bot.tree)
    assert "stay as they were" in caplog.text


async def test_the_server_that_added_the_bot_before_its_first_run_is_welcomed(race):
    (welcome,) = await until(lambda: race.with_button("Play"))
    assert "Tumbleword is here" in welcome.text
    await race.bot.get_cog("Welcome").on_ready()
    assert len([call for call in race.discord.calls if call.route == "send"]) == 1
