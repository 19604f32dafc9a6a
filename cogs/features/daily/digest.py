"""The message that ends a day in the server's chosen channel."""

import calendar

from cogs.engine.screens import text
from cogs.engine.screens.screen import Card, Screen, primary
from cogs.features.boggle import parts
from cogs.features.boggle.meanings import missed_lines
from cogs.features.boggle.tries import hide_blocked, showable
from cogs.features.daily.screens import YESTERDAY, day_name, table_lines
from core.boggle.sizes import size_of
from data.storage import dailies
from data.storage.dailies import Daily
from data.storage.database import Database
from data.storage.servers import ServerSettings
from data.storage.standings.daily import DailyRow, daily_table, most_improved
from data.storage.standings.streaks import daily_streaks, server_streak

PODIUM = 3
MISSED_SHOWN = 3
STREAKS_SHOWN = 5


async def digest(database: Database, daily: Daily, settings: ServerSettings) -> Screen:
    play = primary("Play", f"daily:{daily.day.toordinal()}")
    ping = f" <@&{settings.daily_role}>" if settings.daily_role else ""
    heading = f"### ☀️ A new daily board is ready{ping}\n**Play** starts your one three-minute try."
    table = await database.read(daily_table, daily.guild_id, daily.day)
    if table:
        embed = await _last_board(database, daily, settings, table)
        embed.add("Streaks", await _streaks(database, daily, table))
    else:
        embed = Card(None)
    if daily.day.weekday() == calendar.SUNDAY and (
        best := await database.read(most_improved, daily.guild_id, daily.day)
    ):
        line = f"📈 {text.name(best.name)} · from {best.before}% to {best.after}% of common words"
        embed.add("Most improved this week", line)
    buttons = [play, YESTERDAY] if table else [play]
    return Screen(heading, embed if embed.fields else None, buttons, pings_role=settings.daily_role)


async def _last_board(
    database: Database, daily: Daily, settings: ServerSettings, table: list[DailyRow]
) -> Card:
    deal = hide_blocked(daily.deal, settings)
    leaders = [place for place in table if place.rank <= PODIUM]
    embed = Card(
        f"The last board · {day_name(daily.day)}",
        f"{parts.small_board(deal)}\n{text.fitting(table_lines(leaders), 1500)}",
    )
    words = await database.read(dailies.words_by_player, daily)
    finders: dict[str, list[str]] = {}
    for place in table:
        for word in words.get(place.user_id, ()):
            finders.setdefault(word, []).append(place.name)
    if choices := showable(deal, finders):
        best = max(choices, key=lambda word: (len(word), -len(finders[word]), deal.words[word]))
        points = text.count(size_of(deal.board).points(best), "pt")
        names = text.fitting([text.name(name) for name in finders[best]], 100, ", ")
        embed.add("Best word", f"**{best}** ({points}) by {names}")
    missed = showable(deal, set(deal.common).difference(finders))
    embed.add("Missed", await missed_lines(deal, missed[:MISSED_SHOWN]))
    # A moderator needs a try's number to void it.
    rounds = text.fitting([f"#{place.game_id}" for place in leaders], 100, ", ")
    return embed.set_footer(
        text=f"{text.count(len(table), 'player')} · {deal.board} · rounds {rounds}"
    )


async def _streaks(database: Database, daily: Daily, table: list[DailyRow]) -> str:
    players = [place.user_id for place in table]
    streaks = await database.read(daily_streaks, daily.guild_id, daily.day, players)
    server = await database.read(server_streak, daily.guild_id, daily.day)
    longest = sorted(table, key=lambda place: -streaks[place.user_id].days)[:STREAKS_SHOWN]
    lines = [
        f"🔥 {text.name(each.name)} · {text.count(streaks[each.user_id].days, 'day')}"
        for each in longest
    ]
    return "\n".join([f"**This server · {text.count(server.days, 'day')}**", *lines])
