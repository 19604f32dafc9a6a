"""A try's private result, and the line that shares it."""

from dataclasses import dataclass
from datetime import date

from cogs.engine import clock
from cogs.engine.screens import game_parts, text
from cogs.engine.screens.screen import Button, Screen, primary
from cogs.engine.services import Services
from cogs.features.daily.game import DailyTry
from cogs.features.standings.news import callouts
from core.boggle.goals import DailyGoal, goal
from core.standings.streaks import Streak
from data.storage import dailies
from data.storage.database import Database
from data.storage.standings.daily import DailyRow, average_share, daily_table, unranked_try
from data.storage.standings.rounds import round_news
from data.storage.standings.streaks import daily_streaks, server_streak

YESTERDAY = Button("Yesterday", "yesterday")
# For words of 3, 4, 5, 6, and 7 letters or more.
SQUARES = "🟩🟨🟧🟥🟪"
# Under three lines on a phone.
MOST_SQUARES = 36


@dataclass(frozen=True, slots=True)
class OwnResult:
    table: list[DailyRow]
    # None if a moderator has voided the try. An unranked member's has the rank 0.
    row: DailyRow | None
    streak: Streak
    goal: DailyGoal
    # The share of the common words that they found in their earlier tries.
    average_share: float | None

    @property
    def beat_average(self) -> bool:
        if self.average_share is None:
            return False
        return self.goal.found > round(self.average_share * self.goal.common_words, 6)


def day_name(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def table_lines(rows: list[DailyRow]) -> list[str]:
    return [game_parts.line(row.rank, text.name(row.name), row.points, row.words) for row in rows]


def score_line(row: DailyRow, table: list[DailyRow]) -> str:
    points = f"**{text.count(row.points, 'pt')}**"
    if not row.rank:
        return f"{points} · unranked"
    # A winner who has deleted their data keeps their place.
    return f"{points} · place {row.rank} of {len(table) + table[0].rank - 1}"


def goal_lines(reached: DailyGoal) -> list[str]:
    line = (
        f"🌀 **{reached.rank.worded()}** · {reached.found} of {reached.common_words} common words"
    )
    if reached.next_rank is None:
        return [line]
    return [line, f"-# {reached.words_to_next} more to reach {reached.next_rank.worded()}"]


async def own_row(
    database: Database, guild_id: int, day: date, user_id: int
) -> tuple[list[DailyRow], DailyRow | None]:
    table = await database.read(daily_table, guild_id, day)
    own = next((row for row in table if row.user_id == user_id), None)
    return table, own or await database.read(unranked_try, guild_id, day, user_id)


async def own_result(database: Database, game: DailyTry) -> OwnResult:
    guild_id, player = game.info.place.guild_id, game.info.starter_id
    table, row = await own_row(database, guild_id, game.day, player)
    streaks = await database.read(daily_streaks, guild_id, game.day, [player])
    average = await database.read(average_share, guild_id, player, game.day)
    return OwnResult(table, row, streaks[player], goal(game.round.deal, game.words), average)


async def result(services: Services, game: DailyTry) -> Screen:
    database, guild_id, now = services.database, game.info.place.guild_id, clock.now()
    own = await own_result(database, game)
    news = await database.read(round_news, game.id)
    server = await database.read(server_streak, guild_id, game.day)
    lines, buttons = [f"### 🏁 Daily · {day_name(game.day)}"], []
    if own.row:
        lines.append(f"{score_line(own.row, own.table)} · 🔥 {own.streak.days}-day streak")
        lines += goal_lines(own.goal)
        if own.beat_average:
            lines.append(f"📈 You beat your average, {own.average_share:.0%} of common words")
        if own.streak.may_miss_one:
            lines.append("🛟 You can miss one day and keep your streak")
        if not game.is_shared:
            buttons.append(primary("Share", f"share:{game.id}"))
    else:
        lines.append("A moderator voided your try.")
    lines += callouts(news, {game.info.starter_id: "you"})
    if game.extra_words:
        rank = goal(game.round.deal, [*game.words, *game.extra_words]).rank.worded()
        lines.append(f"Playing on, you found {len(game.extra_words)} more: **{rank}**")
    lines += ["", *game_parts.leaders(table_lines(own.table), len(own.table))]
    if server.days > 1:
        lines.append(f"This server's streak is {server.days} days.")
    if now < game.day_ends_at:
        buttons.append(Button("Keep playing", f"play-on:{game.id}:0"))
        next_board = text.countdown(game.day_ends_at)
        lines.append(f"-# Round #{game.id}. Words stay secret until the next board, {next_board}.")
    else:
        lines.append(f"-# Round #{game.id}. That day is over, and `/daily` has a new board.")
    if await database.read(dailies.last_closed, guild_id, now):
        buttons.append(YESTERDAY)
    return Screen("\n".join(lines), controls=buttons)


def shared(game: DailyTry, own: OwnResult, name: str) -> Screen:
    """It has a square for each word found, and shows nothing that was missed and no place."""
    lengths = sorted(map(len, game.words))
    squares = "".join(SQUARES[min(length, 7) - 3] for length in lengths[-MOST_SQUARES:])
    more = f" +{len(lengths) - MOST_SQUARES}" if len(lengths) > MOST_SQUARES else ""
    points = game.round.points.get(game.info.starter_id, 0)
    figures = [
        f"**{own.goal.rank.worded()}**",
        text.count(points, "pt") if points else "",
        f"🔥 {own.streak.days}-day streak",
    ]
    lines = [
        f"☀️ {text.name(name)}'s daily · {day_name(game.day)}",
        squares + more,
        " · ".join(filter(None, figures)),
        "📈 Beat their own average" if own.beat_average else "",
        "-# Letters: 🟩3 🟨4 🟧5 🟥6 🟪7+" if squares else "",
        f"-# Round #{game.id}. Have your try with `/daily`.",
    ]
    return Screen("\n".join(filter(None, lines)))
