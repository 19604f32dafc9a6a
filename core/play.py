"""What the rules of every game share: a clock, a tally, scores and a limit on wrong guesses."""

from abc import ABC, abstractmethod
from array import array
from bisect import bisect_right, insort
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, inf

from core.move_log import MoveLog
from core.moves import Action, Entry, Move, MoveKind, Outcome, Turn, Verdict, moves_of
from core.phrases import phrase_count
from core.standings.ranks import shared_ranks

WARNING_SECONDS = 15
# With this long left the screen is drawn again, since phones do not tick Discord's own countdown.
# Each mark can cost a call in every round.
CLOCK_MARKS = (30, 60, 120, 300, 600, 1200)
# A message sent just in time is still on its way at the deadline.
ARRIVAL_SECONDS = 1
# In ranked play a player starts with this many wrong guesses. They get another for each word that
# they score and for each such stretch of time, so that only guessing blind runs out.
FIRST_MISSES = 10
SECONDS_A_MISS = 20
# Where the first finder takes a word, many good guesses come too late to score. So each word of a
# rival earns this much of a wrong guess.
MISSES_A_RIVALS_WORD = 0.5
# The first of these that a message holds says how it fared.
_TELLING = (Outcome.SCORED, Outcome.UNCHECKED, Outcome.TAKEN, Outcome.REPEATED)


@dataclass(slots=True)
class Score:
    player: int
    rank: int
    points: int
    # In the order found.
    words: Collection[str]


def ranked(points: Mapping[int, int], words: Mapping[int, Collection[str]]) -> list[Score]:
    """Best first. Among equals, whoever scored first."""
    order = sorted(points, key=points.__getitem__, reverse=True)
    ranks = shared_ranks([points[player] for player in order])
    return [Score(p, rank, points[p], words[p]) for p, rank in zip(order, ranks, strict=True)]


def winners(table: Sequence[Score]) -> list[int]:
    """Nobody wins against nobody, or with no points."""
    return [each.player for each in table if len(table) > 1 and each.rank == 1 and each.points]


@dataclass(slots=True)
class GuessBudget:
    """A player's wrong guesses left while a message is judged. Once it is spent, every further
    guess is `UNCHECKED`. Give it each verdict in turn."""

    left: float
    wrong: Collection[Outcome]

    @property
    def spent(self) -> bool:
        return self.left < 1

    @property
    def wait(self) -> int:
        """The seconds until a guess is checked again."""
        return ceil((1 - self.left) * SECONDS_A_MISS) if self.spent else 0

    def count(self, verdict: Verdict) -> None:
        self.left += (verdict.outcome is Outcome.SCORED) - (verdict.outcome in self.wrong)


