"""A member's try at the daily: a private round of one, whose results keep the board secret."""

from dataclasses import asdict, dataclass, replace
from datetime import date
from functools import partial

from cogs.engine.screens import scoreboard, text
from cogs.engine.screens.screen import Screen, primary
from cogs.engine.services import Services
from cogs.features.boggle.game import FORM_GRACE_SECONDS, BoggleGame
from cogs.features.boggle.starting import RoundOptions
from cogs.features.standings.news import callouts
from core.boggle import scoring
from core.standings.report import Ladder, PlayerReport, RoundReport
from data.storage import dailies, standings
from data.storage.dailies import Daily
from data.storage.games import GameInfo, NewGame, StoredGame

KIND = "daily"
SIZE = 4
SECONDS = 180


def new_try(daily: Daily, channel_id: int, user_id: int, name: str, now: float) -> NewGame:
    info = GameInfo(KIND, daily.guild_id, channel_id, user_id, now, True, daily.secret)
    setup = {
        "deal": daily.deal,
        "options": asdict(RoundOptions("classic", SIZE, SECONDS)),
        "seed": 0,
        "day": daily.day.isoformat(),
        "day_ends_at": daily.closes_at,
    }
    return NewGame(info, setup, partial(dailies.claim_try, daily=daily, user_id=user_id, name=name))


def day_name(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def table_lines(places: list[standings.DailyRow]) -> list[str]:
    return [
        scoreboard.line(place.rank, text.name(place.name), place.points, place.words)
        for place in places
    ]


@dataclass(frozen=True, slots=True)
class Standing:
    table: list[standings.DailyRow]
    # None once a moderator has voided the try.
    summary: str | None


class DailyTry(BoggleGame):
    def __init__(self, services: Services, stored: StoredGame) -> None:
        super().__init__(services, stored)
        self.day = date.fromisoformat(stored.setup["day"])
        self._day_ends_at: float = stored.setup["day_ends_at"]

    def report(self) -> RoundReport:
        report = scoring.report(self.round, Ladder.DAILY)
        return replace(
            report,
            mode=KIND,
            players=report.players or (PlayerReport(self.info.starter_id, 0, False, 0, 0),),
            day=self.day,
            day_ends_at=self._day_ends_at,
            # A try that starts in the day's last second runs its full time.
            secret_until=self._day_ends_at + SECONDS + FORM_GRACE_SECONDS,
        )

    async def standing(self) -> Standing:
        guild_id, player, read = (
            self.info.guild_id,
            self.info.starter_id,
            self.services.database.read,
        )
        table = await read(standings.daily_table, guild_id, self.day)
        own = next((place for place in table if place.user_id == player), None)
        if own is None:
            return Standing(table, None)
        streak = (await read(standings.daily_streaks, guild_id, self.day, [player]))[player]
        return Standing(
            table,
            f"**{text.count(own.points, 'pt')}** · rank {own.rank} of {len(table)} · "
            f"🔥 {streak}-day streak",
        )

    async def results(self, outcome: standings.RoundNews) -> Screen:
        standing = await self.standing()
        next_board = text.countdown(self._day_ends_at)
        lines = [
            f"### 🏁 Daily · {day_name(self.day)}",
            standing.summary or "A moderator voided your try.",
            *callouts(outcome, {self.info.starter_id: "you"}),
            "",
            *scoreboard.leaders(table_lines(standing.table)),
            f"-# Round #{self.id}. Its words stay secret until the next board, {next_board}.",
        ]
        share = [primary("Share", f"share:{self.id}")] if standing.summary else []
        return Screen("\n".join(lines), controls=share)
