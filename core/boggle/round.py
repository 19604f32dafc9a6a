"""A round: a deal, its rules and the moves so far. Every way to play shares it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from core.boggle import computer
from core.boggle.computer import Level
from core.boggle.deal import Deal
from core.boggle.guesses import words_in
from core.boggle.modes import MODES
from core.boggle.sizes import size_of
from core.errors import RefusalError
from core.moves import COMPUTER, Move, MoveKind
from core.tiers import Tier

WORDS_A_MESSAGE = 100
# A player has one minute's allowance at the start, and what goes unused is kept.
WORDS_A_MINUTE = 60
ABANDONED_SECONDS = 600
TARGET_SHARE = 0.75


@dataclass(frozen=True, slots=True)
class Rules:
    mode: str = "race"
    # None is untimed.
    seconds: int | None = 180
    computer: Level | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        together = MODES[self.mode].together
        if self.seconds is None and not together:
            raise RefusalError(
                "Only co-op can be untimed. Choose the mode coop, or keep the clock."
            )
        if self.computer and together:
            raise RefusalError(
                "Co-op has no opponent. Choose another mode, or leave the computer out."
            )


class Outcome(Enum):
    SCORED = auto()
    TOO_SHORT = auto()
    NOT_A_WORD = auto()
    NOT_ON_BOARD = auto()
    REPEATED = auto()
    TAKEN = auto()
    TOO_FAST = auto()
    LATE = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    word: str
    outcome: Outcome
    # At face value, which tells nothing of other players' words.
    points: int = 0
    taken_by: int | None = None


class Round:
    def __init__(self, deal: Deal, rules: Rules, starts_at: float) -> None:
        self.deal = deal
        self.rules = rules
        self.mode = MODES[rules.mode]
        self.size = size_of(deal.board)
        self.starts_at = starts_at
        self.ended_at: float | None = None
        self.stopped = False
        self.moves: list[Move] = []
        self.target = max(1, round(len(deal.common) * TARGET_SHARE))
        self._words: dict[int, set[str]] = {}
        self._first_finder: dict[str, int] = {}
        self._plan: dict[str, Move] = {}
        if rules.computer and rules.seconds:
            moves = computer.plan(deal, rules.computer, rules.seed, starts_at, rules.seconds)
            self._plan = {move.word: move for move in moves}

    @property
    def deadline(self) -> float:
        if self.mode.together and self.common_found >= self.target:
            return self.moves[-1].at
        if self.rules.seconds is None:
            return (self.moves[-1].at if self.moves else self.starts_at) + ABANDONED_SECONDS
        return self.starts_at + self.rules.seconds

    @property
    def common_found(self) -> int:
        return sum(self.deal.words[word].is_common for word in self._first_finder)

    @property
    def scorers(self) -> list[int]:
        """The people who have had a word accepted."""
        return list(self._words)

    def read(self, text: str) -> list[str]:
        words = words_in(text, "".join(self.deal.board.tiles))
        return list(dict.fromkeys(words))

    def is_guess(self, words: Sequence[str]) -> bool:
        """Whether chat is meant for the game: one word, or several that are mostly on the board.

        Words too short to play are the mark of a sentence, which needs two in three.
        """
        playable = [word for word in words if len(word) >= self.deal.min_length]
        misses_left = (len(words) - 1) // 2 if playable == list(words) else len(words) // 3
        for word in words if len(words) > 1 else ():
            if len(word) < self.deal.min_length or not self._is_on_board(word):
                misses_left -= 1
                if misses_left < 0:
                    return False
        return bool(words)

    def judge(
        self,
        player: int,
        words: Sequence[str],
        at: float,
        staged: Sequence[Move] = (),
        grace: float = 0,
    ) -> list[Verdict]:
        """A verdict for each word. It changes nothing: `apply` the moves once they are stored.

        `staged` holds moves that come before these and are not applied yet.
        """
        if len(words) > WORDS_A_MESSAGE:
            raise RefusalError(
                "Send up to {most} words at a time. That was {count}.",
                most=WORDS_A_MESSAGE,
                count=len(words),
            )
        pending = [move for move in staged if move.kind is MoveKind.WORD]
        own = self._words.get(player, set()) | {m.word for m in pending if m.player == player}
        claims = {move.word: move.player for move in pending}
        allowance = WORDS_A_MINUTE * (1 + max(at - self.starts_at, 0) / 60)
        late = self.ended_at is not None or at > self.deadline + grace
        verdicts = []
        for word in words:
            holder = None if self.mode.private else self.holder(word, at) or claims.get(word)
            if len(word) < self.deal.min_length:
                verdict = Verdict(word, Outcome.TOO_SHORT)
            elif word not in self.deal.words:
                traced = self._is_on_board(word)
                verdict = Verdict(word, Outcome.NOT_A_WORD if traced else Outcome.NOT_ON_BOARD)
            elif word in own:
                verdict = Verdict(word, Outcome.REPEATED)
            elif holder:
                verdict = Verdict(word, Outcome.TAKEN, taken_by=holder)
            elif late:
                verdict = Verdict(word, Outcome.LATE, self.size.points(word))
            elif len(own) >= allowance:
                verdict = Verdict(word, Outcome.TOO_FAST)
            else:
                verdict = Verdict(word, Outcome.SCORED, self.size.points(word))
                own.add(word)
            verdicts.append(verdict)
        return verdicts

    def apply(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.moves.append(move)
            if move.kind is MoveKind.WORD:
                self._words.setdefault(move.player, set()).add(move.word)
                self._first_finder.setdefault(move.word, move.player)

    def end(self, at: float, *, stopped: bool = False) -> None:
        self.ended_at, self.stopped = at, stopped

    def holder(self, word: str, at: float) -> int | None:
        """Who had the word first, by that time."""
        if word in self._first_finder:
            return self._first_finder[word]
        return COMPUTER if word in self._plan and self._plan[word].at <= at else None

    def may_see(self, player: int, word: str, at: float) -> bool:
        """Whether a running round has already shown this player the word."""
        if self.mode.private:
            return word in self._words.get(player, ())
        return self.holder(word, at) is not None

    def finds(self, now: float) -> list[Move]:
        """Every word found by then, the computer's too, in order."""
        finds = [move for move in self.moves if move.kind is MoveKind.WORD]
        now = now if self.ended_at is None else self.ended_at
        if self._plan:
            finds += [move for move in self._computer_moves() if move.at <= now]
            finds.sort(key=lambda move: move.at)
        if self.rules.computer is Level.PERFECT and self.ended_at is not None and not self.stopped:
            finds += [
                Move(COMPUTER, MoveKind.WORD, word, now)
                for word, tier in self.deal.words.items()
                if word not in self._first_finder and tier is not Tier.RUDE
            ]
        return finds

    def next_computer_move(self, now: float) -> float | None:
        return next((move.at for move in self._computer_moves() if move.at > now), None)

    def _is_on_board(self, word: str) -> bool:
        # For a word that does not count this only picks a reason, so it is not worth a long search.
        return word in self.deal.words or bool(self.deal.board.path(word, most_steps=100))

    def _computer_moves(self) -> Iterable[Move]:
        return (
            move
            for move in self._plan.values()
            if self.mode.private or move.word not in self._first_finder
        )


def moves_of(player: int, verdicts: Iterable[Verdict], at: float) -> list[Move]:
    return [
        Move(player, MoveKind.WORD, verdict.word, at)
        for verdict in verdicts
        if verdict.outcome is Outcome.SCORED
    ]
