from collections import Counter
from random import Random

import pytest

from core.boggle.teams import Seat, seat_for
from tests.club import BOARD, common_words, text_of


async def test_in_classic_only_another_teams_find_cancels_a_word(club):
    await club.start(board=BOARD, mode="classic", teams=2, seconds=60)
    await club.press(club.mod, "Guess", club.live)
    assert "Your team: 🔴 Red" in text_of(await club.enter(club.ann, "pea plate"))
    await club.enter(club.bob, "pea sin")
    await club.restart()
    await club.enter(club.cat, "plate rating")
    assert "🔴 Red · **4 words** · Ann, Cat\n🔵 Blue · **2 words** · Bob" in club.live.content
    await club.wait(70)
    results = text_of(club.results)
    assert "🔴 Red wins" in results
    assert "🥇 🔴 Red · **5 pts** · 3 words\n🥈 🔵 Blue · **1 pt**" in results
    assert "🔴 Cat · **5 pts**" in results
    assert "🔴 Ann · **2 pts**" in results


async def test_sides_hold_through_a_match_which_is_won_by_a_team_and_rates_nobody(club):
    await club.start(teams=2, rounds=2, seconds=30)
    for member, word in zip(
        [club.ann, club.bob, club.cat], common_words(club.board)[::-1], strict=False
    ):
        await club.say(member, word)
    await club.wait(45)
    await club.say(club.bob, common_words(club.board)[0])
    assert "🔵 Blue · **" in club.live.content.splitlines()[2]
    assert "🔴 Red · **0 pts** · Ann, Cat" in club.live.content
    await club.wait(40)
    assert "🔵 Blue wins the match" in text_of(club.results)
    assert "🥈 🔴 Red · **2 pts**" in text_of(club.results)
    assert club.sql("SELECT count(*) FROM seats") == [(0,)]
    winners = club.sql("SELECT user_id FROM results WHERE game_id = 1 AND won_at")
    assert sorted(winners) == sorted([(club.ann.id,), (club.cat.id,)])


async def test_a_strong_newcomer_joins_the_weaker_side(club):
    await club.play_round({club.ann: [0], club.cat: [1], club.mod: [-2], club.bob: [-1]})
    await club.start(board=BOARD, teams=2)
    for member, word in [(club.ann, "pea"), (club.bob, "sin"), (club.cat, "plate")]:
        await club.say(member, word)
    assert "🔵 Blue · **3 pts** · Bob, Cat" in club.live.content


@pytest.mark.parametrize("teams", [2, 3, 4])
def test_numbers_stay_even_and_ratings_closer_than_by_turns(teams):
    def gap(seats):
        totals = Counter()
        for seat in seats:
            totals[seat.side] += seat.rating
        return max(totals.values()) - min(totals.values())

    ours = by_turns = 0
    for seed in range(200):
        rng, seats = Random(seed), []
        for _ in range(12):
            seats.append(seat_for(round(rng.gauss(1000, 150)), seats, teams))
            sizes = [sum(seat.side == side for seat in seats) for side in range(1, teams + 1)]
            assert max(sizes) - min(sizes) <= 1
        ours += gap(seats)
        by_turns += gap(Seat(n % teams, seat.rating) for n, seat in enumerate(seats))
    assert ours < 0.8 * by_turns


async def test_teams_that_cannot_be_are_refused(club):
    assert "one team" in text_of(await club.start(teams=2, mode="coop"))
    assert "joins no team" in text_of(await club.start(teams=2, computer="easy"))
    night = {"day": "monday", "time": "19:00", "teams": 2}
    assert "one team" in text_of(
        await club.run(club.mod, "gamenight schedule", mode="coop", **night)
    )


async def test_a_game_night_has_teams_even_where_coop_is_the_default(club):
    await club.run(club.mod, "settings defaults", mode="coop")
    listed = await club.run(club.mod, "gamenight schedule", day="monday", time="19:00", teams=3)
    assert "Race · 3 teams" in text_of(listed)
    ((due,),) = club.sql("SELECT next_at FROM game_nights")
    await club.wait(due - club.env.now().timestamp() + 5)
    assert "🟢 Green · **0 pts** · nobody yet" in club.live.content
