"""A member's try at the daily: a private round of one, whose results keep the board secret."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from cogs.features.boggle.game import RoundSetup, upgrade_setup
from cogs.features.boggle.tries import OPTIONS, SECONDS, PrivateTry
from core.standings.report import Ladder, RoundReport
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

    label = "Daily"

    def __init__(self, stored: StoredGame, hears_chat: bool) -> None:
        setup = _SETUP.decode(stored.setup)
        super().__init__(stored, hears_chat, setup)
        self.day, self.day_ends_at = setup.day, setup.day_ends_at

    def report(self) -> RoundReport:
        return replace(
            self.report_on(Ladder.DAILY),
            mode=KIND,
            day=self.day,
            day_ends_at=self.day_ends_at,
            # A try that starts in the day's last second runs its full time.
            secret_until=self.day_ends_at + SECONDS + self.round.grace,
        )


def new_try(daily: Daily, place: Place, user_id: int, name: str, now: float) -> NewGame:
    info = GameInfo(KIND, place, user_id, now, personal=True, secret=daily.deal.board.key())
    setup = TrySetup(daily.deal, OPTIONS, 0, daily.day, daily.closes_at)
    claim = partial(dailies.claim_try, daily=daily, user_id=user_id, name=name)
    return NewGame(info, _SETUP.encode(setup), claim)
