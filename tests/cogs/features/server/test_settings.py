import pytest

from bot.demo.simcord_internals import announce_join
from tests.club import BOARD, text_of

DAY = 86_400


async def test_defaults_apply_to_a_plain_start(club):
    await club.run(club.mod, "settings defaults", mode="party", size=5, seconds=30)
    assert "Party · 5×5" in text_of(await club.start())
    await club.wait(40)
    assert "Nobody found a word" in text_of(club.results)


async def test_only_a_manager_may_change_them_even_if_the_command_is_opened_up(club):
    synced = {command.name: command.id for command in await club.env.bot.tree.fetch_commands()}
    club.guild.set_command_permissions(synced["settings"], {club.guild.default_role: True})
    assert "Manage Server" in text_of(await club.run(club.ann, "settings defaults", size=6))
    assert "4×4" in text_of(await club.run(club.mod, "settings show"))


async def test_games_run_only_in_the_chosen_channels(club):
    other = club.guild.create_text_channel("other")
    await club.run(club.mod, "settings channels", add=other)
    assert other.mention in text_of(await club.start())
    assert not (await club.start(channel=other)).ephemeral
    await club.run(club.mod, "settings channels", everywhere=True)
    assert not (await club.start()).ephemeral


async def test_a_servers_words_apply_from_the_next_round_and_only_there(club):
    async def verdicts(member, channel):
        lines = text_of(
            await club.run(member, "guess", channel, words="plst plate arse")
        ).splitlines()
        return [line[0] for line in lines[:3]]

    await club.start(board=BOARD)
    await club.run(club.mod, "settings words", allow="Plst", block="plate", rude=False)
    assert await verdicts(club.ann, club.channel) == ["❌", "✅", "❌"]
    await club.run(club.mod, "boggle stop")
    await club.start(board=BOARD)
    assert await verdicts(club.ann, club.channel) == ["✅", "❌", "❌"]

    other = club.env.create_guild("Other")
    stranger, channel = other.add_member(club.ann.user), other.create_text_channel("games")
    await club.start(stranger, channel=channel, board=BOARD)
    assert await verdicts(stranger, channel) == ["❌", "✅", "❌"]


async def test_rude_words_can_be_switched_off(club):
    await club.run(club.mod, "settings words", rude=False)
    await club.start(board="SHIT/EATS/LINE/DORM")
    assert "scored" not in text_of(await club.run(club.ann, "guess", words="shit"))


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("settings words", {"allow": "ok"}, "3 to 25 letters"),
        ("settings words", {"allow": "cat", "block": "CAT"}, "both"),
        ("settings timezone", {"zone": "../../etc"}, "pick from the list"),
        ("settings timezone", {"zone": "America"}, "pick from the list"),
    ],
)
async def test_a_bad_setting_names_its_cause(club, command, options, cause):
    assert cause in text_of(await club.run(club.mod, command, **options))


async def test_time_zones_autocomplete(club):
    choices = await club.mod.autocomplete(club.channel, "settings timezone", "zone", "new y")
    assert [choice["value"] for choice in choices] == ["America/New_York"]


async def test_joining_a_server_posts_one_welcome_with_a_play_button(club):
    announce_join(club.env, club.guild.id)
    await club.wait(1)
    (welcome,) = club.messages()
    await club.press(club.ann, "Play", welcome)
    assert club.board.columns == 4


@pytest.mark.parametrize("unavailable", [False, True])
async def test_a_server_is_purged_30_days_after_a_removal_but_not_an_outage(club, unavailable):
    await club.play_round({club.ann: [0], club.bob: [1]})
    await club.run(club.ann, "daily")
    await club.run(club.mod, "gamenight schedule", day="monday", time="7pm")
    await club.wait(200)
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": unavailable})
    await club.wait(29 * DAY)
    assert "'Ann'" in club.stored()
    await club.wait(DAY + 10)
    assert (str(club.guild.id) in club.stored()) == unavailable
    assert ("'Ann'" in club.stored()) == unavailable


async def test_old_games_are_forgotten_and_their_results_kept(club):
    await club.play_round({club.ann: [0], club.bob: [1]})
    await club.wait(32 * DAY)
    assert "no longer have that game" in text_of(await club.press(club.ann, "My words"))
    assert "Ann" in text_of(await club.run(club.ann, "leaderboard"))


@pytest.mark.parametrize("offline", [False, True])
async def test_deleting_the_only_allowed_channel_locks_no_game_out(club, offline):
    only = club.guild.create_text_channel("only")
    await club.run(club.mod, "settings channels", add=only)
    if offline:
        await club.crash()
    club.env.backend.delete_channel(only.id)
    if offline:
        await club.restart()
    await club.start()
    assert club.board


async def test_an_offset_is_shown_as_it_was_typed(club):
    assert "UTC+2" in text_of(await club.run(club.mod, "settings timezone", zone="gmt+2"))
