from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openskill.models import BradleyTerryFull

from core.standings.ratings import PROVISIONAL_ROUNDS, SURE_LEAD, Rating, rate

ratings = st.builds(Rating, st.floats(0, 50), st.floats(0.5, 25 / 3), st.integers(0, 9))
seats = st.lists(st.tuples(ratings, st.integers(0, 5)), min_size=2, max_size=12)


def gains(before, points):
    return [new.shown - old.shown for old, new in zip(before, rate(before, points), strict=True)]


def test_winners_who_tie_gain_more_than_third_place():
    assert gains([Rating()] * 5, [5, 5, 3, 2, 1]) == [40, 40, 0, -26, -53]


@given(seats, ratings, st.lists(st.integers(0, 5), min_size=2, max_size=6))
def test_among_equals_a_higher_score_never_gains_less_and_a_tie_gains_alike(others, equal, scores):
    before, points = zip(*[(equal, score) for score in scores], *others, strict=True)
    gained = sorted(zip(scores, gains(before, points), strict=False))
    for (low, low_gain), (high, high_gain) in combinations(gained, 2):
        assert low_gain == high_gain if low == high else low_gain <= high_gain


@given(seats, ratings)
def test_a_sole_winner_never_loses(others, winner):
    before, points = zip((winner, 6), *others, strict=True)
    assert rate(before, points)[0].mu >= winner.mu


def test_a_win_among_thirty_weighs_as_much_as_a_win_among_two():
    assert gains([Rating()] * 30, range(30))[-1] == gains([Rating()] * 2, [0, 1])[-1] == 53


@pytest.mark.parametrize("fresh", [False, True])
def test_beating_a_second_account_soon_stops_paying(fresh):
    farmer = victim = Rating()
    shown = []
    for _ in range(100):
        farmer, victim = rate([farmer, Rating() if fresh else victim], [9, 1])
        shown.append(farmer.shown)
    assert shown[-1] <= 1000 + SURE_LEAD / 2
    assert shown[-1] - shown[PROVISIONAL_ROUNDS - 1 if fresh else 19] <= (0 if fresh else 2)


@given(st.floats(0.5, 25 / 3), st.floats(0.5, 25 / 3))
def test_a_duel_at_even_odds_is_openskills(sigma, other_sigma):
    model = BradleyTerryFull()
    teams = [[model.rating(25, sigma)], [model.rating(25, other_sigma)]]
    theirs = [each for (new,) in model.rate(teams, scores=[2, 1]) for each in (new.mu, new.sigma)]
    ours = rate([Rating(25, sigma), Rating(25, other_sigma)], [2, 1])
    assert [each for new in ours for each in (new.mu, new.sigma)] == pytest.approx(theirs)
