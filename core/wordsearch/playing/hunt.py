"""A word search played against the clock: the first to say where a word starts takes it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from hashlib import sha256
from math import ceil

from core.moves import Move, MoveKind
from core.standings.ranks import shared_ranks
from core.standings.report import Ladder, PlayerReport, RoundReport
from core.wordsearch.grid import Cell, Difficulty, Direction, Grid
from core.wordsearch.letters import split_letters
from core.wordsearch.playing.claims import Claim
from core.wordsearch.puzzle import Answer, Puzzle

MODE = "wordsearch"
POINTS = {Difficulty.EASY: 1, Difficulty.MEDIUM: 2, Difficulty.HARD: 3}
SECONDS_A_WORD = 25
LEAST_MINUTES, MOST_MINUTES = 3, 30


class Outcome(Enum):
    SCORED = auto()
    TAKEN = auto()
    WRONG_CELL = auto()
    NO_CELL = auto()
    NO_WORD = auto()
    SECOND_TRY = auto()
    LATE = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    claim: Claim
    outcome: Outcome
    finder: int | None = None
    """Who has the word, if it is taken."""


@dataclass(frozen=True, slots=True)
class Score:
    rank: int
    player: int
    points: int
    words: int


def seconds_for(puzzle: Puzzle) -> int:
    minutes = ceil(len(puzzle.answers) * SECONDS_A_WORD / 60)
    return 60 * max(LEAST_MINUTES, min(minutes, MOST_MINUTES))


def fingerprint(grid: Grid) -> str:
    """The same for a grid that is turned, mirrored or in another case."""
    views = []
    for rows in (grid, tuple(zip(*grid, strict=True))):
        for flipped in (rows, rows[::-1]):
            for step in (1, -1):
                views += ["/".join("".join(row[::step]) for row in flipped).upper()]
    return sha256(min(views).encode()).hexdigest()


class Hunt:
    def __init__(self, puzzle: Puzzle, starts_at: float, seconds: int) -> None:
        self.puzzle = puzzle
        self.seconds = seconds
        self.moves: list[Move] = []
        self.finders: dict[str, int] = {}
        """Who found each word, by its letters, in the order of finding."""
        self.ended = False
        self._time_up = starts_at + seconds

    @property
    def complete(self) -> bool:
        return len(self.finders) == len(self.puzzle.answers)

    @property
    def deadline(self) -> float:
        return max(move.at for move in self.moves) if self.complete else self._time_up

    @property
    def left(self) -> list[Answer]:
        return [answer for answer in self.puzzle.answers if answer.letters not in self.finders]

    @property
    def found_cells(self) -> set[Cell]:
        found = (answer for answer in self.puzzle.answers if answer.letters in self.finders)
        return {cell for answer in found for cell in answer.cells}

    @property
    def points_a_word(self) -> int:
        return POINTS[self.puzzle.difficulty]

    def apply(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.moves.append(move)
            self.finders.setdefault(move.word, move.player)

    def judge(
        self, player: int, claims: Iterable[Claim], at: float, staged: Sequence[Move] = ()
    ) -> list[Verdict]:
        """Changes nothing. A word gets one try a message, or listing every cell would find it."""
        finders = {move.word: move.player for move in staged} | self.finders
        tried: set[str] = set()
        verdicts = []
        for claim in dict.fromkeys(claims):
            word = claim.answer.letters if claim.answer else ""
            if not word:
                outcome = Outcome.NO_WORD
            elif word in finders:
                outcome = Outcome.TAKEN
            elif self.ended or at > self._time_up:
                outcome = Outcome.LATE
            elif claim.cell is None:
                outcome = Outcome.NO_CELL
            elif word in tried:
                outcome = Outcome.SECOND_TRY
            elif self._starts_at(word, claim.cell):
                outcome, finders[word] = Outcome.SCORED, player
            else:
                outcome = Outcome.WRONG_CELL
                tried.add(word)
            verdicts.append(Verdict(claim, outcome, finders.get(word)))
        return verdicts

    def scores(self) -> list[Score]:
        """Best first. Among equals, whoever scored first."""
        counts = Counter(self.finders.values()).most_common()
        ranks = shared_ranks([words for _, words in counts])
        return [
            Score(rank, player, words * self.points_a_word, words)
            for rank, (player, words) in zip(ranks, counts, strict=True)
        ]

    def report(self, ladder: Ladder | None) -> RoundReport:
        """A win takes a rival."""
        scores = self.scores()
        players = tuple(
            PlayerReport(
                each.player, each.points, len(scores) > 1 and each.rank == 1, each.words, 0
            )
            for each in scores
        )
        return RoundReport(ladder, MODE, max(self.puzzle.size), self.seconds, 0, players)

    def _starts_at(self, word: str, cell: Cell) -> bool:
        """Reads the grid, not the key: a palindrome has two starts, and so has a forced repeat."""
        grid, (width, height) = self.puzzle.grid, self.puzzle.size
        letters = split_letters(word)
        for down, right in (direction.value for direction in Direction):
            run = [(cell.row + down * i, cell.column + right * i) for i in range(len(letters))]
            if all(
                0 <= row < height and 0 <= column < width and grid[row][column] in (a, a.lower())
                for (row, column), a in zip(run, letters, strict=True)
            ):
                return True
        return False


def moves_of(player: int, verdicts: Iterable[Verdict], at: float) -> list[Move]:
    return [
        Move(player, MoveKind.WORD, verdict.claim.answer.letters, at)
        for verdict in verdicts
        if verdict.claim.answer and verdict.outcome is Outcome.SCORED
    ]
