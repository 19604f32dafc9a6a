import csv
import re
from datetime import UTC, datetime

import discord
import pytest

from core.standings.report import Find, Ladder
from core.tiers import Tier
from data.storage.standings.voiding import start_void, void_round, void_some_of_member
from tests.standings import ask, now, played, read, words, write


async def confirm(club, command, label, **options):
    question = await ask(club, club.mod, f"standings {command}", **options)
    assert question.ephemeral
    assert "can't be undone" in words(question)
    return await club.mod.click(question, label=label)


async def test_a_closed_season_keeps_its_table(club):
    await played(club, {club.ann: 9, club.bob: 4})
    second_thoughts = await ask(club, club.mod, "standings close-season")
    closed = await confirm(club, "close-season", "Close season 1")
    (news,) = closed.followups
    assert not news.ephemeral
    assert "🥇 Ann" in words(news)
    again = await club.mod.click(second_thoughts, label="Close season 1")
    assert "closed already" in again.response.content
    assert "nothing to close" in await read(club, club.mod, "standings close-season")

    await played(club, {club.ann: 1, club.bob: 20})
    current = await ask(club, club.ann, "leaderboard")
    assert "Season 2\n🥇 Bob · **20 pts**" in words(current)
    past = await club.ann.select(current, ["boggle.1.points"])
    assert "🥇 Ann · **9 pts**" in words(past.response)
    assert "🥇 Ann · **1053?**" in await read(club, club.ann, "leaderboard", season=1, by="rating")
    assert "🥇 Bob · **24 pts**" in await read(club, club.ann, "leaderboard", period="all")


async def test_voiding_a_round_corrects_totals_records_and_ratings(club):
    cheated = await played(club, {club.ann: 1, club.bob: 99})
    await played(club, {club.ann: 9, club.bob: 4})
    await confirm(club, "void-round", "Cancel", round=cheated)
    assert "🥇 Bob" in await read(club, club.ann, "leaderboard")
    await confirm(club, "void-round", f"Void round {cheated}", round=cheated)
    assert "🥇 Ann · **9 pts**" in await read(club, club.ann, "leaderboard")
    assert "Best round: **9 pts** · Ann" in await read(club, club.ann, "records")
    assert "Rating: **1053?**" in await read(club, club.ann, "stats")


async def test_a_round_that_was_really_played_is_voided_by_the_number_on_its_results(club):
    await club.play_round({club.ann: [0, 1, 2], club.bob: [-1]})
    results = words(club.results)
    assert "1053? ▲53" in results
    assert "🥇 Ann" in await read(club, club.bob, "leaderboard")
    number = int(re.search(r"Round #?(\d+)", results)[1])
    await confirm(club, "void-round", f"Void round {number}", round=number)
    assert "Nobody is on this table" in await read(club, club.bob, "leaderboard")


async def test_a_restart_finishes_correcting_the_ratings(club):
    cheated = await played(club, {club.ann: 1, club.bob: 99})
    await played(club, {club.ann: 9, club.bob: 4})
    await write(club, void_round, club.guild.id, cheated)
    assert "being corrected" in await read(club, club.ann, "leaderboard", by="rating")
    await club.restart()
    table = await read(club, club.ann, "leaderboard", by="rating")
    assert "🥇 Ann · **1053?**" in table
    assert "being corrected" not in table


async def test_voiding_a_member_hands_on_their_wins_in_this_server_only(club):
    await played(club, {club.bob: 99, club.ann: 9, 7: 4})
    await played(club, {club.bob: 99, club.ann: 5})
    await played(club, {club.bob: 3}, None, guild_id=0)
    await confirm(club, "void-member", "Void their results", member=club.bob)
    table = await read(club, club.ann, "leaderboard")
    assert "🥇 Ann · **9 pts** · won 1 of 1" in table
    assert "Bob" not in table
    assert "🥇 Ann · **5 pts**" in await read(club, club.ann, "leaderboard", game="solo")
    assert "**3 words**" in words((await club.bob.user.slash("stats")).response)
    assert "no results" in await read(club, club.mod, "standings void-member", member=club.bob)


async def test_another_servers_round_cannot_be_seen_or_voided(club):
    theirs = await played(club, {1: 9, 2: 4}, guild_id=club.guild.id + 1)
    answer = await read(club, club.mod, "standings void-round", round=theirs)
    assert f"no results from round {theirs}" in answer


@pytest.mark.parametrize(
    ("command", "label"),
    [
        ("close-season", "Close season 1"),
        ("void-round", "Void round 1"),
        ("void-member", "Void their results"),
    ],
)
async def test_the_permission_is_checked_again_at_the_press(club, command, label):
    await played(club, {club.ann: 9, club.bob: 4})
    options = {"void-round": {"round": 1}, "void-member": {"member": club.ann}}.get(command, {})
    question = await ask(club, club.mod, f"standings {command}", **options)
    club.env.backend.remove_member_role(club.guild.id, club.mod.id, club.guild.roles["Mods"].id)
    assert "Manage Server" in (await club.mod.click(question, label=label)).response.content
    assert "All time\n🥇 Ann" in await read(club, club.ann, "leaderboard")


async def test_members_cannot_moderate_even_where_the_command_is_open_to_them(club):
    await played(club, {club.ann: 9, club.bob: 4})
    commands = await club.env.bot.tree.fetch_commands()
    club.guild.set_command_permissions(
        discord.utils.get(commands, name="standings"), {club.ann: True}
    )
    for command in "export", "review":
        assert "Manage Server" in await read(club, club.ann, f"standings {command}")
    for command in "unrank", "rank-again":
        assert "Manage Server" in await read(
            club, club.ann, f"standings {command}", member=club.bob
        )


