"""Checks a finished grid by reading it. It shares no logic with the generator."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from core.phrases import Phrase, phrase, phrase_count
from core.wordsearch.grid import BLANK, Cell, Difficulty, Direction, Grid, unused_cells
from core.wordsearch.labels import Labels
from core.wordsearch.letters import is_right_to_left, some, split_letters
from core.wordsearch.offensive import RudeWords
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
    def claim(self) -> Phrase:
        return {
            # Translators: This and the six after it follow "Rule 1: ", so they begin in lower case.
            "once": phrase("every word appears exactly once"),
            "lines": phrase("every row and column holds a letter of a word"),
            "square": phrase("the grid is square"),
            "corners": phrase("words cover all four corners"),
            "directions": phrase("each of the eight directions is used at least twice"),
            "key": phrase("the answer key matches the grid and the difficulty"),
            "clean": phrase("no rude word is spelled by accident"),
        }[self]


@dataclass(frozen=True)
class RuleCheck:
    rule: Rule
    problems: Sequence[Phrase]
    """What breaks the rule, with its words and cells. Empty if it holds."""
    excused: Sequence[Phrase] = ()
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
    rude: RudeWords | None = None,
    message: str = "",
    message_step: int = 1,
) -> Report:
    """Rules 1 to 4; with `key` and `difficulty` the directions too, and with `rude` the filler."""
    reading, labels = Reading(grid, words), Labels.of(grid)
    runs: dict[str, list[Run]] = {word: [] for word in words}
    inside: dict[Run, list[str]] = {}
    for word, span in reading.sightings:
        # A palindrome is read from both ends, and counts once.
        if span.step > 0 or word != reading.letters(span[::-1]):
            runs[word].append(run := reading.cells(span))
            inside[run] = reading.hosts(span, longer_by=1)
    covered = set().union(*inside)
    mirrored = is_right_to_left(words)
    level = difficulty or _apparent_difficulty(inside, mirrored)
    allows = {way for way in Direction if level.allows(way, right_to_left=mirrored)}
    verdicts = [_once(runs, inside, allows, labels), *_frame(grid, covered, labels)]
    unused = unused_cells(grid, covered, right_to_left=mirrored) if message else []
    told = unused[message_step - 1 :: message_step][: len(split_letters(message))]
    if key is not None and difficulty is not None:
        if difficulty is Difficulty.HARD and len(runs) >= 16:
            verdicts.append(_directions(key))
        verdicts.append(
            _key(grid, runs, key, allows, "".join(grid[r][c] for r, c in told) == message)
        )
    if rude:
        strays = (span for span in reading.rude_words(rude) if not reading.hosts(span))
        accidents = [
            phrase("A rude word is at {cells}.", cells=_span(run, labels))
            for run in map(reading.cells, strays)
            if not (set(run).issubset(told) and run[0].row == run[-1].row)
        ]
        verdicts.append(RuleCheck(Rule.CLEAN, accidents))
    return Report(tuple(verdicts), runs)


def _apparent_difficulty(inside: Mapping[Run, list[str]], mirrored: bool) -> Difficulty:
    """Hard, if a word that stands alone reads backwards."""
    alone = [run for run, hosts in inside.items() if not hosts and run[::-1] not in inside]
    forwards = all(
        Difficulty.MEDIUM.allows(Direction.of(run), right_to_left=mirrored) for run in alone
    )
    return Difficulty.MEDIUM if forwards else Difficulty.HARD


def _once(
    runs: Mapping[str, list[Run]],
    inside: Mapping[Run, list[str]],
    allows: set[Direction],
    labels: Labels,
) -> RuleCheck:
    problems, excused = [], []
    for word, found in runs.items():
        alone = [run for run in found if not inside[run]]
        readable = any(inside[run] and Direction.of(run) in allows for run in found)
        if not found:
            problems.append(phrase("{word} is missing.", word=word))
        elif len(alone) > 1 or (alone and readable and alone[0][::-1] not in inside):
            problems.append(
                phrase_count(
                    "{word} appears {count:,} time: {places}.",
                    "{word} appears {count:,} times: {places}.",
                    len(found),
                    word=word,
                    places=some(_span(run, labels) for run in found),
                )
            )
        elif len(found) > 1:
            excused.append(
                # Translators: {hosts} are longer words of the list.
                phrase_count(
                    "{word} appears {count} time, because it is spelled inside {hosts}.",
                    "{word} appears {count} times, because it is spelled inside {hosts}.",
                    len(found),
                    word=word,
                    hosts=some(sorted({host for run in found for host in inside[run]})),
                )
            )
    return RuleCheck(Rule.ONCE, problems, excused)


def _frame(grid: Grid, covered: Collection[Cell], labels: Labels) -> Iterator[RuleCheck]:
    """Rules 2 to 4."""
    height, width = len(grid), len(grid[0])
    lines = []
    if rows := sorted(set(range(height)) - {cell.row for cell in covered}):
        # Translators: {rows} may be one number or several.
        lines.append(phrase("No word is in row {rows}.", rows=some(str(r + 1) for r in rows)))
    if columns := sorted(set(range(width)) - {cell.column for cell in covered}):
        names = some(map(labels.column, columns))
        # Translators: {names} may be one letter or several.
        lines.append(phrase("No word is in column {names}.", names=names))
    yield RuleCheck(Rule.LINES, lines)
    # Translators: "It" is the grid.
    oblong = phrase("It is {width}×{height}.", width=width, height=height)
    yield RuleCheck(Rule.SQUARE, [oblong] if width != height else [])
    corners = sorted({Cell(r, c) for r in (0, height - 1) for c in (0, width - 1)})
    bare = [labels.cell(cell) for cell in corners if cell not in covered]
    if _is_shape(grid, covered):
        yield RuleCheck(Rule.CORNERS, [], [phrase("This shape has no corners for words to cover.")])
        return
    problem = phrase("No word covers {cells}.", cells=some(bare))
    yield RuleCheck(Rule.CORNERS, [problem] if bare else [])


def _is_shape(grid: Grid, covered: Collection[Cell]) -> bool:
    """It has filler, so its blank cells are meant, and they are the same on both sides."""
    blanks = [[letter == BLANK for letter in row] for row in grid]
    even = all(row == row[::-1] for row in blanks)
    return (blanks[0][0] or blanks[-1][0]) and even and bool(unused_cells(grid, covered))


def _directions(key: Mapping[str, Run]) -> RuleCheck:
    uses = Counter(Direction.of(run) for run in key.values())
    rare = [direction.label for direction in Direction if uses[direction] < 2]
    # Translators: {directions} is a list such as "left, up-right".
    problem = phrase("Fewer than two words read {directions}.", directions=some(rare))
    return RuleCheck(Rule.DIRECTIONS, [problem] if rare else [])


def _key(
    grid: Grid,
    runs: Mapping[str, list[Run]],
    key: Mapping[str, Run],
    allows: set[Direction],
    has_message: bool,
) -> RuleCheck:
    problems, excused = [], []
    word_at = {run: word for word, run in key.items()}
    for word in runs:
        run = key.get(word, ())
        is_read = run in runs[word] or run[::-1] in runs[word]
        if not is_read or "".join(grid[r][c] for r, c in run) != word:
            problems.append(phrase("{word} is not where the key says.", word=word))
        elif Direction.of(run) in allows:
            continue
        elif twin := word_at.get(run[::-1]):
            excused.append(
                phrase("{word} is {twin} backwards: they share cells.", word=word, twin=twin)
            )
        else:
            problems.append(phrase("{word} reads a way that the difficulty forbids.", word=word))
    if not has_message:
        problems.append(phrase("The unused letters do not spell the message."))
    return RuleCheck(Rule.KEY, problems, excused)


def _span(run: Run, labels: Labels) -> str:
    return f"{labels.cell(run[0])}–{labels.cell(run[-1])}"