class Play(ABC):
    """One game's state under its rules. Only `apply` and `end` change it, so applying the stored
    moves to a new one always rebuilds the same game."""

    # False where words are secret. Such a game never reads a channel's history.
    played_in_chat = True
    # Whether it is played in chat and Discord sends its text. If not, players need the form.
    hears_chat = True
    # How long after the deadline it waits for words that were sent in time.
    grace: float = ARRIVAL_SECONDS
    # True in ranked play, and the outcomes that are then charged.
    limits_guesses = False
    wrong: Collection[Outcome] = ()

    def __init__(self, starts_at: float, seconds: int | None) -> None:
        self.starts_at = starts_at
        # None is untimed.
        self.seconds = seconds
        self.ended_at: float | None = None
        self.stopped = False
        self.moves = MoveLog()
        # The tally: each person's words and their face value, and who had each word first.
        self.words: dict[int, list[str]] = {}
        self.points: dict[int, int] = {}
        self.finders: dict[str, int] = {}
        # When each player scored and when they missed, and when anyone scored, in order of time.
        self._times: dict[tuple[int, MoveKind], array[float]] = {}
        self._word_times = array("d")

    @property
    @abstractmethod
    def deadline(self) -> float: ...

    @property
    def closes_at(self) -> float:
        return self.deadline + self.grace

    @property
    def warning_at(self) -> float:
        return self.deadline - (min(WARNING_SECONDS, self.seconds / 3) if self.seconds else 60)

    def most_left(self, now: float) -> float:
        """A bound on the time left, which changes only at the clock's marks and the warning."""
        marks = (self.deadline - self.warning_at, *CLOCK_MARKS)
        passed = [mark for mark in marks if now >= self.deadline - mark]
        return min([self.seconds or inf, *passed])

    @abstractmethod
    def face_value(self, word: str) -> int: ...

    def apply(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.moves.append(move)
            if self.limits_guesses:
                insort(self._times.setdefault((move.player, move.kind), array("d")), move.at)
            if move.kind is MoveKind.WORD:
                player, word = move.player, move.word
                self.words.setdefault(player, []).append(word)
                self.points[player] = self.points.get(player, 0) + self.face_value(word)
                self.finders.setdefault(word, player)
                if self.limits_guesses:
                    insort(self._word_times, move.at)

    def guess_budget(self, player: int, at: float) -> GuessBudget:
        """Later words earn nothing for it, so chat that is heard twice gains nothing."""
        if not self.limits_guesses or self.ended_at is not None:
            return GuessBudget(inf, self.wrong)
        scored = bisect_right(self._times.get((player, MoveKind.WORD), ()), at)
        missed = len(self._times.get((player, MoveKind.MISS), ()))
        earned = max(at - self.starts_at, 0) / SECONDS_A_MISS
        if self.played_in_chat:
            earned += MISSES_A_RIVALS_WORD * (bisect_right(self._word_times, at) - scored)
        return GuessBudget(FIRST_MISSES + earned + scored - missed, self.wrong)

    def turn(self, entry: Entry, verdicts: Sequence[Verdict]) -> Turn:
        """The moves that the verdicts come to, and what the player or the channel is told."""
        player, at, chat = entry.player, entry.at, entry.action is Action.CHAT
        moves, budget = moves_of(player, verdicts, at), self.guess_budget(player, at)
        charged_before = chat and at in self._times.get((player, MoveKind.MISS), ())
        if budget.left < inf and not charged_before:
            moves += [
                Move(player, MoveKind.MISS, "", at) for v in verdicts if v.outcome in self.wrong
            ]
            for verdict in verdicts:
                budget.count(verdict)
        if not chat:
            return Turn(moves, verdicts)
        outcomes = [verdict.outcome for verdict in verdicts]
        fared = next((each for each in (*_TELLING, *outcomes) if each in outcomes), None)
        if not (fared and budget.spent):
            return Turn(moves, fared=fared)
        # Its words never vary, so that each player is told in the channel only once.
        out_of_guesses = phrase_count(
            "{name} is out of wrong guesses, so their words are not checked for up to {count} "
            "second. Each word that scores earns another wrong guess.",
            "{name} is out of wrong guesses, so their words are not checked for up to {count} "
            "seconds. Each word that scores earns another wrong guess.",
            SECONDS_A_MISS,
            name=entry.name,
        )
        return Turn(moves, notice=out_of_guesses, fared=fared)

    def end(self, at: float, *, stopped: bool = False) -> None:
        self.ended_at, self.stopped = at, stopped

    def is_over(self, now: float) -> bool:
        return self.ended_at is not None or now >= self.deadline

    def scores(self, now: float) -> list[Score]:
        """The table while it runs, straight from the tally."""
        return ranked(self.points, self.words)

    def next_change(self, now: float) -> float:
        """When its screen next changes with no move being made, or it closes."""
        deadline, seconds = self.deadline, self.seconds or 0
        marks = [deadline - mark for mark in CLOCK_MARKS if mark < seconds]
        moments = (self.starts_at, self.warning_at, *marks)
        return min([self.closes_at, *(moment for moment in moments if moment > now)])
