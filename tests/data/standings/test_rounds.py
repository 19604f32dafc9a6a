"""What a round counts for, what it calls out, and what is kept on a member."""

import json
from datetime import date

import pytest

from cogs.features.standings.news import callouts, rating_note
from core.standings.periods import Period
from core.standings.ranks import Order
from core.standings.report import Find, Ladder, PlayerReport, RoundReport
from core.tiers import Tier
from data.storage.export import export_member
from data.storage.standings.daily import daily_table
from data.storage.standings.leaderboard import all_rows, leaderboard
from data.storage.standings.ratings import replay_some
from data.storage.standings.rounds import record, round_news
from data.storage.standings.seasons import close_season
from data.storage.standings.stats import stats
from data.storage.standings.streaks import daily_streaks
from data.storage.standings.voiding import change_ranking, void_round
from tests.standings import all_time, erase_member, erase_server, store_round, void_member

GUILD, ANN, BOB, CY = 555_000_111, 777_000_111, 2, 3
NAMES = {ANN: "Ann", BOB: "Bob", CY: "Cy"}
DAY, MIDNIGHT = date(2027, 1, 4), 5000
LONG = (Find("strange", 5, Tier.COMMON), Find("tare", 1, Tier.RARE))


def daily(db, game_id, user_id, points, day=DAY, at=MIDNIGHT - 100, **more):
    scores = {user_id: points}
    store_round(
        db, game_id, GUILD, at, scores, Ladder.DAILY, day=day, secret_until=MIDNIGHT, **more
    )


def wins(db, ladder, now=MIDNIGHT):
    return {each.user_id: each.wins for each in all_time(db, GUILD, now)[ladder]}


def stored_text(db):
    return "\n".join(line for line in db.iterdump() if '"members"' not in line)


def test_a_round_moves_the_ratings_of_those_who_were_there_in_time(db):
    store_round(db, 1, GUILD, 1, {ANN: 9, BOB: 4, CY: 20}, late={CY})
    notes = [rating_note(round_news(db, 1), player) for player in (ANN, BOB, CY)]
    assert notes == ["1053?\u00a0▲53", "947?\u00a0▼53", ""]


def test_ratings_cannot_be_farmed(db):
    store_round(db, 1, GUILD, 1, {ANN: 9, BOB: 4}, late={BOB})
    store_round(db, 2, GUILD, 2, {ANN: 9}, Ladder.SOLO)
    store_round(db, 3, GUILD, 3, {ANN: 9, BOB: 4}, None)
    store_round(db, 4, GUILD, 4, {ANN: 9, BOB: 4}, Ladder.WORDSEARCH)
    store_round(db, 5, 0, 5, {ANN: 9, BOB: 4})
    daily(db, 6, ANN, 9)
    assert [round_news(db, game_id).ratings for game_id in range(1, 7)] == [{}] * 6
    assert stats(db, GUILD, ANN, MIDNIGHT).rounds == 5
    assert stats(db, 0, ANN, MIDNIGHT).rounds == 1


def test_records_are_called_out_when_beaten_on_the_same_kind_of_board(db):
    store_round(db, 1, GUILD, 1, {ANN: 9, BOB: 4})
    store_round(db, 2, GUILD, 2, {ANN: 9, BOB: 4})
    store_round(db, 3, GUILD, 3, {ANN: 30, BOB: 20}, size=5)
    store_round(db, 4, GUILD, 4, {ANN: 30, BOB: 20}, seconds=300)
    store_round(db, 5, GUILD, 5, {ANN: 90, BOB: 80}, None)
    store_round(db, 6, GUILD, 6, {ANN: 12, BOB: 10, CY: 11}, finds={CY: LONG})
    store_round(db, 7, GUILD, 7, {ANN: 50, BOB: 4})
    assert [callouts(round_news(db, game_id), NAMES) for game_id in range(1, 6)] == [[]] * 5
    assert callouts(round_news(db, 6), NAMES) == [
        "🏆 New record: **12 points** by Ann",
        "🏆 New record: **12 words** by Ann",
        "🏆 New record: **longest word, STRANGE** by Cy",
        "⭐ Personal best for Bob",
    ]


