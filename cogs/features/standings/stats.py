"""/stats"""

import discord
from discord import app_commands

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.screens import text
from cogs.engine.screens.replies import expect_public, replace, reply
from cogs.engine.screens.screen import Card, Screen, Upload
from cogs.engine.services import Asker, place_of
from cogs.features.standings import counts
from cogs.features.standings.news import rating_text, written
from cogs.features.standings.records import board_label
from core.errors import RefusalError
from core.phrases import reader_code, tr, tr_count
from core.standings.chart import draw_chart
from core.standings.ratings import PROVISIONAL_ROUNDS, Rating
from data.bundled import languages
from data.bundled.fonts import bundled_font
from data.storage.standings.stats import Bests, Stats, stats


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
        if not private:
            expect_public(interaction)
        shown_name = text.name(player.display_name)
        figures = await self._database.read(
            stats, place_of(interaction).guild_id, player.id, clock.now()
        )
        if figures is None and own:
            raise RefusalError(
                "You have not finished a round here yet. Start one with `/boggle start`."
            )
        if figures is None:
            raise RefusalError(
                "{name} has not finished a round here yet. Start one with `/boggle start`.",
                name=shown_name,
            )
        embed = _card(shown_name, figures)
        await reply(interaction, Screen(embed=embed), private=private)
        # The chart follows, because its worker may have to start or to finish a PDF first.
        if figures.progress:
            png = await self._services.printer(
                Asker.of(interaction), draw_chart, figures.progress, bundled_font().path
            )
            chart = Upload("progress.png", png, figures.progress.alt_text)
            embed.set_image(url=f"attachment://{chart.name}")
            await replace(interaction, Screen(embed=embed, uploads=[chart]))


def _card(shown_name: str, figures: Stats) -> Card:
    """Bests go under their language's name, unless all are in the reader's."""
    totals = counts.rounds(figures.rounds), counts.wins(figures.wins), text.words(figures.words)
    lines = [" · ".join(f"**{total}**" for total in totals)]
    if rating := figures.rating:
        lines.append(_rating_line(rating))
    bests = {code: _best_lines(each, code) for code, each in figures.bests.items()}
    own = bests.pop(reader_code()) if [*bests] == [reader_code()] else []
    lines += own[:1]
    if any(each.daily is not None for each in figures.bests.values()):
        lines.append(tr("Daily streak: **{days}**", days=counts.days(figures.streak)))
    lines += own[1:]
    if figures.common_words:
        share = figures.common_found / figures.common_words
        lines.append(tr("Common words found: **{share:.0%}**", share=share))
    embed = Card(tr("Stats for {name}", name=shown_name), "\n".join(lines))
    for code in sorted(bests, key=lambda code: code != reader_code()):
        embed.add(languages.load(code).name, "\n".join(bests[code]))
    return embed


def _rating_line(rating: Rating) -> str:
    line = tr("Rating: **{rating}**", rating=rating_text(rating.shown, rating.provisional))
    if not rating.provisional:
        return line
    # Translators: follows a new player's rating.
    left = tr_count(
        "provisional for {count} more round",
        "provisional for {count} more rounds",
        PROVISIONAL_ROUNDS - rating.rounds,
    )
    return f"{line} · {left}"


def _best_lines(bests: Bests, language: str) -> list[str]:
    lines = []
    if bests.round:
        points, *board = bests.round
        best = tr("Best round: **{points}**", points=text.points(points))
        lines.append(f"{best} · {board_label(*board)}")
    if bests.daily is not None:
        lines.append(tr("Best daily: **{points}**", points=text.points(bests.daily)))
    if bests.longest_word:
        lines.append(tr("Longest word: **{word}**", word=written(bests.longest_word, language)))
    if bests.rarest_word:
        lines.append(tr("Rarest word: **{word}**", word=written(bests.rarest_word, language)))
    return lines
