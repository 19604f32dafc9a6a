from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from core.standings.report import Ladder
from data.storage.servers import change_settings
from tests.standings import ask, now, played, read, words, write


async def test_the_table_has_points_wins_rounds_and_shared_ranks(club):
    await played(club, {club.ann: 9, club.bob: 4, 7: 1})
    await played(club, {club.ann: 1, club.bob: 6})
    await played(club, {club.ann: 50, 8: 60}, guild_id=club.guild.id + 1)
    table = await ask(club, club.bob, "leaderboard")
    assert not table.ephemeral
    assert words(table).splitlines() == [
        "Boggle leaderboard · All time",
        "🥇 Ann · **10 pts** · won 1 of 2",
        "🥇 Bob · **10 pts** · won 1 of 2",
        "🥉 Player 7 · **1 pt** · won 0 of 1",
        "By points · Your rank: 1 of 3",
    ]


async def test_the_solo_table_is_in_sight(club):
    assert "/boggle start" in await read(club, club.ann, "leaderboard")
    await played(club, {club.ann: 12}, Ladder.SOLO)
    assert "Solo leaderboard · All time\n🥇 Ann · **12 pts**" in await read(
        club, club.ann, "leaderboard"
    )
    await played(club, {club.ann: 3, club.bob: 4})
    table = await ask(club, club.ann, "leaderboard")
    assert "🥇 Bob" in words(table)
    solo = await club.ann.click(table, label="Solo")
    assert "🥇 Ann · **12 pts**" in words(solo.response)


async def test_each_reader_turns_pages_in_private_with_their_own_rank(club):
    await played(club, {club.ann: 1, club.bob: 200} | {n: n for n in range(2, 100)})
    table = await ask(club, club.ann, "leaderboard")
    assert "`100` Ann · **1 pt**" in words(table)
    second = (await club.bob.click(table, label="Next")).response
    assert second.ephemeral
    assert "Page 2 of 10 · Your rank: 1 of 100" in words(second)
    third = (await club.bob.click(second, label="Next")).response
    assert third.id == second.id
    assert "`21` Player 80" in words(third)
    by_wins = (await club.bob.select(third, ["boggle.all.wins"])).response
    assert "🥇 Bob · **1 win**" in words(by_wins)


async def test_provisional_ratings_are_marked_and_come_last(club):
    for _ in range(5):
        await played(club, {club.ann: 9, club.bob: 4})
    await played(club, {7: 9, club.ann: 4})
    lines = (await read(club, club.ann, "leaderboard", by="rating")).splitlines()
    assert [line.split(" · ")[0] for line in lines[1:4]] == ["🥇 Ann", "🥈 Bob", "🥉 Player 7"]
    assert ["?" in line for line in lines[1:4]] == [False, False, True]


async def test_today_follows_the_servers_time_zone(club):
    midnight = datetime.fromtimestamp(now(club), UTC).replace(hour=0, minute=0, second=0)
    midnight += timedelta(2)
    await played(club, {club.ann: 9, club.bob: 4}, at=midnight.timestamp() - 3600)
    await club.wait(midnight.timestamp() + 3600 - now(club))
    assert "Ann" not in await read(club, club.ann, "leaderboard", period="today")
    await write(
        club, change_settings, club.guild.id, lambda old: replace(old, time_zone="America/New_York")
    )
    assert "🥇 Ann" in await read(club, club.ann, "leaderboard", period="today")


async def test_names_stay_text(club):
    await played(club, {1: 3, 2: 2}, names={1: "**@everyone**", 2: "שלום"})
    table = await read(club, club.ann, "leaderboard")
    assert "\\*\\*@\u200beveryone\\*\\*" in table
    assert "\u2068שלום\u2069" in table


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ({"game": "daily", "by": "rating"}, "Leave out `game`"),
        ({"season": 4}, "This server is in season 1"),
        ({"season": 1, "period": "week"}, "Give either period or season"),
    ],
)
async def test_a_table_that_cannot_exist_is_refused_in_private(club, options, refusal):
    answer = await ask(club, club.ann, "leaderboard", **options)
    assert answer.ephemeral
    assert refusal in answer.content
