"""/standings: closing a season, reviewing and correcting results, and the CSV."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.permissions import managed_server
from cogs.engine.readers import shared_language
from cogs.engine.screens import game_parts, text
from cogs.engine.screens.replies import replace, reply
from cogs.engine.screens.router import control
from cogs.engine.screens.screen import Button, Card, Screen, Upload
from cogs.engine.services import Asker
from cogs.features.standings.choices import (
    PERIODS,
    SeasonNumber,
    choices,
    chosen_period,
    period_title,
)
from cogs.features.standings.review_screen import review_screen
from cogs.features.standings.table_screen import table_screen
from core.errors import RefusalError
from core.moves import NOBODY
from core.phrases import phrase, speaking, tr, tr_as, tr_count
from core.standings.periods import Period
from core.standings.spreadsheet import as_csv
from data.storage.standings.leaderboard import all_rows, leaderboard
from data.storage.standings.review import review
from data.storage.standings.seasons import close_season, season_to_close
from data.storage.standings.voiding import (
    change_ranking,
    correct_some,
    rounds_played,
    start_void,
    stored_round,
    void_round,
    void_some_of_member,
)

_FILE_LIMIT = 10 * 2**20
_CORRECTED = phrase("Totals and records are corrected, and ratings follow in a moment.")


@app_commands.guild_only()
@app_commands.guild_install()
@app_commands.default_permissions(manage_guild=True)
class Moderation(
    FeatureCog,
    commands.GroupCog,
    group_name="standings",
    group_description="Close a season, review or void results, or export the standings",
):
    async def cog_load(self) -> None:
        self._finish_corrections()

    def _finish_corrections(self) -> None:
        """Finish voids and rate later rounds again in the background, also after a restart."""
        self._services.scheduler.at(
            "corrections", 0, partial(self._database.write_in_steps, correct_some)
        )

    @app_commands.command(name="close-season", description="Keep this season's table, start anew.")
    async def ask_to_close(self, interaction: discord.Interaction) -> None:
        guild_id = managed_server(interaction)
        number = await self._database.read(season_to_close, guild_id, clock.now())
        consequence = tr(
            "Its tables are kept, and season {next} starts from zero. "
            "Today's daily counts toward the new season. "
            "Ratings, records and all-time totals carry on.",
            next=number + 1,
        )
        question = _question(
            tr("Close season {number}?", number=number),
            consequence,
            tr("Close season {number}", number=number),
            f"close-season:{number}",
        )
        await reply(interaction, question)

    @control("close-season")
    async def close(self, interaction: discord.Interaction, number: int) -> None:
        guild_id = managed_server(interaction)
        await self._database.write(close_season, guild_id, number, clock.now())
        board = await self._database.read(leaderboard, guild_id, NOBODY, clock.now(), period=number)
        await replace(interaction, Screen(tr("Season {number} is closed.", number=number)))
        with speaking(shared_language(interaction)):
            final = table_screen(board)
            news = tr("Season {number} starts now!", number=number + 1)
        await reply(interaction, Screen(news, final.embed, final.controls), private=False)

    @app_commands.command(name="void-round", description="Take a round out of the standings.")
    @app_commands.describe(game_id="The number at the foot of the round's results")
    @app_commands.rename(game_id="round")
    async def ask_to_void_round(
        self, interaction: discord.Interaction, game_id: app_commands.Range[int, 1]
    ) -> None:
        guild_id = managed_server(interaction)
        found = await self._database.read(stored_round, guild_id, game_id)
        scores = game_parts.ranking([(text.name(name), points) for name, points in found.scores])
        # Translators: {when} is a round's date and time.
        played = tr("Played {when}", when=f"<t:{int(found.at)}:f>")
        consequence = tr("These results leave every total, record and rating.")
        question = _question(
            tr("Void round {number}?", number=game_id),
            f"{played}\n{text.fitting(scores, 300)}\n\n{consequence}",
            tr("Void round {number}", number=game_id),
            f"void-round:{game_id}",
        )
        await reply(interaction, question)

    @control("void-round")
    async def void_round(self, interaction: discord.Interaction, game_id: int) -> None:
        guild_id = managed_server(interaction)
        await self._database.write(void_round, guild_id, game_id)
        self._finish_corrections()
        done = tr("Round {number} is void.", number=game_id)
        await replace(interaction, Screen(f"{done} {_CORRECTED.worded()}"))

    @app_commands.command(
        name="void-member", description="Take all of a member's results out of the standings."
    )
    @app_commands.describe(member="Whose results. For someone who has left, paste their user ID")
    async def ask_to_void_member(
        self, interaction: discord.Interaction, member: discord.User
    ) -> None:
        guild_id = managed_server(interaction)
        rounds = await self._database.read(rounds_played, guild_id, member.id)
        shown_name = text.name(member.display_name)
        if not rounds:
            raise RefusalError(
                "{name} has no results here. Check who is on `/leaderboard`.",
                name=shown_name,
            )
        consequence = tr_count(
            "{name} loses the results of **{count:,} round**, in every "
            "season, and their wins pass to the runners-up. They can still play.",
            "{name} loses the results of **{count:,} rounds**, in every "
            "season, and their wins pass to the runners-up. They can still play.",
            rounds,
            name=shown_name,
        )
        question = _question(
            tr("Void their results?"),
            consequence,
            tr("Void their results"),
            f"void-member:{member.id}",
        )
        await reply(interaction, question)

    @control("void-member")
    async def void_member(self, interaction: discord.Interaction, user_id: int) -> None:
        guild_id = managed_server(interaction)
        await self._database.write(start_void, guild_id, user_id)
        try:
            await self._database.write_in_steps(void_some_of_member, guild_id, user_id)
        finally:
            self._finish_corrections()
        done = tr("Their results are void.")
        await replace(interaction, Screen(f"{done} {_CORRECTED.worded()}"))

    @app_commands.command(description="Privately list members whose play looks like a solver's.")
    async def review(self, interaction: discord.Interaction) -> None:
        guild_id = managed_server(interaction)
        found = await self._database.read(review, guild_id, clock.now())
        await reply(interaction, review_screen(found))

    @app_commands.command(description="Take a member off the tables. They can still play.")
    @app_commands.describe(member="Who. For someone who has left, paste their user ID")
    async def unrank(self, interaction: discord.Interaction, member: discord.User) -> None:
        name = text.name(member.display_name)
        said = phrase("{name} is unranked already.", name=name)
        if await self._change_ranking(interaction, member, ranked=False):
            said = phrase(
                "{name} is unranked: off the tables and records, and unrated. They can still play. "
                "`/standings rank-again` undoes this. To remove their past results for good and "
                "pass their wins to the runners-up, use `/standings void-member`.",
                name=name,
            )
        await reply(interaction, text.worded(said))

    @app_commands.command(name="rank-again", description="Put an unranked member back.")
    @app_commands.describe(member="Who. /standings review lists the unranked members")
    async def rank_again(self, interaction: discord.Interaction, member: discord.User) -> None:
        name = text.name(member.display_name)
        said = phrase("{name} is ranked already.", name=name)
        if await self._change_ranking(interaction, member, ranked=True):
            said = phrase(
                "{name} is ranked again, with their earlier results. "
                "Rounds that they played while unranked stay off the tables.",
                name=name,
            )
        await reply(interaction, text.worded(said))

    async def _change_ranking(
        self, interaction: discord.Interaction, member: discord.User, *, ranked: bool
    ) -> bool:
        guild_id, now = managed_server(interaction), clock.now()
        return await self._database.write(change_ranking, guild_id, member.id, now, ranked=ranked)

    @control("keep-standings")
    async def cancel(self, interaction: discord.Interaction) -> None:
        await replace(interaction, Screen(tr("Nothing was changed.")))

    @app_commands.command(description="Download the standings as a CSV for a spreadsheet.")
    @app_commands.describe(
        period="How far back to count (default: all time)",
        season="The number of a past season, to export its final tables",
    )
    @app_commands.choices(period=choices(PERIODS))
    async def export(
        self,
        interaction: discord.Interaction,
        period: str | None = None,
        season: SeasonNumber | None = None,
    ) -> None:
        guild_id = managed_server(interaction)
        when = chosen_period(period, season) or Period.ALL
        span, ladders = await self._database.read(all_rows, guild_id, when, clock.now())
        if not ladders:
            raise RefusalError(
                "There are no results in that period. Pick another, or play `/boggle start`."
            )
        sheet = await self._services.printer(Asker.of(interaction), as_csv, ladders)
        if len(sheet) > _FILE_LIMIT:
            raise RefusalError("That is more than Discord's 10 MB a file. Pick a shorter period.")
        # Like its headers, the file's name is English.
        with speaking(None):
            name = f"standings-{period_title(span.period).lower().replace(' ', '-')}.csv"
        title = f"{tr('Standings')} · {period_title(span.period)}"
        await reply(interaction, Screen(title, uploads=[Upload(name, sheet)]))


def _question(question: str, consequence: str, action: str, route: str) -> Screen:
    warning = tr("This can't be undone.")
    return Screen(
        embed=Card(question, f"{consequence} {warning}"),
        controls=[
            Button(action, route, discord.ButtonStyle.danger),
            Button(tr_as("button", "Cancel"), "keep-standings"),
        ],
    )
