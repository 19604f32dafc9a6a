"""A Boggle round as the host sees it."""

from collections import Counter
from collections.abc import Sequence

from cogs.engine.live.game import ARRIVAL_SECONDS, WARNING_SECONDS, Entry, Game, Turn
from cogs.engine.screens.screen import Form, Screen
from cogs.engine.services import Services
from cogs.features.boggle import live, private, results, starting
from cogs.features.boggle.starting import RoundOptions
from core.boggle import scoring
from core.boggle.deal import Deal
from core.boggle.round import WORDS_A_MESSAGE, WORDS_A_MINUTE, Outcome, Round, moves_of
from core.errors import RefusalError
from core.moves import NOBODY, Move, MoveKind
from core.standings.report import Ladder, RoundReport
from data.storage import servers, standings
from data.storage.games import NewGame, StoredGame

# Someone is always halfway through a form when the time runs out.
FORM_GRACE_SECONDS = 4
LIMITS = f"Each player may send {WORDS_A_MESSAGE} words a message and {WORDS_A_MINUTE} a minute."
POINTER = "Words are secret in this round, so chat doesn't count. Press **Guess** or use `/guess`."


class BoggleGame(Game):
    def __init__(self, services: Services, stored: StoredGame) -> None:
        super().__init__(stored)
        self.services = services
        self.options = RoundOptions(**stored.setup["options"])
        deal = Deal.from_json(stored.setup["deal"])
        self.round = Round(deal, self.options.rules(stored.setup["seed"]), self.info.starts_at)
        self.round.apply(stored.moves)
        if stored.ended_at is not None:
            self.round.end(stored.ended_at, stopped=stored.stopped)
        self.number = 1
        self.earlier_points: Counter[int] = Counter()
        if stored.previous:
            previous = BoggleGame(services, stored.previous)
            self.number = previous.number + 1
            self.earlier_points = previous.match_points()
            self.names = previous.names | self.names

    @property
    def moves(self) -> Sequence[Move]:
        return self.round.moves

    @property
    def deadline(self) -> float:
        return self.round.deadline

    @property
    def latest_deadline(self) -> float:
        return float("inf") if self.options.untimed else self.deadline

    @property
    def closes_at(self) -> float:
        return self.deadline + (ARRIVAL_SECONDS if self.hears_chat else FORM_GRACE_SECONDS)

    @property
    def warning_at(self) -> float:
        seconds = self.round.rules.seconds
        return self.deadline - (min(WARNING_SECONDS, seconds / 3) if seconds else 60)

    @property
    def takes_chat(self) -> bool:
        return not self.round.mode.private

    @property
    def hears_chat(self) -> bool:
        return self.takes_chat and self.services.hears_chat(self.info.guild_id)

    @property
    def scorers(self) -> Sequence[int]:
        return [*self.round.scorers, *(player for player in self.earlier_points if player > 0)]

    @property
    def ladder(self) -> Ladder | None:
        return scoring.ladder(self.round) if self.info.guild_id else None

    @property
    def continues(self) -> bool:
        """Whether an ended round leads to another. A match stops when nobody plays."""
        return self.number < self.options.rounds and bool(self.round.scorers) and not self.stopped

    def match_points(self) -> Counter[int]:
        points = Counter(self.earlier_points)
        for score in scoring.scores(self.round, self.deadline):
            points[score.player] += score.points
        return points

    def next_change(self, now: float) -> float:
        changes = [super().next_change(now), self.round.next_computer_move(now)]
        if not self.hears_chat and now < self.deadline:
            changes.append(self.deadline)
        return min(filter(None, changes))

    def apply(self, moves: Sequence[Move]) -> None:
        self.round.apply(moves)

    def end(self, at: float, *, stopped: bool) -> None:
        super().end(at, stopped=stopped)
        self.round.end(at, stopped=stopped)

    def hear(self, entry: Entry, staged: Sequence[Move]) -> Turn:
        if self.info.follows and entry.at < self.info.starts_at:
            return Turn()
        words = self.round.read(entry.text)
        if self.round.mode.private:
            return self._point_to_button(words, entry.at, staged)
        if not self.round.is_guess(words):
            return Turn()
        if len(words) > WORDS_A_MESSAGE:
            return Turn(notice=LIMITS)
        verdicts = self.round.judge(entry.player, words, entry.at, staged)
        too_fast = any(verdict.outcome is Outcome.TOO_FAST for verdict in verdicts)
        return Turn(moves_of(entry.player, verdicts, entry.at), notice=LIMITS if too_fast else "")

    def enter(self, entry: Entry, staged: Sequence[Move]) -> Turn:
        words = self.round.read(entry.text)
        if not words:
            raise RefusalError("I found no word in that. Type letters, with spaces between words.")
        # The button opens no form after the deadline, so any form was opened in time.
        grace = self.closes_at - self.deadline if entry.by_form else 0
        verdicts = self.round.judge(entry.player, words, entry.at, staged, grace)
        return Turn(
            moves_of(entry.player, verdicts, entry.at), private.verdict_lines(self, verdicts)
        )

    def join(self, entry: Entry, staged: Sequence[Move]) -> Turn:
        known = any(move.player == entry.player for move in (*staged, *self.moves))
        if known or not self.round.mode.private or self.ended_at is not None:
            return Turn()
        return Turn([Move(entry.player, MoveKind.JOIN, "", entry.at)])

    def form(self, now: float) -> Form:
        return private.form(self)

    def receipt(self, player: int, verdicts: Sequence[str], now: float) -> Screen:
        return private.receipt(self, player, verdicts, now)

    def live(self, now: float, moves_shown: int) -> Screen:
        return live.screen(self, now, moves_shown)

    def report(self) -> RoundReport | None:
        return scoring.report(self.round, self.ladder) if self.round.scorers else None

    async def results(self, outcome: standings.RoundNews) -> Screen:
        return await results.screen(self, outcome)

    async def sequel(self) -> NewGame | None:
        if not self.continues:
            return None
        info = self.info
        settings = await self.services.database.read(servers.settings, info.guild_id)
        return await starting.new_round(
            self.services,
            self.options,
            info.guild_id,
            info.channel_id,
            info.starter_id,
            settings,
            follows=self.id,
        )

    def _point_to_button(self, words: Sequence[str], at: float, staged: Sequence[Move]) -> Turn:
        # Valid or not, so that the pointer says nothing about the word.
        single_word = len(words) == 1 and words[0].isalpha() and at <= self.deadline
        if not single_word or any(m.kind is MoveKind.POINTER for m in (*staged, *self.moves)):
            return Turn()
        return Turn([Move(NOBODY, MoveKind.POINTER, "", at)], notice=POINTER)
