from dataclasses import replace
from random import Random

import pytest

from data.storage.standings.review import review
from data.storage.standings.rounds import record
from tests.simulated_players import CASUAL, EXPERT, KEEN, SOLVERS, dealt_boards, play

GUILD, DAY = 1, 86_400
CHEAT, BEST = 98, 99


@pytest.fixture(scope="module")
def boards():
    return dealt_boards(12, seed=5)


def play_month(db, boards, solver, *, crowd=5, race_share=0.5, cheats_in=1.0):
    rng = Random(crowd)
    honest = {BEST: EXPERT} | {n: KEEN if n % 3 == 0 else CASUAL for n in range(crowd)}
    db.executemany("INSERT INTO members VALUES (?, ?, '')", [(GUILD, n) for n in [*honest, CHEAT]])
    for day in range(30):
        players = honest | {CHEAT: solver if rng.random() < cheats_in else CASUAL}
        report = play(rng, rng.choice(boards), players, race=rng.random() < race_share)
        record(db, day, GUILD, day * DAY, report)
    return review(db, GUILD, 30 * DAY)


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_month_shows_the_solver_and_not_the_best_honest_player(db, boards, solver):
    assert [each.user_id for each in play_month(db, boards, SOLVERS[solver]).players] == [CHEAT]


def test_honest_rounds_in_between_hide_nothing(db, boards):
    found = play_month(db, boards, SOLVERS["any 45"], cheats_in=0.4)
    (cheat,) = found.players
    assert (cheat.user_id, cheat.rounds) == (CHEAT, 30)
    assert cheat.style.rare_share > 2 * found.usual["en"].rare_share
    assert review(db, GUILD, 61 * DAY).players == review(db, GUILD + 1, 30 * DAY).players == []


def test_crowded_races_that_leave_the_expert_only_rare_words_list_nobody(db, boards):
    assert play_month(db, boards, CASUAL, crowd=25, race_share=1).players == []


@pytest.mark.parametrize(
    ("cheats_in", "listed"),
    [
        # Too few of all 30 rounds, but a habit in Spanish.
        (["es"] * 3, {"es": (3, 3)}),
        # Too few in any one language, but a habit over all.
        (["es", "de", "fr", "ru"] * 2, dict.fromkeys(["es", "de", "fr", "ru"], (2, 2))),
        (["es", "de", "fr"], {}),
    ],
)
def test_a_habit_counts_in_one_language_or_over_all(db, boards, cheats_in, listed):
    rng = Random(1)
    db.executemany("INSERT INTO members VALUES (?, ?, '')", [(GUILD, 1), (GUILD, CHEAT)])
    for day, language in enumerate([*cheats_in, *["en"] * (30 - len(cheats_in))]):
        report = play(rng, rng.choice(boards), {1: CASUAL, CHEAT: CASUAL}, race=False)
        record(db, day, GUILD, day * DAY, replace(report, language=language))
    db.execute("UPDATE results SET signs = (user_id = ? AND language != 'en')", (CHEAT,))
    found = review(db, GUILD, 30 * DAY)
    assert {each.language: (each.unusual_rounds, each.rounds) for each in found.players} == listed
    assert found.usual.keys() == listed.keys()


def test_boards_full_of_rare_inflections_list_the_solver_and_not_the_expert(db):
    boards = dealt_boards(8, size=5, seed=5, code="pt")
    found = play_month(db, boards, SOLVERS["any 45"], race_share=0)
    assert [each.user_id for each in found.players] == [CHEAT]
