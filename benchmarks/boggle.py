"""The solver beside pyggle, and the dealer, the computer, hints and definitions.

    uv run --with pyggle==1.2.0 python benchmarks/boggle.py

Both solvers get the same words and boards, their tries are built beforehand, and their answers
must agree. Each has its best of five passes. Times are CPU time, except the cold start.
Exits 1 if a target is missed.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from statistics import mean, median, quantiles

import pyggle

from core.boggle import computer
from core.boggle.board import Board
from core.boggle.computer import Level
from core.boggle.deal import DealRequest, deal
from core.boggle.hints import next_hint
from core.boggle.round import Round, Rules
from core.boggle.sizes import SIZES, Density
from core.boggle.solver import solve
from core.languages.trie import words_of
from data.bundled import glosses, languages

NAMES = ["Zara", "Priya", "Mohammed", "Jacqueline", "Xavier", "Jojo", "Krzysztof", "Yuki", "Olivia"]
SHARES = {Level.EASY: 0.10, Level.MEDIUM: 0.25, Level.HARD: 0.50}
TUMBLEWORD = [sys.executable, "-c", "from bot.cli import main; main()"]
missed: list[str] = []


def report(name: str, figures: str, target: str, met: bool) -> None:
    print(f"{name:26}{figures:52}{target:24}{'pass' if met else 'MISS'}", flush=True)
    if not met:
        missed.append(name)


def milliseconds(work: Callable[..., object], cases: Iterable[object]) -> list[float]:
    times = []
    for case in cases:
        started = time.process_time()
        work(case)
        times.append((time.process_time() - started) * 1000)
    return times


def report_times(name: str, times: list[float], p95: float, p50: float | None = None) -> None:
    middle, high = median(times), quantiles(times, n=20)[-1]
    target = f"p95 < {p95}" + (f", median < {p50}" if p50 else "")
    met = high < p95 and middle < (p50 or p95)
    report(name, f"median {middle:.1f} ms, p95 {high:.1f} ms", target, met)


def solvers(rng: Random) -> None:
    trie = languages.load().lexicon.words
    peer = pyggle.Boggle(
        [["a"]],
        [word.lower() for word in dict(words_of(languages.load().lexicon.words)) if len(word) > 2],
    )

    def theirs(board: Board) -> Iterable[str]:
        peer.board = [[tile.lower() for tile in row] for row in board.rows]
        return peer.solve()

    for side in SIZES:
        dealt = (deal(DealRequest(side), languages.load(), rng).board for _ in range(100))
        # pyggle has no two-letter tiles.
        boards = [Board(tuple(tile[0] for tile in board.tiles), side) for board in dealt]
        agree = all(
            set(map(str.upper, theirs(board))) == solve(board, trie, 3).words.keys()
            for board in boards
        )
        passes = [
            [
                mean(milliseconds(solver, boards))
                for solver in (partial(solve, trie=trie, min_length=3), theirs)
            ]
            for _ in range(5)
        ]
        ours, other = map(min, zip(*passes, strict=True))
        figures = (
            f"{ours:.2f} ms, pyggle {other:.2f} ms: {other / ours:.1f}× on {len(boards)} boards"
        )
        report(f"solve {side}×{side}", figures, "4×, same words", agree and other >= 4 * ours)
        through_the_command(boards, other)


def through_the_command(boards: list[Board], peer_milliseconds: float) -> None:
    """Reading and printing count against us and not against pyggle. The start is left out."""

    def milliseconds_for(repeats: int) -> float:
        before = sum(os.times()[2:4])
        typed = "".join(f"{board}\n" for board in boards * repeats)
        arguments = [*TUMBLEWORD, "solve", "-", "--json", "--min-length", "3"]
        subprocess.run(arguments, input=typed.encode(), check=True, stdout=subprocess.DEVNULL)
        return (sum(os.times()[2:4]) - before) * 1000

    start, whole = (min(milliseconds_for(repeats) for _ in range(3)) for repeats in (0, 20))
    ours = (whole - start) / (20 * len(boards))
    figures = f"{ours:.2f} ms a board: {peer_milliseconds / ours:.1f}× pyggle in process"
    report("  solve - --json", figures, "3×", peer_milliseconds >= 3 * ours)


def dealer(rng: Random) -> None:
    def dealing(order: DealRequest) -> None:
        deal(order, languages.load(), rng)

    for side, p50 in {4: 25, 5: None, 6: 150}.items():
        for density in Density:
            times = milliseconds(dealing, [DealRequest(side, density)] * 200)
            p95 = 1000 if density is Density.RICH else 200
            name = f"deal {side}×{side} {density}"
            report_times(name, times, p95, p50 if density is Density.NORMAL else None)
        orders = [DealRequest(side, hide=name) for name in NAMES * 10]
        report_times(f"deal {side}×{side} hide", milliseconds(dealing, orders), 1000)


def opponents(rng: Random) -> None:
    for side, size in SIZES.items():
        deals = [deal(DealRequest(side), languages.load(), rng) for _ in range(1000)]
        for level, wanted in SHARES.items():
            share = mean(
                sum(
                    size.points(move.word)
                    for move in computer.plan(each, languages.load(), level, n, 0, size.seconds)
                )
                / sum(map(size.points, each.common))
                for n, each in enumerate(deals)
            )
            figures = f"{share:.1%} of the common points on 1,000 boards"
            met = abs(share - wanted) < 0.02
            report(f"computer {side}×{side} {level}", figures, f"{wanted:.0%} ± 2", met)
        rounds = [Round(each, languages.load(), Rules(), 0) for each in deals[:200]]
        times = milliseconds(
            lambda round_: glosses.define(next_hint(round_, 1, 1).word, "en"), rounds
        )
        report_times(f"hint {side}×{side}", times, 200)


def cold_start() -> None:
    command = [*TUMBLEWORD, "solve", "PERS/LATG/SINE/TERS"]
    peer = [sys.executable, "-c", "import pyggle; pyggle.Boggle('pers latg sine ters').solve()"]

    def seconds(arguments: list[str]) -> float:
        started = time.perf_counter()
        subprocess.run(arguments, check=True, capture_output=True)
        return time.perf_counter() - started

    ours, other = (median(seconds(each) for _ in range(5)) for each in (command, peer))
    figures = f"{ours:.2f} s, pyggle with its own list {other:.2f} s"
    report("solve, cold process", figures, "< 0.5 s", ours < 0.5)


if __name__ == "__main__":
    dice = Random(2027)
    solvers(dice)
    dealer(dice)
    opponents(dice)
    sample = dice.sample(sorted(dict(words_of(languages.load().lexicon.words))), 500)
    report_times("define", milliseconds(partial(glosses.define, language="en"), sample), 200)
    cold_start()
    sys.exit(bool(missed))
