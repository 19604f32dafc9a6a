"""A try's private result, and the digest that ends a day."""

from datetime import date

from cogs.engine.screens import game_parts, text
from cogs.engine.screens.screen import Screen, card, primary
from cogs.engine.services import Services
from cogs.features.boggle.results import missed_lines
from cogs.features.daily.game import DailyTry
from cogs.features.standings.news import callouts
from core.boggle.drawing import draw_board
from data.storage import dailies, standings
from data.storage.dailies import Daily
from data.storage.database import Database

PODIUM = 3
STREAKS_SHOWN = 5


def day_name(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def table_lines(rows: list[standings.DailyRow]) -> list[str]:
    return [game_parts.line(row.rank, text.name(row.name), row.points, row.words) for row in rows]


async def standing(
    database: Database, game: DailyTry
) -> tuple[list[standings.DailyRow], str | None]:
    """The day's table, and the player's own line unless a moderator has voided the try."""
    guild_id, player = game.info.place.guild_id, game.info.starter_id
    table = await database.read(standings.daily_table, guild_id, game.day)
    own = next((row for row in table if row.user_id == player), None)
    if own is None:
        return table, None
    streak = (await database.read(standings.daily_streaks, guild_id, game.day, [player]))[player]
    points = text.count(own.points, "pt")
    return table, f"**{points}** · rank {own.rank} of {len(table)} · 🔥 {streak}-day streak"


async def result(services: Services, game: DailyTry) -> Screen:
    table, summary = await standing(services.database, game)
    news = await services.database.read(standings.outcome, game.id)
    next_board = text.countdown(game.day_ends_at)
    lines = [
        f"### 🏁 Daily · {day_name(game.day)}",
        summary or "A moderator voided your try.",
        *callouts(news, {game.info.starter_id: "you"}),
        "",
        *game_parts.leaders(table_lines(table), len(table)),
        f"-# Round #{game.id}. Its words stay secret until the next board, {next_board}.",
    ]
    return Screen(
        "\n".join(lines), controls=[primary("Share", f"share:{game.id}")] if summary else []
    )


async def digest(database: Database, daily: Daily) -> Screen:
    play = [primary("Play", f"daily:{daily.day.toordinal()}")]
    heading = "### ☀️ A new daily board is ready\n**Play** starts your one three-minute try."
    table = await database.read(standings.daily_table, daily.guild_id, daily.day)
    if not table:
        return Screen(heading, controls=play)

    deal = daily.deal
    leaders = [place for place in table if place.rank <= PODIUM]
    podium = table_lines(leaders)
    embed = card(
        f"The last board · {day_name(daily.day)}",
        f"{text.code_block(draw_board(deal.board))}\n{text.fitting(podium, 1500)}",
    )
    best = max(table, key=lambda place: (place.best_points, len(place.best_word or "")))
    if best.best_word:
        found = (
            f"**{best.best_word}** ({text.count(best.best_points, 'pt')}) by {text.name(best.name)}"
        )
        embed.add_field(name="Best word", value=found, inline=False)
    words_found = await database.read(dailies.words_found, daily)
    missed = deal.best_first(word for word in deal.common if word not in words_found)
    embed.add_field(name="Missed", value=await missed_lines(missed[:1]), inline=False)
    players = [place.user_id for place in table]
    streaks = await database.read(standings.daily_streaks, daily.guild_id, daily.day, players)
    longest = sorted(table, key=lambda place: -streaks[place.user_id])[:STREAKS_SHOWN]
    lines = [
        f"🔥 {text.name(each.name)} · {text.count(streaks[each.user_id], 'day')}"
        for each in longest
    ]
    embed.add_field(name="Streaks", value="\n".join(lines), inline=False)
    # A moderator needs a try's number to void it.
    rounds = text.fitting([f"#{place.game_id}" for place in leaders], 100, ", ")
    embed.set_footer(text=f"{text.count(len(table), 'player')} · {deal.board} · rounds {rounds}")
    return Screen(heading, embed, play)
