"""/stats"""

import discord
from discord import app_commands
from discord.ext import commands

from cogs import clock
from cogs.services import Worker
from cogs.standings.outcome import rating_text
from cogs.standings.records import board_label
from cogs.ui import text
from cogs.ui.errors import RefusalError
from cogs.ui.replies import patience, replace, reply
from cogs.ui.screen import Screen, Upload, card
from core.standings.chart import draw_chart
from core.standings.ratings import PROVISIONAL_ROUNDS
from data.database import Database
from data.fonts import bundled_font
from data.standings.stats import Stats, stats


class MemberStats(commands.Cog):
    def __init__(self, database: Database, draw: Worker) -> None:
        self._database = database
        self._draw = draw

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
        async with patience(interaction, private=private):
            figures = await self._database.read(
                stats, interaction.guild_id or 0, player.id, clock.now()
            )
        if figures is None:
            raise RefusalError(
                f"{'You have' if own else f'{shown_name} has'} not finished a round here yet. "
                "Start one with `/boggle start`."
            )
        embed = card(f"Stats for {shown_name}", "\n".join(_lines(figures)))
        await reply(interaction, Screen(embed=embed), private=private)
        # The chart follows, because its worker may have to start or to finish a PDF first.
        if figures.progress:
            png = await self._draw(draw_chart, figures.progress, bundled_font().path)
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
    if best := figures.best_round:
        board = board_label(best.size, best.seconds)
        lines.append(f"Best round: **{text.count(best.points, 'pt')}** · {board}")
    if figures.best_daily is not None:
        lines.append(f"Daily streak: **{text.count(figures.streak, 'day')}**")
        lines.append(f"Best daily: **{text.count(figures.best_daily, 'pt')}**")
    for label, word in ("Longest", figures.longest_word), ("Rarest", figures.rarest_word):
        if word:
            lines.append(f"{label} word: **{text.plain(word.upper())}**")
    if figures.common_words:
        lines.append(f"Common words found: **{figures.common_found / figures.common_words:.0%}**")
    return lines
