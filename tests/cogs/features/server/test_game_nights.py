import pytest

from data.bundled import languages
from tests.club import BOARD, common_words, labels, text_of

HOUR = 3600
# The simulated clock starts at midnight UTC on a Thursday.
TONIGHT = {"day": "thursday", "time": "7pm"}


def reminders(club):
    return [message for message in club.messages() if "Game night" in message.content]


def matches(club):
    return [message for message in club.messages() if "All words" in labels(message)]


async def test_it_reminds_a_role_once_and_starts_every_week(club):
    role = club.guild.create_role("Players", mentionable=True)
    await club.run(club.mod, "gamenight schedule", **TONIGHT, rounds=2, mode="party", role=role)
    await club.wait(19 * HOUR - 300)
    await club.restart()
    (reminder,) = reminders(club)
    assert reminder.raw_role_mentions == [role.id]
    assert [each.id for each in reminder.role_mentions] == [role.id]
    await club.wait(310)
    await club.restart()
    assert "Party · round 1 of 2" in club.live.content
    await club.wait(7 * 24 * HOUR + 200)
    assert (len(reminders(club)), len(matches(club))) == (2, 2)


async def test_it_follows_a_change_of_zone(club):
    await club.run(club.mod, "gamenight schedule", **TONIGHT)
    await club.run(club.mod, "settings timezone", zone="Asia/Tokyo")
    await club.wait(10 * HOUR + 10)
    assert "round 1 of 3" in club.live.content


async def test_it_waits_for_a_game_in_progress(club):
    await club.run(club.mod, "gamenight schedule", **TONIGHT)
    await club.wait(19 * HOUR - 30)
    await club.start(seconds=60)
    await club.wait(100)
    assert "round 1 of 3" in club.live.content


@pytest.mark.parametrize(("late", "played"), [(600, 1), (3 * HOUR, 0)])
async def test_after_an_outage_it_starts_only_if_it_is_still_worth_it(club, late, played):
    await club.run(club.mod, "gamenight schedule", **TONIGHT)
    await club.outage(19 * HOUR + late)
    await club.wait(200)
    assert (len(reminders(club)), len(matches(club))) == (0, played)


async def test_list_and_cancel(club):
    await club.run(club.mod, "gamenight schedule", **TONIGHT)
    assert "Thursdays at 19:00" in text_of(await club.run(club.mod, "gamenight list"))
    menu = (await club.run(club.mod, "gamenight cancel")).response
    assert "No game nights" in text_of(await club.mod.select(menu, ["1"]))
    await club.wait(24 * HOUR)
    assert club.messages() == []


async def test_a_role_that_the_moderator_may_not_mention_is_refused(club):
    club.env.backend.guilds[club.guild.id].roles[club.guild.id].permissions &= ~(1 << 17)
    role = club.guild.create_role("Staff", mentionable=False)
    refused = await club.run(club.mod, "gamenight schedule", **TONIGHT, role=role)
    assert "You may not mention" in text_of(refused)
    everyone = await club.run(
        club.mod, "gamenight schedule", **TONIGHT, role=club.guild.default_role
    )
    assert "don't ping everyone" in text_of(everyone)
    assert "No game nights" in text_of(await club.run(club.mod, "gamenight list"))


async def test_it_stays_out_of_a_channel_that_was_closed_to_games(club):
    await club.run(club.mod, "gamenight schedule", **TONIGHT)
    await club.run(club.mod, "settings channels", add=club.guild.create_text_channel("other"))
    await club.wait(24 * HOUR)
    assert club.messages() == []


async def test_moving_west_does_not_hold_it_twice(club):
    await club.run(club.mod, "gamenight schedule", **TONIGHT, rounds=1)
    await club.wait(20 * HOUR)
    await club.run(club.mod, "settings timezone", zone="Seattle")
    await club.wait(24 * HOUR)
    assert (len(reminders(club)), len(matches(club))) == (1, 1)
    await club.wait(7 * 24 * HOUR)
    assert (len(reminders(club)), len(matches(club))) == (2, 2)


async def test_one_that_was_never_held_is_held_tonight_after_moving_west(club):
    await club.wait(20 * HOUR)
    await club.run(club.mod, "gamenight schedule", **TONIGHT, rounds=1)
    assert "Next game night" in text_of(await club.run(club.mod, "settings timezone", zone="UTC-5"))
    await club.wait(5 * HOUR)
    assert len(matches(club)) == 1


@pytest.mark.parametrize("reason", ["deleted", "closed to games"])
async def test_one_that_cannot_be_held_says_so_once_and_is_not_listed_as_next(club, reason):
    side = club.guild.create_text_channel("side")
    await club.run(club.mod, "gamenight schedule", side, **TONIGHT)
    if reason == "deleted":
        club.env.backend.delete_channel(side.id)
    await club.run(club.mod, "settings channels", add=club.channel)
    listing = text_of(await club.run(club.mod, "gamenight list"))
    assert reason in listing
    assert "Next" not in listing
    await club.wait(8 * 24 * HOUR)
    (notice,) = club.messages()
    assert "skipped" in notice.content
    assert reason in notice.content


async def test_one_that_finds_its_channel_busy_says_that_it_gave_up(club):
    await club.run(club.mod, "gamenight schedule", **TONIGHT)
    await club.wait(19 * HOUR - 30)
    await club.start(mode="coop", untimed=True, board=BOARD)
    for word in common_words(club.board)[:9]:
        await club.wait(220)
        await club.say(club.ann, word)
    assert [each for each in club.messages() if "channel busy" in each.content]
    listing = text_of(await club.run(club.mod, "gamenight list"))
    assert "Next" in listing
    assert "channel busy" in listing


async def test_moving_east_past_its_hour_keeps_this_weeks_night(club):
    await club.run(club.mod, "gamenight schedule", **TONIGHT, rounds=1)
    await club.wait(12 * HOUR)
    await club.run(club.mod, "settings timezone", zone="Asia/Tokyo")
    await club.wait(8 * HOUR)
    assert (len(reminders(club)), len(matches(club))) == (1, 1)
    await club.wait(7 * 24 * HOUR - 9 * HOUR)
    assert (len(reminders(club)), len(matches(club))) == (2, 2)


@pytest.mark.usefixtures("marked")
async def test_it_speaks_the_servers_language_of_the_night_and_lists_in_the_members(club):
    club.set_locale(club.mod, "fr")
    side = club.guild.create_text_channel("side")
    await club.run(club.mod, "gamenight schedule", side, day="thursday", time="6pm")
    listing = text_of(await club.run(club.mod, "gamenight schedule", **TONIGHT))
    assert "fr: Thursdays at 19:00" in listing
    await club.run(club.mod, "settings channels", add=club.channel)
    await club.run(club.mod, "settings language", language="de")
    await club.outage(17 * HOUR)
    await club.wait(2 * HOUR - 60)
    skipped, reminder = club.messages()
    assert "de: The game night of" in skipped.content
    assert "de: Its channel is closed" in skipped.content
    assert "de: **Game night** starts here" in reminder.content


async def test_it_plays_in_the_servers_language_of_the_night(club):
    await club.run(club.mod, "gamenight schedule", **TONIGHT)
    await club.run(club.mod, "settings language", language="ru")
    await club.wait(19 * HOUR + 10)
    tiles = club.messages()[-1].content.split("```")[1].split()
    assert len(tiles) == 16
    assert set("".join(tiles)) <= set(languages.load("ru").alphabet)
