"""/stats"""

import discord
from discord import app_commands

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.screens import text
from cogs.engine.screens.replies import expect_public, replace, reply
from cogs.engine.screens.screen import Card, Screen, Upload
from cogs.engine.services import Asker, place_of
from cogs.features.standings.news import rating_text
from cogs.features.standings.records import board_label
from core.errors import RefusalError
from core.standings.chart import draw_chart
from core.standings.ratings import PROVISIONAL_ROUNDS
from data.bundled.fonts import bundled_font
from data.storage.standings.stats import Stats, stats


class MemberStats(FeatureCog):
    @app_commands.command(description="See your rounds, wins, rating, best words and progress.")
    @app_commands.describe(member="Whose stats in this server (default: yours)")
    async def stats(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        player = member or interaction.user
        own = player.id == interaction.user.id
        private = interaction.guild_id is None
        if private and not own:
            raise RefusalError(
                "Here I can show only your own stats. Ask in a server that you both play in."
            )
        shown_name = text.name(player.display_name)
        if not private:
            expect_public(interaction)
        figures = await self._database.read(
            stats, place_of(interaction).guild_id, player.id, clock.now()
        )
        if figures is None:
            raise RefusalError(
                "You have not finished a round here yet. Start one with `/boggle start`."
                if own
                else "{name} has not finished a round here yet. Start one with `/boggle start`.",
                name=shown_name,
            )
        embed = Card(f"Stats for {shown_name}", "\n".join(_lines(figures)))
        await reply(interaction, Screen(embed=embed), private=private)
        # The chart follows, because its worker may have to start or to finish a PDF first.
        if figures.progress:
            png = await self._services.printer(
                Asker.of(interaction), draw_chart, figures.progress, bundled_font().path
            )
            chart = Upload("progress.png", png, figures.progress.alt_text)
            embed.set_image(url=f"attachment://{chart.name}")
            await replace(interaction, Screen(embed=embed, uploads=[chart]))


def _lines(figures: Stats) -> list[str]:
    totals = (figures.rounds, "round"), (figures.wins, "win"), (figures.words, "word")
    lines = [" · ".join(f"**{text.count(*total)}**" for total in totals)]
    if rating := figures.rating:
        line = f"Rating: **{rating_text(rating.shown, rating.provisional)}**"
        if rating.provisional:
            left = text.count(PROVISIONAL_ROUNDS - rating.rounds, "more round")
            line += f" · provisional for {left}"
        lines.append(line)
    if figures.best_round:
        points, *board = figures.best_round
        lines.append(f"Best round: **{text.count(points, 'pt')}** · {board_label(*board)}")
    if figures.best_daily is not None:
        lines.append(f"Daily streak: **{text.count(figures.streak, 'day')}**")
        lines.append(f"Best daily: **{text.count(figures.best_daily, 'pt')}**")
    for label, word in ("Longest word", figures.longest_word), ("Rarest word", figures.rarest_word):
        if word:
            lines.append(f"{label}: **{text.plain(word.upper())}**")
    if figures.common_words:
        lines.append(f"Common words found: **{figures.common_found / figures.common_words:.0%}**")
    return lines
