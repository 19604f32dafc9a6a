"""How well ratings order simulated players, beside openskill's models, and what the review finds.

uv run python -m benchmarks.fair_play
"""

import math
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import combinations
from random import Random
from statistics import mean
from typing import Any

from openskill.models import BradleyTerryFull, PlackettLuce

from core.standings.ratings import Rating, rate
from data.bundled import languages
from data.storage.migrations import migrate
from data.storage.standings.review import review
from data.storage.standings.rounds import record
from tests.simulated_players import CASUAL, EXPERT, KEEN, SOLVERS, dealt_boards, play, playable

Rate = Callable[[Sequence[Rating], Sequence[int]], list[Rating]]
CLUBS, MONTHS = 200, 30


def peer(model: Any) -> Rate:
    def rated(before: Sequence[Rating], points: Sequence[int]) -> list[Rating]:
        teams = [[model.rating(old.mu, old.sigma)] for old in before]
        return [Rating(new.mu, new.sigma) for (new,) in model.rate(teams, scores=list(points))]

    return rated


def inverted(rated: Rate, rng: Random) -> bool:
    """Whether a lower score gains more than a higher one, in a round among newcomers."""
    points = [rng.randint(1, 12) for _ in range(rng.randint(3, 12))]
    after = sorted(
        zip(points, rated([Rating()] * len(points), points), strict=True), key=lambda x: x[0]
    )
    return any(low.shown > high.shown for (_, low), (_, high) in combinations(after, 2))


def true_order(rated: Rate, rng: Random) -> float:
    """The share of pairs that 60 rounds put in their true order, in a club of twelve."""
    skills, ratings = [rng.gauss(0, 1) for _ in range(12)], [Rating()] * 12
    for _ in range(60):
        seats = rng.sample(range(12), rng.randint(3, 12))
        points = [round(10 * math.exp((skills[each] + rng.gauss(0, 0.8)) / 2)) for each in seats]
        for seat, new in zip(seats, rated([ratings[each] for each in seats], points), strict=True):
            ratings[seat] = new
    pairs = combinations(range(12), 2)
    return mean((skills[a] > skills[b]) == (ratings[a].mu > ratings[b].mu) for a, b in pairs)


def farmed(rated: Rate, *, fresh: bool) -> int:
    farmer = victim = Rating()
    for _ in range(100):
        farmer, victim = rated([farmer, Rating() if fresh else victim], [2, 1])
    return farmer.shown


def listed_after_a_month(rng: Random, boards: Sequence[Any], solver: Any) -> set[int]:
    """Player 0 uses the solver, and player 1 is the best honest one."""
    crowd, race_share = rng.choice([3, 6, 12, 28]), rng.random()
    people = {n: KEEN if n % 3 == 0 else CASUAL for n in range(2, crowd + 2)}
    people |= {0: solver, 1: EXPERT}
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        migrate(db)
        db.executemany("INSERT INTO members VALUES (1, ?, '')", [(each,) for each in people])
        for day in range(20):
            report = play(rng, rng.choice(boards), people, race=rng.random() < race_share)
            record(db, day, 1, day * 86_400, report)
        return {each.user_id for each in review(db, 1, 30 * 86_400).players}


def main() -> None:
    print(f"{'Rating model':<28}inverted  true order  100 wins: one account, fresh ones")
    for name, rated in {
        "Tumbleword": rate,
        "openskill PlackettLuce": peer(PlackettLuce()),
        "openskill BradleyTerryFull": peer(BradleyTerryFull()),
    }.items():
        inversions = mean(inverted(rated, Random(seed)) for seed in range(CLUBS))
        order = mean(true_order(rated, Random(seed)) for seed in range(CLUBS))
        farms = farmed(rated, fresh=False), farmed(rated, fresh=True)
        print(f"{name:<28}{inversions:8.0%}{order:12.1%}{farms[0]:23}{farms[1]:12}")
    print(f"\nOf {MONTHS} months, those that list: the solver  anyone honest")
    boards = dealt_boards(40, 4, seed=77) + dealt_boards(10, 5, seed=77)
    trials = [(name, boards, solver) for name, solver in SOLVERS.items()]
    for code in languages.codes()[1:]:
        boards = dealt_boards(40, 4, 77, code) + dealt_boards(10, 5, 77, code)
        rich = [board for board in boards if len(playable(board)) >= 45]
        trials.append((f"any 45, in {languages.load(code).name}", rich, SOLVERS["any 45"]))
    for seed, (name, boards, solver) in enumerate(trials):
        rng = Random(seed)
        months = [listed_after_a_month(rng, boards, solver) for _ in range(MONTHS)]
        found, wronged = sum(0 in each for each in months), sum(any(each) for each in months)
        print(f"{name:<31}{found:10}{wronged:15}")


if __name__ == "__main__":
    main()
