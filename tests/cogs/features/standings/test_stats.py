from datetime import UTC, datetime, timedelta

from core.standings.report import Find, Ladder
from core.tiers import Tier
from tests.standings import ask, now, played, read, words

FINDS = (Find("strange", 5, Tier.COMMON), Find("tare", 1, Tier.RARE))


async def test_stats_add_up_every_kind_of_round_and_chart_the_progress(club):
    yesterday = datetime.fromtimestamp(now(club), UTC).date() - timedelta(1)
    for day in yesterday - timedelta(1), yesterday:
        await played(club, {club.ann: 10}, Ladder.DAILY, day=day, secret_until=now(club))
    await played(club, {club.ann: 30, club.bob: 4}, finds={club.ann.id: FINDS}, size=5)
    await played(club, {club.ann: 70}, None)
    shown = await ask(club, club.bob, "stats", member=club.ann)
    assert words(shown).splitlines() == [
        "Stats for Ann",
        "**4 rounds** · **3 wins** · **120 words**",
        "Rating: **1053?** · provisional for 4 more rounds",
        "Best round: **30 pts** · 5×5, 3 min",
        "Daily streak: **2 days**",
        "Best daily: **10 pts**",
        "Longest word: **STRANGE**",
        "Rarest word: **TARE**",
        "Common words found: **30%**",
    ]
    (chart,) = shown.attachments
    assert (await chart.read()).startswith(b"\x89PNG")
    assert "last 4 rounds: from 10% to 70%" in chart.description


async def test_a_dailys_words_stay_secret_until_the_day_ends(club):
    await played(club, {club.ann: 3}, Ladder.SOLO)
    today = datetime.fromtimestamp(now(club), UTC).date()
    await played(
        club,
        {club.ann: 8},
        Ladder.DAILY,
        finds={club.ann.id: FINDS},
        day=today,
        secret_until=now(club) + 600,
    )
    for command in "stats", "records":
        shown = await read(club, club.ann, command)
        assert "**8 pts**" in shown
        assert "Longest word: **CAT**" in shown
        assert "TARE" not in shown
    await club.wait(600)
    for command in "stats", "records":
        assert "Longest word: **STRANGE**" in await read(club, club.ann, command)


async def test_rounds_in_a_dm_are_seen_there_only_and_by_nobody_else(club):
    await played(club, {club.ann: 7}, None, guild_id=0)
    assert "**7 words**" in words((await club.ann.user.slash("stats")).response)
    assert "Ann has not finished a round" in await read(club, club.bob, "stats", member=club.ann)
    prying = await club.bob.user.slash("stats", member=club.ann.user)
    assert "only your own" in prying.response.content


async def test_records_are_kept_by_size_and_length_and_the_first_holder_keeps_a_tie(club):
    assert "/boggle start" in await read(club, club.ann, "records")
    await played(club, {club.bob: 9}, Ladder.SOLO)
    await played(club, {club.ann: 9, club.bob: 2}, finds={club.ann.id: FINDS})
    for size, seconds in (6, 240), (5, 180), (5, 90), (5, 600):
        await played(club, {club.ann: 20, club.bob: 2}, size=size, seconds=seconds)
    shown = await ask(club, club.ann, "records")
    assert words(shown).splitlines()[1:6] == [
        "4×4, 3 min",
        "Best round: **9 pts** · Bob",
        "Most words: **9** · Bob",
        "Longest word: **STRANGE** · Ann",
        "5×5, 90 s",
    ]
    assert "6×6, 4 min" in words((await club.ann.click(shown, label="Next")).response)