async def test_the_export_has_every_table_and_no_formula(club):
    assert "no results" in await read(club, club.mod, "standings export")
    await played(club, {1: 9, 2: 4}, names={1: "=HYPERLINK(1)", 2: 'Zoë, "Z"'})
    await played(club, {2: 7}, Ladder.SOLO)
    (sheet,) = (await ask(club, club.mod, "standings export")).attachments
    assert sheet.filename == "standings-all-time.csv"
    assert list(csv.reader((await sheet.read()).decode("utf-8-sig").splitlines()))[1:] == [
        ["boggle", "1", "'=HYPERLINK(1)", "<@1>", "9", "1", "1", "9", "1053", "yes"],
        ["boggle", "2", 'Zoë, "Z"', "<@2>", "4", "0", "1", "4", "947", "yes"],
        ["solo", "1", 'Zoë, "Z"', "<@2>", "7", "0", "1", "7", "", ""],
    ]


async def test_a_restart_finishes_voiding_a_member(club):
    for _ in range(12):
        await played(club, {club.bob: 99, club.ann: 9, 7: 4})
    await write(club, start_void, club.guild.id, club.bob.id)
    await write(club, void_some_of_member, club.guild.id, club.bob.id)
    await played(club, {club.bob: 2, club.ann: 1})
    await club.restart()
    table = await read(club, club.ann, "leaderboard")
    assert "Ann · **109 pts** · won 12 of 13" in table
    assert "Bob · **2 pts** · won 1 of 1" in table


async def daily_played(club, scores):
    midnight = now(club) // 86_400 * 86_400 + 86_400
    day = datetime.fromtimestamp(now(club), UTC).date()
    for member, points in scores.items():
        await played(
            club,
            {member: points},
            Ladder.DAILY,
            day=day,
            day_ends_at=midnight,
            secret_until=midnight,
        )


async def test_a_season_closed_on_a_played_day_stays_as_it_was_closed(club):
    async def final():
        (sheet,) = (await ask(club, club.mod, "standings export", season=1)).attachments
        return await read(club, club.cat, "leaderboard", game="daily", season=1), await sheet.read()

    await daily_played(club, {club.bob: 2})
    assert "nothing to close" in await read(club, club.mod, "standings close-season")
    await club.wait(86_400)
    await daily_played(club, {club.ann: 9})
    await confirm(club, "close-season", "Close season 1")
    at_closing = await final()
    await daily_played(club, {club.bob: 4})
    await played(club, {club.ann: 9, club.bob: 4}, at=now(club) - 60)
    await club.wait(86_400)
    assert await final() == at_closing
    current = await read(club, club.cat, "leaderboard", game="daily")
    assert "Ann · **9 pts** · won 1 of 1\n🥈 Bob · **4 pts** · won 0 of 1" in current


async def test_an_unranked_member_plays_on_off_the_tables_until_ranked_again(club):
    await played(club, {club.bob: 99, club.ann: 9})
    await daily_played(club, {club.bob: 50, club.ann: 5})
    answer = await ask(club, club.mod, "standings unrank", member=club.bob)
    assert answer.ephemeral
    assert "already" in await read(club, club.mod, "standings unrank", member=club.bob)
    assert "Unranked\nBob" in await read(club, club.mod, "standings review")

    await club.play_round({club.bob: [0, 1, 2, 3], club.ann: [4, 5], club.cat: [-1]})
    results = words(club.results)
    assert "On the leaderboard, the win goes to Ann." in results
    assert "unranked" not in results.lower()
    await club.wait(86_400)
    for options in {}, {"by": "rating"}, {"game": "daily"}:
        assert "Bob" not in await read(club, club.ann, "leaderboard", **options)
    assert "Bob" not in await read(club, club.ann, "records")
    (sheet,) = (await ask(club, club.mod, "standings export")).attachments
    assert b"Bob" not in await sheet.read()
    assert "**2 wins**" in await read(club, club.ann, "stats")

    await ask(club, club.mod, "standings rank-again", member=club.bob)
    assert "Bob · **99 pts** · won 1 of 1" in await read(club, club.ann, "leaderboard")
    assert "Best round: **99 pts** · Bob" in await read(club, club.ann, "records")


async def test_deleting_their_data_does_not_rank_a_member_again(club):
    await played(club, {club.bob: 99, club.ann: 9})
    await ask(club, club.mod, "standings unrank", member=club.bob)
    await club.delete_data(club.bob)
    assert str(club.bob.id) not in club.stored()
    await played(club, {club.bob: 99, club.ann: 9})
    assert "Bob" not in await read(club, club.ann, "leaderboard")


async def test_the_review_is_private_and_gives_its_evidence(club):
    assert "Nobody's play stands out" in await read(club, club.mod, "standings review")
    finds = {club.bob.id: (Find("sterlet", 5, Tier.RARE),) * 45}
    for _ in range(3):
        await played(club, {club.bob: 45, club.ann: 1}, finds=finds)
    answer = await ask(club, club.mod, "standings review")
    assert answer.ephemeral
    assert "**3 of 3** rounds" in words(answer)
    assert "**7.0** letters a word\n**15** words a minute\nLatest: #1, #2, #3" in words(answer)
    assert "Ann" not in words(answer)