def test_a_hundred_personal_bests_are_one_line(db):
    store_round(db, 1, GUILD, 1, dict.fromkeys(range(100), 1) | {ANN: 9})
    store_round(db, 2, GUILD, 2, dict.fromkeys(range(100), 2))
    names = {user_id: f"P{user_id}" for user_id in range(100)}
    assert callouts(round_news(db, 2), names) == ["⭐ Personal best for P0, P1, P2 and 97 more"]


def test_a_daily_calls_out_its_score_but_no_word(db):
    daily(db, 1, BOB, 3)
    daily(db, 2, ANN, 8, finds={ANN: LONG})
    assert callouts(round_news(db, 2), NAMES)[0] == "🏆 New record: **8 points** by Ann"
    assert "strange" not in repr(round_news(db, 2))


def test_the_daily_is_won_when_the_day_ends(db):
    daily(db, 1, CY, 3)
    daily(db, 2, BOB, 8)
    daily(db, 3, ANN, 8, at=MIDNIGHT + 60, finds={ANN: LONG})
    table = [(place.rank, place.user_id, place.best_word) for place in daily_table(db, GUILD, DAY)]
    assert table == [(1, BOB, "cat"), (1, ANN, "strange"), (3, CY, "cat")]
    assert wins(db, Ladder.DAILY, MIDNIGHT - 1) == {ANN: 0, BOB: 0, CY: 0}
    assert wins(db, Ladder.DAILY) == {ANN: 1, BOB: 1, CY: 0}
    void_round(db, GUILD, 2)
    assert wins(db, Ladder.DAILY) == {ANN: 1, CY: 0}
    void_member(db, GUILD, ANN)
    assert wins(db, Ladder.DAILY) == {CY: 1}
    assert [place.user_id for place in daily_table(db, GUILD, DAY)] == [CY]


def test_a_try_that_runs_past_midnight_stays_in_its_own_day(db):
    midnight = 86_400
    daily(db, 1, ANN, 8, at=midnight + 60, day_ends_at=midnight)
    assert Ladder.DAILY in all_rows(db, GUILD, Period.TODAY, midnight - 5)[1]
    assert all_rows(db, GUILD, Period.TODAY, midnight + 90)[1] == {}


def test_streaks_count_back_to_the_first_missed_day(db):
    days = [date(2026, 12, 29), date(2026, 12, 31), *(date(2027, 1, n) for n in (1, 2, 3))]
    for game_id, day in enumerate(days):
        daily(db, game_id, ANN, 1, day)
    daily(db, 9, BOB, 1, date(2027, 1, 1))
    streaks = daily_streaks(db, GUILD, date(2027, 1, 3), [ANN, BOB, CY])
    assert {user: streak.days for user, streak in streaks.items()} == {ANN: 4, BOB: 0, CY: 0}
    assert daily_streaks(db, GUILD + 1, date(2027, 1, 2), [ANN])[ANN].days == 0


def test_someone_who_deleted_their_data_during_the_round_is_not_stored(db):
    store_round(db, 1, GUILD, 1, {BOB: 1}, Ladder.SOLO)
    players = PlayerReport(ANN, 9, True, 9, 9), PlayerReport(BOB, 4, False, 4, 4)
    record(db, 2, GUILD, 2, RoundReport(Ladder.BOGGLE, "race", 4, 180, 50, players))
    assert str(ANN) not in stored_text(db)
    assert wins(db, Ladder.BOGGLE) == {BOB: 0}


def test_a_member_is_exported_and_erased_in_every_server(db):
    for game_id in range(150):
        store_round(db, game_id, GUILD + game_id % 2, game_id, {ANN: 9, BOB: 4})
    store_round(db, 200, 0, 200, {ANN: 5}, None, finds={ANN: LONG})
    held = json.loads(json.dumps(export_member(db, ANN)))
    assert (len(held["results"]), len(held["ratings"])) == (151, 150)
    assert held["results"][-1]["rarest_word"] == "tare"
    assert held["ratings"][0]["rating"] == 1053
    erase_member(db, ANN)
    assert str(ANN) not in stored_text(db)
    assert wins(db, Ladder.BOGGLE) == {BOB: 0}


