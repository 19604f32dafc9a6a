"""Word searches beside word-search-generator, which needs Python 3.12 or later.

    uv run --isolated --python 3.13 --with word-search-generator benchmarks/wordsearch.py [LIST...]

Both hide the same words in all eight directions, and our validator judges both on rules 1 to 4.
Times are CPU time; ours include that validation. Exits 1 if a target is missed.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable
from math import isqrt
from pathlib import Path
from statistics import median
from typing import NamedTuple

from word_search_generator import WordSearch

from cogs.features.wordsearch.jobs import make_puzzle, unwanted_words
from core.wordsearch.grid import Difficulty, Grid
from core.wordsearch.lists.word_list import parse_list
from core.wordsearch.puzzle import PuzzleRequest
from core.wordsearch.validating.validator import Rule, validate
from data.bundled.themes import theme_names, theme_words

LISTS = Path(__file__).parent / "lists"
REFERENCE = LISTS / "computing-57.txt"


class Peer(WordSearch):
    # Its own limits would drop words from the longest list.
    MAX_PUZZLE_WORDS = 200
    MAX_PUZZLE_SIZE = 60


class Run(NamedTuple):
    side: int
    seconds: float
    complete: bool
    valid: bool
    clean: bool


def ours(words: list[str], size: str, seed: int) -> Grid:
    request = PuzzleRequest(words=",".join(words), size=size, difficulty=Difficulty.HARD, seed=seed)
    return make_puzzle(request).grid


def peers(words: list[str], size: str, seed: int) -> Grid:
    random.seed(seed)
    return tuple(map(tuple, Peer(",".join(words), level=3, size=int(size), validators=[]).puzzle))


def measure(
    make: Callable[[list[str], str, int], Grid], words: list[str], size: object, seed: int
) -> Run:
    start = time.process_time()
    grid = make(words, str(size), seed)
    seconds = time.process_time() - start
    report = validate(grid, words, difficulty=Difficulty.HARD, rude=unwanted_words())
    broken = {verdict.rule for verdict in report.verdicts if verdict.problems}
    complete = all(report.runs.values())
    return Run(len(grid), seconds, complete, broken <= {Rule.CLEAN}, Rule.CLEAN not in broken)


def peer_sides(words: list[str], seeds: range) -> tuple[int, int]:
    """The least sides at which the peer places every word: on any seed, and on every seed."""
    smallest = 0
    for side in range(max(5, *map(len, words), isqrt(len("".join(words)))), 61):
        if not smallest and any(measure(peers, words, side, seed).complete for seed in seeds):
            smallest = side
        if smallest and all(measure(peers, words, side, seed).complete for seed in seeds):
            return smallest, side
    sys.exit("The peer drops words from this list at every size.")


def compare(path: Path, seeds: range) -> bool:
    words = [word.letters for word in parse_list(path.read_text(encoding="utf-8")).words]
    many = range(5 * len(seeds))
    smallest, side = peer_sides(words, many)
    tight = [measure(ours, words, "tightest", seed) for seed in seeds]
    sides = sorted(run.side for run in tight)
    print(f"\n{path.name}: {len(words)} words, {len(seeds)} seeds")
    print(f"  smallest side  peer {smallest}; ours {' '.join(map(str, sides))}")
    print(
        f"  tightest       median {median(run.seconds for run in tight):.2f} s, "
        f"slowest {max(run.seconds for run in tight):.2f} s, {sum(r.valid for r in tight)} valid"
    )
    pairs = [[measure(make, words, side, seed) for make in (peers, ours)] for seed in many]
    times = []
    for name, runs in zip(("peer", "ours"), zip(*pairs, strict=True), strict=True):
        times.append(median(run.seconds for run in runs))
        print(
            f"  {name} at {side}×{side}  median {1000 * times[-1]:6.1f} ms; of {len(runs)} grids, "
            f"{sum(run.complete for run in runs)} complete, {sum(run.valid for run in runs)} "
            f"valid, {sum(run.clean for run in runs)} free of rude words"
        )
    print(f"  our time is {times[1] / times[0]:.2f} of the peer's")
    met = times[1] <= times[0] / 2 and all(run.valid and run.clean for run in tight)
    if path == REFERENCE:
        in_time = sum(run.side <= 17 and run.seconds <= 5 for run in tight)
        met = met and in_time >= 0.9 * len(tight) and sides[-1] <= 18
    return met


def random_lists(count: int) -> bool:
    pool = sorted({word for theme in theme_names() for word in theme_words(theme)})
    invalid = rude = 0
    for seed in range(count):
        rng = random.Random(seed)
        words = ",".join(rng.sample(pool, rng.randint(5, 60)))
        difficulty = rng.choice(list(Difficulty))
        puzzle = make_puzzle(PuzzleRequest(words=words, difficulty=difficulty, seed=seed))
        key = {answer.letters: answer.cells for answer in puzzle.answers}
        report = validate(puzzle.grid, key, difficulty=difficulty, key=key, rude=unwanted_words())
        broken = {verdict.rule for verdict in report.verdicts if verdict.problems}
        invalid += bool(broken - {Rule.CLEAN})
        rude += Rule.CLEAN in broken
    print(f"\n{count} random lists of 5 to 60 words: {invalid} invalid, {rude} with a rude word")
    return not invalid and not rude


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lists", nargs="*", type=Path, help="further word lists, in UTF-8")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--random-lists", type=int, default=1000)
    arguments = parser.parse_args()
    bundled = sorted(LISTS.glob("*.txt"), key=lambda path: path.stat().st_size)
    met = [compare(path, range(arguments.seeds)) for path in bundled + arguments.lists]
    met.append(random_lists(arguments.random_lists))
    print("Every target is met." if all(met) else "A target is missed.")
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
