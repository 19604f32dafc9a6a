"""Word searches beside word-search-generator, which needs Python 3.12 or later.

    uv run --isolated --python 3.13 --with word-search-generator benchmarks/wordsearch.py [LIST...]

Both hide the same words in all eight directions, and our validator judges both on rules 1 to 4.
Times are CPU time; ours include that validation. Exits 1 if a target is missed.
"""

import argparse
import random
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from math import isqrt
from pathlib import Path
from statistics import median
from typing import NamedTuple

from word_search_generator import WordSearch

from cogs.features.wordsearch.jobs import make_puzzle, make_puzzles, puzzle_language, puzzle_pdf
from core.wordsearch.grid import Difficulty, Grid, straight_lines
from core.wordsearch.lists.word_list import parse_list
from core.wordsearch.puzzle import PuzzleRequest
from core.wordsearch.validating.validator import Rule, validate
from data.bundled import languages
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
    report = validate(grid, words, difficulty=Difficulty.HARD, rude=puzzle_language().rude)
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
    words = [
        word.letters
        for word in parse_list(path.read_text(encoding="utf-8"), puzzle_language()).words
    ]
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
        met = met and median(run.seconds for run in tight) < 1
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
        report = validate(
            puzzle.grid, key, difficulty=difficulty, key=key, rude=puzzle_language().rude
        )
        broken = {verdict.rule for verdict in report.verdicts if verdict.problems}
        invalid += bool(broken - {Rule.CLEAN})
        rude += Rule.CLEAN in broken
    print(f"\n{count} random lists of 5 to 60 words: {invalid} invalid, {rude} with a rude word")
    return not invalid and not rude


def worksheets(copies: int) -> bool:
    """Each makes that many grids of one list, and prints them and their keys."""
    words = (LISTS / "space-25.txt").read_text(encoding="utf-8")
    letters = [word.letters for word in parse_list(words, puzzle_language()).words]
    # Both have their libraries loaded before they are timed.
    puzzle_pdf([make_puzzle(PuzzleRequest())])
    start = time.process_time()
    puzzles = make_puzzles(PuzzleRequest(words=words, difficulty=Difficulty.HARD, copies=copies))
    size = sum(len(puzzle_pdf(puzzles, key=key)) for key in (False, True))
    own, start = time.process_time() - start, time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        for copy in range(copies):
            sheet = Peer(",".join(letters), level=3, size=puzzles[0].size.width, validators=[])
            sheet.save(Path(folder, f"{copy}.pdf"), solution=True)
    peer = time.process_time() - start
    print(
        f"\n{copies} copies of 25 words, with keys: ours {own:.2f} s and {size // 1024} kB, "
        f"peer {peer:.2f} s, so {peer / own:.1f} times its speed"
    )
    return own < 2 and peer >= 3 * own


def giveaways(difficulty: Difficulty) -> bool:
    """Over every theme: words along the border, and messages with five letters side by side."""
    message, along, words, readable = "WELLDONEEVERYBODY", 0, 0, 0
    for seed, theme in enumerate(theme_names()):
        request = PuzzleRequest(theme=theme, difficulty=difficulty, seed=seed)
        puzzle = make_puzzle(request)
        edges = ({0}, {len(puzzle.grid) - 1})
        words += len(puzzle.answers)
        for answer in puzzle.answers:
            along += any(set(line) in edges for line in zip(*answer.cells, strict=True))
        text = "".join(make_puzzle(replace(request, message=message)).rows)
        readable += any(message[at : at + 5] in text for at in range(len(message) - 4))
    themes = len(theme_names())
    print(
        f"{difficulty}: {along / words:.0%} of words along the border; "
        f"{readable} of {themes} messages readable unsolved"
    )
    return along < 0.2 * words and readable <= themes / 20


def in_each_language(seeds: int) -> bool:
    """Thousands of inflected rude words must not slow a puzzle, nor get into one."""
    print(f"\nA theme in each language: the first puzzle, then the median of {seeds}")
    medians, rude = [], 0
    for code in languages.codes():
        times, language = [], languages.load(code)
        for seed in range(seeds):
            start = time.process_time()
            puzzle = make_puzzle(PuzzleRequest(language=code, seed=seed, drop_accents=seed % 2 > 0))
            times.append(1000 * (time.process_time() - start))
            used = {cell for answer in puzzle.answers for cell in answer.cells}
            filler = tuple(
                tuple(" " if (r, c) in used else language.fold(x) for c, x in enumerate(row))
                for r, row in enumerate(puzzle.grid)
            )
            lines = " ".join(straight_lines(filler))
            lines += f" {lines[::-1]}"
            rude += any(word in lines for word in language.lexicon.rude | language.lexicon.slurs)
        medians.append(median(times))
        print(f"  {code}  {times[0]:3.0f} ms  {medians[-1]:4.1f} ms")
    print(f"  {rude} with a rude word in the filler")
    return not rude and max(medians) <= 2 * medians[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lists", nargs="*", type=Path, help="further word lists, in UTF-8")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--random-lists", type=int, default=1000)
    arguments = parser.parse_args()
    bundled = sorted(LISTS.glob("*.txt"), key=lambda path: path.stat().st_size)
    met = [compare(path, range(arguments.seeds)) for path in bundled + arguments.lists]
    met += [worksheets(30), giveaways(Difficulty.MEDIUM), giveaways(Difficulty.HARD)]
    met += [random_lists(arguments.random_lists), in_each_language(10 * arguments.seeds)]
    print("Every target is met." if all(met) else "A target is missed.")
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
