"""Yesterday: a member's private review of the last day that closed."""

from dataclasses import replace

import discord

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens import game_parts, text
from cogs.engine.screens.replies import reply, show
from cogs.engine.screens.router import control, entered
from cogs.engine.screens.screen import Button, Card, Screen
from cogs.engine.services import place_of
from cogs.features.boggle import parts, review
from cogs.features.boggle.meanings import missed_lines
from cogs.features.boggle.tries import hide_blocked, showable
from cogs.features.daily import screens
from cogs.features.daily.days import Days
from cogs.features.standings import counts
from core.boggle.deal import Deal
from core.boggle.goals import goal
from core.errors import RefusalError
from core.moves import MoveKind
from core.phrases import tr
from data.storage import dailies, games, servers
from data.storage.dailies import Daily
from data.storage.database import Database

MISSED_SHOWN = 8
_LIST_ROOM = 700


class Yesterday(FeatureCog):
    def __init__(self, games: LiveGames, days: Days) -> None:
        super().__init__(games)
        self._days = days

    @control("yesterday")
    async def review(self, interaction: discord.Interaction) -> None:
        daily = await self._last_closed(interaction)
        await reply(interaction, await _screen(self._database, daily, interaction.user.id))

    @control("day-words")
    async def all_words(self, interaction: discord.Interaction, day: int, page: int) -> None:
        """Page 0 is the first, in a message of its own so that the review stays."""
        daily = await self._last_closed(interaction, day)
        words = await self._database.read(dailies.words_by_player, daily)
        found = words.get(interaction.user.id, ())
        screen = review.word_pages(daily.deal, set(found), f"day-words:{day}", page)
        # The first page's Previous is disabled, so it is never pressed.
        await (show if page else reply)(interaction, screen)

    @control("day-trace")
    async def trace(self, interaction: discord.Interaction, day: int) -> None:
        daily = await self._last_closed(interaction, day)
        await reply(interaction, review.path_of(daily.deal, entered(interaction)))

    async def _last_closed(self, interaction: discord.Interaction, day: int = 0) -> Daily:
        """If a day is given, as `date.toordinal` numbers it, it must still be that one."""
        guild_id = place_of(interaction).guild_id
        daily = await self._database.read(dailies.last_closed, guild_id, clock.now())
        if daily is None:
            raise RefusalError("I have no earlier board. Play today's with `/daily`.")
        if day not in (0, daily.day.toordinal()):
            raise RefusalError("Another day has closed since. Press **Yesterday** again.")
        if (over_at := self._days.last_try_ends(daily)) > clock.now():
            raise RefusalError(
                "That day's last tries may still be running. Its words come out {when}.",
                when=text.countdown(over_at),
            )
        settings = await self._database.read(servers.settings, guild_id)
        return replace(daily, deal=hide_blocked(daily.deal, settings))


async def _screen(database: Database, daily: Daily, user_id: int) -> Screen:
    deal = daily.deal
    table, row = await screens.own_row(database, daily.guild_id, daily.day, user_id)
    words = await database.read(dailies.words_by_player, daily)
    stored = await database.read(games.load, row.game_id) if row else None
    extras = [m.word for m in stored.moves if m.kind is MoveKind.EXTRA] if stored else []
    own = words.get(user_id, [])
    others = {word for each in table if each != row for word in words.get(each.user_id, ())}
    only_own = [word for word in own if word not in others] if others else []

    leaders = screens.table_lines(table[: game_parts.LEADERS]) or [tr("Nobody played.")]
    embed = Card(
        screens.last_board_title(daily),
        "\n".join([parts.small_board(deal), *leaders]),
    )
    if row:
        summary = f"{screens.score_line(row, table)} · {goal(deal, own).rank.worded()}"
        embed.add(tr("Your words"), f"{summary}\n{_listed(deal, own)}")
    for name, listed in (tr("Only you found"), only_own), (tr("Found playing on"), extras):
        if listed:
            embed.add(name, _listed(deal, listed))
    missed = showable(deal, set(deal.common).difference(own, extras))[:MISSED_SHOWN]
    heading = tr("The best that you missed") if row else tr("The best words")
    embed.add(heading, await missed_lines(deal, missed))
    embed.set_footer(text=counts.players(len(table)))

    day = daily.day.toordinal()
    menu = parts.trace_menu(
        f"day-trace:{day}", deal, missed + showable(deal, [*own, *extras, *others])
    )
    return Screen(embed=embed, controls=[Button(tr("All words"), f"day-words:{day}:0"), *menu])


def _listed(deal: Deal, words: list[str]) -> str:
    return text.fitting(parts.best_first(deal, words), _LIST_ROOM, ", ")
