"""A member's try at the daily: a private round of one, whose results keep the board secret."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from cogs.features.boggle.game import BoggleGame, RoundSetup, upgrade_setup
from core.boggle import scoring
from core.boggle.match import RoundOptions
from core.standings.report import Ladder, PlayerReport, RoundReport
from data.storage import dailies
from data.storage.codec import Codec
from data.storage.dailies import Daily
from data.storage.games import GameInfo, NewGame, Place, StoredGame

KIND = "daily"
SIZE = 4
SECONDS = 180


@dataclass(frozen=True, slots=True)
class TrySetup(RoundSetup):
    day: date
    day_ends_at: float


_SETUP = Codec(TrySetup, [upgrade_setup])


class DailyTry(BoggleGame):
    """A round of one player, which counts even if they find nothing."""

    def __init__(self, stored: StoredGame, hears_chat: bool) -> None:
        setup = _SETUP.decode(stored.setup)
        super().__init__(stored, hears_chat, setup)
        self.day, self.day_ends_at = setup.day, setup.day_ends_at

    def report(self) -> RoundReport:
        report = scoring.report(self.round, Ladder.DAILY)
        return replace(
            report,
            mode=KIND,
            players=report.players or (PlayerReport(self.info.starter_id, 0, False, 0, 0),),
            day=self.day,
            day_ends_at=self.day_ends_at,
            # A try that starts in the day's last second runs its full time.
            secret_until=self.day_ends_at + SECONDS + self.round.grace,
        )


def new_try(daily: Daily, place: Place, user_id: int, name: str, now: float) -> NewGame:
    info = GameInfo(KIND, place, user_id, now, personal=True, secret=daily.deal.board.key())
    setup = TrySetup(
        daily.deal, RoundOptions("classic", SIZE, SECONDS), 0, daily.day, daily.closes_at
    )
    claim = partial(dailies.claim_try, daily=daily, user_id=user_id, name=name)
    return NewGame(info, _SETUP.encode(setup), claim)
