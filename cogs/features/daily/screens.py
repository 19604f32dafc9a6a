"""A try's private result, and the line that shares it."""

from dataclasses import dataclass
from datetime import date

from cogs.engine import clock
from cogs.engine.screens import game_parts, text
from cogs.engine.screens.screen import Button, Screen, primary
from cogs.engine.services import Services
from cogs.features.boggle import parts
from cogs.features.daily.dates import day_name
from cogs.features.daily.game import DailyTry
from cogs.features.standings.news import own_callouts
from core.boggle.deal import Deal
from core.boggle.goals import DailyGoal, goal
from core.phrases import tr, tr_as, tr_count
from core.standings.streaks import Streak
from data.storage import dailies
from data.storage.dailies import Daily
from data.storage.database import Database
from data.storage.standings.daily import DailyRow, average_share, daily_table, unranked_try
from data.storage.standings.rounds import round_news
from data.storage.standings.streaks import daily_streaks, server_streak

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


def yesterday_button() -> Button:
    return Button(tr("Yesterday"), "yesterday")


def last_board_title(daily: Daily) -> str:
    return _title(tr("The last board"), daily.day, daily.deal)


def _title(heading: str, day: date, deal: Deal) -> str:
    return parts.with_language(f"{heading} · {day_name(day)}", deal)


def table_lines(rows: list[DailyRow]) -> list[str]:
    return [game_parts.line(row.rank, text.name(row.name), row.points, row.words) for row in rows]


def score_line(row: DailyRow, table: list[DailyRow]) -> str:
    points = f"**{text.points(row.points)}**"
    if not row.rank:
        # Translators: said of a score that is on no leaderboard.
        return f"{points} · {tr('unranked')}"
    # A winner who has deleted their data keeps their place.
    players = len(table) + table[0].rank - 1
    return f"{points} · {parts.place(row.rank, players)}"


def goal_lines(reached: DailyGoal) -> list[str]:
    found = tr_count(
        "{found} of {count} common word",
        "{found} of {count} common words",
        reached.common_words,
        found=reached.found,
    )
    line = f"🌀 **{reached.rank.worded()}** · {found}"
    if reached.next_rank is None:
        return [line]
    # Translators: {count} more words. {rank} is a name such as "Sprout", and cannot be inflected.
    to_next = tr_count(
        "{count} more to reach {rank}",
        "{count} more to reach {rank}",
        reached.words_to_next,
        rank=reached.next_rank.worded(),
    )
    return [line, f"-# {to_next}"]


def _streak(streak: Streak) -> str:
    return "🔥 " + tr_count("{count}-day streak", "{count}-day streak", streak.days)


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
    lines, buttons = [f"### 🏁 {_title(game.label, game.day, game.round.deal)}"], []
    if own.row:
        lines.append(f"{score_line(own.row, own.table)} · {_streak(own.streak)}")
        lines += goal_lines(own.goal)
        if own.beat_average:
            share = own.average_share or 0
            lines.append(
                "📈 " + tr("You beat your average, {share:.0%} of common words", share=share)
            )
        if own.streak.may_miss_one:
            lines.append("🛟 " + tr("You can miss one day and keep your streak"))
        if not game.is_shared:
            buttons.append(primary(tr_as("button", "Share"), f"share:{game.id}"))
    else:
        lines.append(tr("A moderator voided your try."))
    lines += own_callouts(news, game.info.starter_id)
    if game.extra_words:
        lines.append(_played_on(game))
    lines += ["", *game_parts.leaders(table_lines(own.table), len(own.table))]
    if server.days > 1:
        lines.append(
            tr_count(
                "This server's streak is {count} day.",
                "This server's streak is {count} days.",
                server.days,
            )
        )
    if now < game.day_ends_at:
        buttons.append(Button(tr("Keep playing"), f"play-on:{game.id}:0"))
        # Translators: Discord shows {when} as "in 5 hours".
        note = tr(
            "Words stay secret until the next board, {when}.", when=text.countdown(game.day_ends_at)
        )
    else:
        note = tr("That day is over, and `/daily` has a new board.")
    lines.append(_foot(game, note))
    if await database.read(dailies.last_closed, guild_id, now):
        buttons.append(yesterday_button())
    return Screen("\n".join(lines), controls=buttons)


def _played_on(game: DailyTry) -> str:
    # Translators: {count} more words, after the timed try. {rank} is a name such as "Sprout".
    return tr_count(
        "Playing on, you found {count} more: **{rank}**",
        "Playing on, you found {count} more: **{rank}**",
        len(game.extra_words),
        rank=goal(game.round.deal, [*game.words, *game.extra_words]).rank.worded(),
    )


def _foot(game: DailyTry, note: str) -> str:
    return f"-# {tr('Round #{number}', number=game.id)}. {note}"


def shared(game: DailyTry, own: OwnResult, name: str) -> Screen:
    """It has a square for each word found, and shows nothing that was missed and no place."""
    lengths = sorted(map(len, game.words))
    squares = "".join(SQUARES[min(length, 7) - 3] for length in lengths[-MOST_SQUARES:])
    more = f" +{len(lengths) - MOST_SQUARES}" if len(lengths) > MOST_SQUARES else ""
    points = game.round.points.get(game.info.starter_id, 0)
    figures = [
        f"**{own.goal.rank.worded()}**",
        text.points(points) if points else "",
        _streak(own.streak),
    ]
    # Translators: heads a member's result on the board of the day.
    heading = tr("{name}'s daily", name=text.name(name))
    # Translators: {key} gives the length of word that each colour stands for.
    key = tr("Letters: {key}", key="🟩3 🟨4 🟧5 🟥6 🟪7+")
    lines = [
        f"☀️ {_title(heading, game.day, game.round.deal)}",
        squares + more,
        " · ".join(filter(None, figures)),
        # Translators: said of a member, whose gender is unknown.
        "📈 " + tr("Beat their own average") if own.beat_average else "",
        f"-# {key}" if squares else "",
        _foot(game, tr("Have your try with `/daily`.")),
    ]
    return Screen("\n".join(filter(None, lines)))
