"""A round: a deal, its rules and the moves so far. Every way to play shares it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from core.boggle import computer
from core.boggle.computer import Level
from core.boggle.deal import Deal
from core.boggle.guesses import is_remark, typed_words
from core.boggle.modes import MODES
from core.boggle.sizes import size_of
from core.boggle.teams import Seat
from core.errors import RefusalError
from core.languages.language import Language
from core.moves import COMPUTER, Move, MoveKind, Outcome, Verdict
from core.phrases import phrase_count
from core.play import Play, Score, ranked
from core.tiers import Tier

WORDS_A_MESSAGE = 100
# A player has one minute's allowance at the start, and what goes unused is kept.
WORDS_A_MINUTE = 60
ABANDONED_SECONDS = 600
TARGET_SHARE = 0.75
HINT_COST = 1
# Someone is always halfway through a form when the time runs out.
FORM_GRACE_SECONDS = 4
# A private try, at the daily or a challenge.
TRY_SECONDS = 180
# A word this long is seldom on the board by chance.
DELIBERATE_LENGTH = 5


@dataclass(frozen=True, slots=True)
class Rules:
    mode: str = "race"
    # None is untimed.
    seconds: int | None = 180
    computer: Level | None = None
    seed: int = 0
    teams: int = 0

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
        if self.teams and together:
            raise RefusalError("In co-op everyone is one team. Choose another mode for `teams`.")
        if self.teams and self.computer:
            raise RefusalError("The computer joins no team. Leave out `computer` or `teams`.")


class Round(Play):
    """A round of Boggle in any mode. The computer makes no moves: the seed gives its words."""

    wrong = (Outcome.NOT_A_WORD, Outcome.NOT_ON_BOARD)

    def __init__(
        self,
        deal: Deal,
        language: Language,
        rules: Rules,
        starts_at: float,
        hears_chat: bool = True,
        *,
        in_server: bool = False,
        seats: Mapping[int, Seat] | None = None,
    ) -> None:
        super().__init__(starts_at, rules.seconds)
        self.deal = deal
        self.language = language
        self.rules = rules
        self.mode = MODES[rules.mode]
        self.size = size_of(deal.board)
        self.limits_guesses = in_server and deal.standard and not self.mode.together
        self.played_in_chat = not self.mode.private
        self.hears_chat = self.played_in_chat and hears_chat
        if not self.hears_chat:
            self.grace = FORM_GRACE_SECONDS
        self.target = max(1, round(len(deal.common) * TARGET_SHARE))
        self.common_found = 0
        # Whoever has made a move of any kind. It is a dict to keep the order in which they came.
        self.joined: dict[int, None] = {}
        # For each player, the word behind each hint that they were given.
        self.hints: dict[int, list[str]] = {}
        self.form_notice_posted = False
        # Between teams, everyone who has joined one in this round or earlier in its match.
        self.seats = dict(seats or {})
        self._plan: dict[str, Move] = {}
        if rules.computer and rules.seconds:
            moves = computer.plan(
                deal, language, rules.computer, rules.seed, starts_at, rules.seconds
            )
            self._plan = {move.word: move for move in moves}

    @property
    def deadline(self) -> float:
        if self.mode.together and self.common_found >= self.target:
            return self.moves[-1].at
        if self.rules.seconds is None:
            return (self.moves[-1].at if self.moves else self.starts_at) + ABANDONED_SECONDS
        return self.starts_at + self.rules.seconds

    def face_value(self, word: str) -> int:
        return self.mode.worth(self.size.points(word), 1, 1)

    def side_of(self, player: int) -> int:
        """Without teams, each player is a side of their own."""
        return self.seats[player].side if player in self.seats else player

    def hint_cost(self, player: int) -> int:
        return 0 if self.mode.together else HINT_COST * len(self.hints.get(player, ()))

    def scores(self, now: float) -> list[Score]:
        """At face value. What secret words are worth is known only to `scoring.final_scores`."""
        points = {p: max(0, total - self.hint_cost(p)) for p, total in self.points.items()}
        if found := [move.word for move in self._computer_moves() if move.at <= now]:
            points[COMPUTER] = sum(map(self.face_value, found))
        return ranked(points, self.words | {COMPUTER: found})

    def read(self, text: str) -> list[str]:
        return list(dict.fromkeys(typed_words(text, self.language)))

    def is_guess(self, words: Sequence[str]) -> bool:
        """Whether chat is meant for the game. If not, it neither scores nor costs.

        One word is, unless it is a remark or nothing like the board. Several are if most are on
        the board, or two in three where some are too short to play, as in a sentence.
        """
        if len(words) == 1:
            (word,) = words
            return word in self.deal.words or (
                not is_remark(word, self.language)
                and word.isalpha()
                and self._letters_lacking(word) < 2
            )
        shortest = self.deal.min_length
        sentence = any(len(word) < shortest or not word.isalpha() for word in words)
        strays: list[str] = []
        for word in words:
            if len(word) < shortest or not self._is_on_board(word):
                strays.append(word)
                if len(strays) > len(words) // (3 if sentence else 2):
                    return False
        if 2 * len(strays) < len(words):
            return True
        # Half are on the board. That is enough unless it could be chance, or a blind list in pairs.
        return any(len(word) >= DELIBERATE_LENGTH for word in words if word not in strays) or (
            bool(strays) and not any(map(self._letters_lacking, strays))
        )

    def judge(
        self, player: int, words: Sequence[str], at: float, grace: float = 0
    ) -> list[Verdict]:
        """A verdict for each word. It changes nothing: `apply` the moves once they are stored."""
        if len(words) > WORDS_A_MESSAGE:
            raise RefusalError(
                phrase_count(
                    "Send up to {count} word at a time. That was {sent}.",
                    "Send up to {count} words at a time. That was {sent}.",
                    WORDS_A_MESSAGE,
                    sent=len(words),
                )
            )
        own = set(self.words.get(player, ()))
        allowance = WORDS_A_MINUTE * (1 + max(at - self.starts_at, 0) / 60)
        late = self.ended_at is not None or at > self.deadline + grace
        verdicts, budget = [], self.guess_budget(player, at)
        for word in words:
            holder = None if self.mode.private else self.holder(word, at)
            if len(word) < self.deal.min_length:
                verdict = Verdict(word, Outcome.TOO_SHORT)
            elif budget.spent and word not in own:
                verdict = Verdict(word, Outcome.UNCHECKED)
            elif word in self.deal.too_rare:
                verdict = Verdict(word, Outcome.TOO_RARE)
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
            budget.count(verdict)
        return verdicts

    def apply(self, moves: Iterable[Move]) -> None:
        for move in moves:
            if move.kind is MoveKind.FORM_NOTICE:
                self.form_notice_posted = True
            else:
                self.joined[move.player] = None
            if move.kind is MoveKind.HINT:
                self.hints.setdefault(move.player, []).append(move.word)
            elif move.kind is MoveKind.TEAM:
                self.seats[move.player] = Seat.parse(move.word)
            elif move.kind is MoveKind.WORD and move.word not in self.finders:
                self.common_found += self.deal.words[move.word].is_common
            super().apply([move])

    def holder(self, word: str, at: float) -> int | None:
        """Who had the word first, by that time."""
        if word in self.finders:
            return self.finders[word]
        return COMPUTER if word in self._plan and self._plan[word].at <= at else None

    def may_see(self, player: int, word: str, at: float) -> bool:
        """Whether a running round has already shown this player the word."""
        if self.mode.private:
            return word in self.words.get(player, ())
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
                if word not in self.finders and tier is not Tier.RUDE
            ]
        return finds

    def newest_finds(self, now: float) -> Iterable[Move]:
        """The running round's words, newest first. Only as many are looked at as are taken."""
        if self._plan:
            return reversed(self.finds(now))
        return (move for move in reversed(self.moves) if move.kind is MoveKind.WORD)

    def next_change(self, now: float) -> float:
        computers = next((move.at for move in self._computer_moves() if move.at > now), None)
        # Through a form's grace the screen says that it is adding up.
        time_up = self.deadline if now < self.deadline and not self.hears_chat else None
        return min(filter(None, [super().next_change(now), computers, time_up]))

    def _letters_lacking(self, word: str) -> int:
        return (Counter(word) - Counter("".join(self.deal.board.tiles))).total()

    def _is_on_board(self, word: str) -> bool:
        # For a word that does not count this only picks a reason, so it is not worth a long search.
        return word in self.deal.words or bool(self.deal.board.path(word, most_steps=100))

    def _computer_moves(self) -> Iterable[Move]:
        return (
            move
            for move in self._plan.values()
            if self.mode.private or move.word not in self.finders
        )
