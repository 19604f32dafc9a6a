"""A word search played against the clock: the first to say where a word starts takes it."""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from math import ceil

from core.errors import RefusalError
from core.languages.language import Language
from core.moves import Action, Entry, MoveKind, Outcome, Turn, Verdict
from core.phrases import Phrase, phrase
from core.play import Play, winners
from core.standings.report import Ladder, PlayerReport, RoundReport
from core.wordsearch.grid import Cell, Difficulty, Direction, Grid
from core.wordsearch.letters import small_letters, split_letters
from core.wordsearch.playing.claims import Claim, ClaimReader
from core.wordsearch.puzzle import Answer, Puzzle

MODE = "wordsearch"
POINTS = {Difficulty.EASY: 1, Difficulty.MEDIUM: 2, Difficulty.HARD: 3}
SECONDS_A_WORD = 25
LEAST_MINUTES, MOST_MINUTES = 3, 30
RANKED_WORDS = 8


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


def _shows(cell: str, letter: str) -> bool:
    return letter in (cell, cell.upper()) or cell in (
        letter.lower(),
        small_letters(letter, turkish=True),
    )


class Hunt(Play):
    """A puzzle being solved. Its moves name each word by its grid letters."""

    wrong = (Outcome.WRONG_CELL,)

    def __init__(
        self,
        puzzle: Puzzle,
        language: Language,
        starts_at: float,
        seconds: int,
        hears_chat: bool = True,
    ) -> None:
        super().__init__(starts_at, seconds)
        self.puzzle = puzzle
        self.hears_chat = hears_chat
        self.answers = {answer.letters: answer for answer in puzzle.answers}
        self._reader = ClaimReader(puzzle, language)
        self._time_up = starts_at + seconds

    @property
    def may_be_ranked(self) -> bool:
        """A member's own list may be known, and a tiny grid is solved at a glance."""
        return bool(self.puzzle.theme) and len(self.answers) >= RANKED_WORDS

    @property
    def complete(self) -> bool:
        return len(self.finders) == len(self.puzzle.answers)

    @property
    def deadline(self) -> float:
        if not self.complete:
            return self._time_up
        return max(move.at for move in self.moves if move.kind is MoveKind.WORD)

    @property
    def left(self) -> list[Answer]:
        return [answer for answer in self.puzzle.answers if answer.letters not in self.finders]

    @property
    def found_cells(self) -> set[Cell]:
        found = (answer for answer in self.puzzle.answers if answer.letters in self.finders)
        return {cell for answer in found for cell in answer.cells}

    def face_value(self, word: str = "") -> int:
        return POINTS[self.puzzle.difficulty]

    def rule_on(self, entry: Entry) -> Turn:
        verdicts = self.judge(entry.player, self._reader.read(entry.text), entry.at)
        if entry.action is not Action.CHAT:
            if entry.text and not verdicts:
                # Translators: translate WORD too. {cell} is B3.
                raise RefusalError(
                    "That is not on the list. Give a word and its first cell, like `WORD {cell}`.",
                    cell=self.puzzle.labels.example,
                )
            return self.turn(entry, verdicts)
        # A sentence that merely holds a listed word, or a cell, is conversation.
        claims = [verdict for verdict in verdicts if verdict.word and verdict.cell]
        if not claims and self._reader.is_attempt(entry.text):
            claims = verdicts
        turn = self.turn(entry, claims)
        reasons = (self._reason(entry.name, verdict) for verdict in claims)
        return replace(turn, notice=turn.notice or next(filter(None, reasons), None))

    def _reason(self, name: str, verdict: Verdict) -> Phrase | None:
        """Why chat did not score. Of what was typed it repeats only a listed word and a cell."""
        word = self.answers[verdict.word].listed if verdict.word else ""
        facts = {"name": name, "word": word, "cell": verdict.cell or self.puzzle.labels.example}
        return {
            Outcome.TAKEN: phrase("🔁 {name}: **{word}** is already found.", **facts),
            Outcome.WRONG_CELL: phrase("❌ {name}: **{word}** doesn't start at {cell}.", **facts),
            Outcome.NO_CELL: phrase(
                "{name}: add the first cell of **{word}**, like {cell}.", **facts
            ),
            Outcome.NOT_A_WORD: phrase("❌ {name}: that word is not on the list.", **facts),
        }.get(verdict.outcome)

    def judge(self, player: int, claims: Iterable[Claim], at: float) -> list[Verdict]:
        """Changes nothing. A word gets one try a message, or listing every cell would find it."""
        finders = dict(self.finders)
        tried: set[str] = set()
        budget = self.guess_budget(player, at)
        verdicts = []
        for claim in dict.fromkeys(claims):
            word = claim.answer.letters if claim.answer else ""
            if not word:
                outcome = Outcome.NOT_A_WORD
            elif word in finders:
                outcome = Outcome.TAKEN
            elif self.ended_at is not None or at > self._time_up:
                outcome = Outcome.LATE
            elif claim.cell is None:
                outcome = Outcome.NO_CELL
            elif word in tried:
                outcome = Outcome.SECOND_TRY
            elif budget.spent:
                outcome = Outcome.UNCHECKED
            elif self._starts_at(word, claim.cell):
                outcome, finders[word] = Outcome.SCORED, player
            else:
                outcome = Outcome.WRONG_CELL
                tried.add(word)
            cell = self.puzzle.labels.cell(claim.cell) if claim.cell else ""
            verdicts.append(Verdict(word, outcome, self.face_value(), finders.get(word), cell))
            budget.count(verdicts[-1])
        return verdicts

    def report(self, ladder: Ladder | None) -> RoundReport:
        scores = self.scores(self.deadline)
        winning = winners(scores)
        players = tuple(
            PlayerReport(each.player, each.points, each.player in winning, len(each.words), 0)
            for each in scores
        )
        side, language = max(self.puzzle.size), self.puzzle.language
        return RoundReport(ladder, MODE, side, self.seconds or 0, 0, players, language=language)

    def _starts_at(self, word: str, cell: Cell) -> bool:
        """Reads the grid, not the key: a palindrome has two starts, and so has a forced repeat."""
        grid, (width, height) = self.puzzle.grid, self.puzzle.size
        letters = split_letters(word)
        for down, right in (direction.value for direction in Direction):
            run = [(cell.row + down * i, cell.column + right * i) for i in range(len(letters))]
            if all(
                0 <= row < height and 0 <= column < width and _shows(grid[row][column], a)
                for (row, column), a in zip(run, letters, strict=True)
            ):
                return True
        return False
