"""The message that ends a day in the server's chosen channel."""

import calendar

from cogs.engine.screens import text
from cogs.engine.screens.screen import Card, Screen, primary
from cogs.features.boggle import parts
from cogs.features.boggle.meanings import missed_lines
from cogs.features.boggle.tries import hide_blocked, showable
from cogs.features.daily.screens import last_board_title, table_lines, yesterday_button
from cogs.features.standings import counts
from core.boggle.sizes import size_of
from core.phrases import tr, tr_as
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
    play = primary(tr("Play"), f"daily:{daily.day.toordinal()}")
    ping = f" <@&{settings.daily_role}>" if settings.daily_role else ""
    ready, how = tr("A new daily board is ready"), tr("**Play** starts your one three-minute try.")
    heading = f"### ☀️ {ready}{ping}\n{how}"
    table = await database.read(daily_table, daily.guild_id, daily.day)
    if table:
        embed = await _last_board(database, daily, settings, table)
        embed.add(tr("Streaks"), await _streaks(database, daily, table))
    else:
        embed = Card(None)
    if daily.day.weekday() == calendar.SUNDAY and (
        best := await database.read(most_improved, daily.guild_id, daily.day)
    ):
        rise = tr(
            "from {before}% to {after}% of common words", before=best.before, after=best.after
        )
        embed.add(tr("Most improved this week"), f"📈 {text.name(best.name)} · {rise}")
    buttons = [play, yesterday_button()] if table else [play]
    return Screen(heading, embed if embed.fields else None, buttons, pings_role=settings.daily_role)


async def _last_board(
    database: Database, daily: Daily, settings: ServerSettings, table: list[DailyRow]
) -> Card:
    deal = hide_blocked(daily.deal, settings)
    leaders = [place for place in table if place.rank <= PODIUM]
    embed = Card(
        last_board_title(daily),
        f"{parts.small_board(deal)}\n{text.fitting(table_lines(leaders), 1500)}",
    )
    words = await database.read(dailies.words_by_player, daily)
    finders: dict[str, list[str]] = {}
    for place in table:
        for word in words.get(place.user_id, ()):
            finders.setdefault(word, []).append(place.name)
    if choices := showable(deal, finders):
        best = max(choices, key=lambda word: (len(word), -len(finders[word]), deal.words[word]))
        points = text.points(size_of(deal.board).points(best))
        names = text.fitting([text.name(name) for name in finders[best]], 100, ", ")
        found = tr(
            "**{word}** ({points}) by {names}", word=deal.spelled(best), points=points, names=names
        )
        embed.add(tr("Best word"), found)
    missed = showable(deal, set(deal.common).difference(finders))
    embed.add(tr_as("words", "Missed"), await missed_lines(deal, missed[:MISSED_SHOWN]))
    # A moderator needs a try's number to void it.
    numbers = text.fitting([f"#{place.game_id}" for place in leaders], 100, ", ")
    # Translators: {numbers} is a list such as "#7, #9".
    rounds = tr("rounds {numbers}", numbers=numbers)
    return embed.set_footer(text=f"{counts.players(len(table))} · {deal.board} · {rounds}")


async def _streaks(database: Database, daily: Daily, table: list[DailyRow]) -> str:
    players = [place.user_id for place in table]
    streaks = await database.read(daily_streaks, daily.guild_id, daily.day, players)
    server = await database.read(server_streak, daily.guild_id, daily.day)
    longest = sorted(table, key=lambda place: -streaks[place.user_id].days)[:STREAKS_SHOWN]
    lines = [
        f"🔥 {text.name(each.name)} · {counts.days(streaks[each.user_id].days)}" for each in longest
    ]
    return "\n".join([f"**{tr('This server')} · {counts.days(server.days)}**", *lines])
