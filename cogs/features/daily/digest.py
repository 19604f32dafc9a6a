"""The post that ends a day."""

from cogs.engine.screens import text
from cogs.engine.screens.screen import Screen, card, primary
from cogs.features.boggle.results import missed_lines
from cogs.features.daily.game import day_name, table_lines
from core.boggle.deal import Deal
from core.boggle.drawing import draw_board
from data.storage import dailies, standings
from data.storage.dailies import Daily
from data.storage.database import Database

PODIUM = 3
STREAKS_SHOWN = 5


async def screen(database: Database, daily: Daily) -> Screen:
    play = [primary("Play", f"daily:{daily.day.toordinal()}")]
    heading = "### ☀️ A new daily board is ready\n**Play** starts your one three-minute try."
    table = await database.read(standings.daily_table, daily.guild_id, daily.day)
    if not table:
        return Screen(heading, controls=play)

    deal = Deal.from_json(daily.deal)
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