def test_a_void_does_not_hand_on_a_win_that_an_erased_player_earned(db):
    store_round(db, 1, GUILD, 1, {CY: 99, ANN: 9, BOB: 4})
    erase_member(db, ANN)
    void_member(db, GUILD, CY)
    assert wins(db, Ladder.BOGGLE) == {BOB: 0}


def test_a_word_search_left_with_one_player_keeps_its_points_and_loses_its_win(db):
    store_round(db, 1, GUILD, 1, {ANN: 9, BOB: 4}, Ladder.WORDSEARCH)
    store_round(db, 2, GUILD, 2, {ANN: 9, BOB: 4, CY: 2}, Ladder.WORDSEARCH)
    void_member(db, GUILD, ANN)
    (bob, _) = all_time(db, GUILD, 9)[Ladder.WORDSEARCH]
    assert (bob.points, bob.wins, bob.rounds) == (8, 1, 2)


def test_erasing_a_server_leaves_the_others(db):
    for game_id in range(150):
        store_round(db, game_id, GUILD, game_id, {ANN: 9, BOB: 4})
    store_round(db, 200, 7, 200, {ANN: 9, BOB: 4})
    close_season(db, GUILD, 1, 300)
    void_round(db, GUILD, 3)
    erase_server(db, GUILD)
    assert str(GUILD) not in stored_text(db)
    assert not replay_some(db)
    assert stats(db, 7, ANN, 300).wins == 1


def test_a_round_stored_late_across_midnight_is_rated_and_counted_on_the_same_day(db):
    midnight = 86_400
    store_round(db, 1, GUILD, midnight + 1, {ANN: 9, BOB: 4})
    store_round(db, 2, GUILD, midnight - 1, {ANN: 9, CY: 4})
    board = leaderboard(db, GUILD, CY, midnight + 9, period=Period.TODAY, order=Order.RATING)
    assert board.page.players == 3


def test_deleting_passes_on_an_open_days_win_and_leaves_a_finished_days_vacant(db):
    for game_id, (user_id, points) in enumerate({ANN: 9, BOB: 5, CY: 2}.items()):
        daily(db, game_id, user_id, points)
    erase_member(db, ANN, now=MIDNIGHT - 1)
    assert [place.rank for place in daily_table(db, GUILD, DAY)] == [1, 2]
    assert wins(db, Ladder.DAILY) == {BOB: 1, CY: 0}
    erase_member(db, BOB, now=MIDNIGHT)
    assert [place.rank for place in daily_table(db, GUILD, DAY)] == [2]
    assert wins(db, Ladder.DAILY) == {CY: 0}


def test_a_win_over_the_computer_is_in_the_stats_as_it_is_on_the_table(db):
    db.execute("INSERT INTO members VALUES (?, ?, 'Ann')", (GUILD, ANN))
    players = (PlayerReport(ANN, 9, True, 9, 9),)
    record(db, 1, GUILD, 1, RoundReport(Ladder.SOLO, "race", 4, 180, 50, players))
    assert stats(db, GUILD, ANN, 9).wins == wins(db, Ladder.SOLO)[ANN] == 1


@pytest.mark.parametrize("rival", [{}, {BOB: 5}, {BOB: 9}])
def test_a_member_who_is_ranked_again_wins_the_day_that_ended_meanwhile(db, rival):
    scores = {ANN: 9} | rival
    for game_id, (user_id, points) in enumerate(scores.items()):
        daily(db, game_id, user_id, points)
    change_ranking(db, GUILD, ANN, MIDNIGHT - 1, ranked=False)
    change_ranking(db, GUILD, ANN, MIDNIGHT + 1, ranked=True)
    won = {user_id: int(points == 9) for user_id, points in scores.items()}
    assert wins(db, Ladder.DAILY) == won
    assert {row.user_id: int(row.rank == 1) for row in daily_table(db, GUILD, DAY)} == won
