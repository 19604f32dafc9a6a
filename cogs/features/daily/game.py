"""A member's try at the daily: a private round of one, whose results keep the board secret."""

import math
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from cogs.features.boggle.game import RoundSetup, upgrade_setup
from cogs.features.boggle.tries import OPTIONS, PrivateTry
from core.boggle import scoring, turns
from core.boggle.round import FORM_GRACE_SECONDS, TRY_SECONDS, Round
from core.moves import Action, Entry, Move, MoveKind, Verdict
from core.phrases import tr
from core.standings.report import Ladder, PlayerReport, RoundReport
from data.storage import dailies
from data.storage.codec import Codec
from data.storage.dailies import Daily
from data.storage.games import GameInfo, NewGame, Place, StoredGame

KIND = "daily"


@dataclass(frozen=True, slots=True)
class TrySetup(RoundSetup):
    day: date
    day_ends_at: float


_SETUP = Codec(TrySetup, [upgrade_setup])


class DailyTry(PrivateTry):
    """A member's one try at a day's board."""

    def __init__(self, stored: StoredGame, hears_chat: bool) -> None:
        setup = _SETUP.decode(stored.setup)
        super().__init__(stored, hears_chat, setup)
        self.day, self.day_ends_at = setup.day, setup.day_ends_at
        self.extra_words = [move.word for move in stored.moves if move.kind is MoveKind.EXTRA]
        self.is_shared = any(move.kind is MoveKind.SHARE for move in stored.moves)

    @property
    def label(self) -> str:
        # Translators: the board of the day.
        return tr("Daily")

    @property
    def words(self) -> list[str]:
        return self.round.words.get(self.info.starter_id, [])

    def judge_extras(self, typed: str, now: float) -> list[Verdict]:
        """As if the try had gone on all day."""
        player, starts_at = self.info.starter_id, self.info.starts_at
        rules = replace(self.round.rules, seconds=math.ceil(self.day_ends_at - starts_at))
        all_day = Round(self.round.deal, self.round.language, rules, starts_at)
        found = [*self.words, *self.extra_words]
        all_day.apply(Move(player, MoveKind.WORD, word, starts_at) for word in found)
        return list(turns.rule_on(all_day, Entry(Action.SEND_FORM, player, now, typed)).verdicts)

    def report(self) -> RoundReport:
        report = scoring.report(self.round, Ladder.DAILY)
        return replace(
            report,
            mode=KIND,
            players=report.players or (PlayerReport(self.info.starter_id, 0, False, 0, 0),),
            day=self.day,
            day_ends_at=self.day_ends_at,
            secret_until=secret_until(self.day_ends_at),
        )


def secret_until(day_ends_at: float) -> float:
    """A try that starts in the day's last second runs its full time."""
    return day_ends_at + TRY_SECONDS + FORM_GRACE_SECONDS


def new_try(
    daily: Daily, place: Place, user_id: int, name: str, now: float, *, picture: bool = False
) -> NewGame:
    info = GameInfo(KIND, place, user_id, now, personal=True, secret=daily.deal.board.key())
    setup = TrySetup(daily.deal, replace(OPTIONS, picture=picture), 0, daily.day, daily.closes_at)
    claim = partial(dailies.claim_try, daily=daily, user_id=user_id, name=name)
    return NewGame(info, _SETUP.encode(setup), claim)
