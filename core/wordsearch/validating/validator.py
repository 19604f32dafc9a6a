"""Checks a finished grid by reading it. It shares no logic with the generator."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from core.wordsearch.grid import BLANK, Cell, Difficulty, Direction, Grid, cell_name, column_name
from core.wordsearch.letters import some, split_letters
from core.wordsearch.validating.reading import Reading, Run


class Rule(StrEnum):
    ONCE = "once"
    LINES = "lines"
    SQUARE = "square"
    CORNERS = "corners"
    DIRECTIONS = "directions"
    KEY = "key"
    CLEAN = "clean"

    @property
    def claim(self) -> str:
        return {
            "once": "every word appears exactly once",
            "lines": "every row and column holds a letter of a word",
            "square": "the grid is square",
            "corners": "words cover all four corners",
            "directions": "each of the eight directions is used at least twice",
            "key": "the answer key matches the grid and the difficulty",
            "clean": "no rude word is spelled by accident",
        }[self]


@dataclass(frozen=True)
class RuleCheck:
    rule: Rule
    problems: tuple[str, ...]
    """What breaks the rule, with its words and cells. Empty if it holds."""
    excused: tuple[str, ...] = ()
    """Exceptions that the list itself forces."""


@dataclass(frozen=True)
class Report:
    verdicts: tuple[RuleCheck, ...]
    runs: Mapping[str, Sequence[Run]]
    """Everywhere that each word was read."""

    @property
    def valid(self) -> bool:
        return not any(verdict.problems for verdict in self.verdicts)


def validate(
    grid: Grid,
    words: Collection[str],
    *,
    difficulty: Difficulty | None = None,
    key: Mapping[str, Run] | None = None,
    rude: frozenset[str] = frozenset(),
    message: str = "",
) -> Report:
    """Rules 1 to 4; with `key` and `difficulty` the directions too, and with `rude` the filler."""
    reading = Reading(grid, words)
    runs: dict[str, list[Run]] = {word: [] for word in words}
    inside: dict[Run, list[str]] = {}
    for word, span in reading.sightings:
        # A palindrome is read from both ends, and counts once.
        if span.step > 0 or word != reading.letters(span[::-1]):
            runs[word].append(run := reading.cells(span))
            inside[run] = reading.hosts(span, longer_by=1)
    covered = set().union(*inside)
    verdicts = [
        _once(runs, inside, difficulty or _apparent_difficulty(inside)),
        _lines(grid, covered),
        _square(grid),
        _corners(grid, covered),
    ]
    if key is not None and difficulty is not None:
        if difficulty is Difficulty.HARD and len(runs) >= 16:
            verdicts.append(_directions(key))
        verdicts.append(_key(grid, runs, key, difficulty, message))
    if rude:
        told = set(_leftover(grid, covered)[: len(split_letters(message))] if message else ())
        strays = (span for _, span in reading.others(rude) if not reading.hosts(span))
        accidents = [
            f"a rude word is at {_span(run)}"
            for run in map(reading.cells, strays)
            if not (told.issuperset(run) and run[0].row == run[-1].row)
        ]
        verdicts.append(RuleCheck(Rule.CLEAN, tuple(accidents)))
    return Report(tuple(verdicts), runs)


def _apparent_difficulty(inside: Mapping[Run, list[str]]) -> Difficulty:
    """Hard, if a word that stands alone reads backwards."""
    alone = [run for run, hosts in inside.items() if not hosts and run[::-1] not in inside]
    forwards = all(Direction.of(run) in Difficulty.MEDIUM.directions for run in alone)
    return Difficulty.MEDIUM if forwards else Difficulty.HARD


def _once(
    runs: Mapping[str, list[Run]], inside: Mapping[Run, list[str]], difficulty: Difficulty
) -> RuleCheck:
    problems, excused = [], []
    for word, found in runs.items():
        if not found:
            problems.append(f"{word} is missing")
        elif len(found) > 1:
            alone = [run for run in found if not inside[run]]
            readable = [r for r in found if inside[r] and Direction.of(r) in difficulty.directions]
            if len(alone) > 1 or (alone and readable and alone[0][::-1] not in inside):
                places = some(_span(run) for run in found)
                problems.append(f"{word} appears {len(found):,} times: {places}")
            else:
                hosts = some(sorted({host for run in found for host in inside[run]}))
                excused.append(
                    f"{word} appears {len(found)} times, because it is spelled inside {hosts}"
                )
    return RuleCheck(Rule.ONCE, tuple(problems), tuple(excused))


def _lines(grid: Grid, covered: Collection[Cell]) -> RuleCheck:
    rows = sorted(set(range(len(grid))) - {cell.row for cell in covered})
    columns = sorted(set(range(len(grid[0]))) - {cell.column for cell in covered})
    bare = {"row": [str(row + 1) for row in rows], "column": list(map(column_name, columns))}
    problems = [f"no word is in {kind} {some(names)}" for kind, names in bare.items() if names]
    return RuleCheck(Rule.LINES, tuple(problems))


def _square(grid: Grid) -> RuleCheck:
    width, height = len(grid[0]), len(grid)
    return RuleCheck(Rule.SQUARE, () if width == height else (f"it is {width}×{height}",))


def _corners(grid: Grid, covered: Collection[Cell]) -> RuleCheck:
    corners = {Cell(r, c) for r in (0, len(grid) - 1) for c in (0, len(grid[0]) - 1)}
    bare = [cell_name(cell) for cell in sorted(corners) if cell not in covered]
    return RuleCheck(Rule.CORNERS, (f"no word covers {some(bare)}",) if bare else ())


def _directions(key: Mapping[str, Run]) -> RuleCheck:
    uses = Counter(Direction.of(run) for run in key.values())
    rare = [str(direction) for direction in Direction if uses[direction] < 2]
    return RuleCheck(Rule.DIRECTIONS, (f"fewer than two words read {some(rare)}",) if rare else ())


def _key(
    grid: Grid,
    runs: Mapping[str, list[Run]],
    key: Mapping[str, Run],
    difficulty: Difficulty,
    message: str,
) -> RuleCheck:
    problems, excused = [], []
    word_at = {run: word for word, run in key.items()}
    for word in runs:
        run = key.get(word, ())
        if not run or "".join(grid[r][c] for r, c in run) != word or not (
            run in runs[word] or run[::-1] in runs[word]
        ):  # fmt: skip
            problems.append(f"{word} is not where the key says")
        elif Direction.of(run) not in difficulty.directions:
            if twin := word_at.get(run[::-1]):
                excused.append(f"{word} is {twin} backwards, so they share their cells")
            else:
                problems.append(f"{word} reads {Direction.of(run)} at {_span(run)}")
    leftover = _leftover(grid, {cell for run in key.values() for cell in run}) if message else []
    if not "".join(grid[r][c] for r, c in leftover).startswith(message):
        problems.append("the unused letters do not spell the message")
    return RuleCheck(Rule.KEY, tuple(problems), tuple(excused))


def _leftover(grid: Grid, covered: Collection[Cell]) -> list[Cell]:
    return [
        Cell(row, column)
        for row, letters in enumerate(grid)
        for column, letter in enumerate(letters)
        if letter != BLANK and (row, column) not in covered
    ]


def _span(run: Run) -> str:
    return f"{cell_name(run[0])}–{cell_name(run[-1])}"
