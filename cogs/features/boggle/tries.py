"""A try: one member's private, timed round on a board that others play at another time."""

from dataclasses import replace

import discord
from discord.ext import commands

from cogs.engine import clock
from cogs.engine.live.controls import entry_of, running
from cogs.engine.live.live_game import LiveGame
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens import replies, text
from cogs.engine.screens.router import OUT_OF_DATE, control
from cogs.engine.screens.screen import Button, Screen, primary
from cogs.features.boggle.game import BoggleGame
from core.boggle import scoring
from core.boggle.match import RoundOptions
from core.errors import RefusalError
from core.moves import Action, Entry, Turn
from core.phrases import phrase
from core.standings.report import Ladder, PlayerReport, RoundReport

SIZE = 4
SECONDS = 180
OPTIONS = RoundOptions("classic", SIZE, SECONDS)

_USE_THE_FORM = phrase(
    "✋ Chat doesn't count in your try, and others can read it. Send words with the button below."
)


class PrivateTry(BoggleGame):
    """A round of one player, which counts even if they find nothing."""

    def rule_on(self, entry: Entry) -> Turn:
        if entry.action is not Action.CHAT:
            return super().rule_on(entry)
        is_guess = self.round.is_guess(self.round.read(entry.text))
        return Turn(notice=_USE_THE_FORM if is_guess and not self.play.is_over(entry.at) else None)

    def report_on(self, ladder: Ladder) -> RoundReport:
        report = scoring.report(self.round, ladder)
        nothing = PlayerReport(self.info.starter_id, 0, False, 0, 0)
        return replace(report, players=report.players or (nothing,))


async def show_try(interaction: discord.Interaction, live: LiveGame, intro: str) -> None:
    await replies.reply(interaction, live.message.private_screen(intro))
    live.message.follow(interaction)


class TryButtons(commands.Cog):
    """Done, which asks first, since there is no second try."""

    def __init__(self, games: LiveGames) -> None:
        self._games = games

    @control("ask-done")
    async def ask(self, interaction: discord.Interaction, game_id: int) -> None:
        deadline = self._running(interaction, game_id).game.play.deadline
        left = text.count(max(round(deadline - clock.now()), 1), "second")
        question = f"### End your try now?\nIt is your only one, and you have about {left} left."
        buttons = [
            primary("Keep going", f"resume-try:{game_id}"),
            Button("End my try", f"end-try:{game_id}", discord.ButtonStyle.danger),
        ]
        await replies.show(interaction, Screen(question, controls=buttons))

    @control("resume-try")
    async def resume(self, interaction: discord.Interaction, game_id: int) -> None:
        live = self._running(interaction, game_id)
        await replies.show(interaction, live.message.private_screen(""))

    @control("end-try")
    async def end(self, interaction: discord.Interaction, game_id: int) -> None:
        live = self._running(interaction, game_id)
        # Answered first, so that the result arrives below it.
        await replies.show(interaction, Screen("-# You ended your try."))
        live.message.follow(interaction)
        await live.submit(entry_of(interaction, Action.FINISH))

    def _running(self, interaction: discord.Interaction, game_id: int) -> LiveGame:
        live = running(self._games, interaction, game_id)
        if not live.game.info.personal:
            raise RefusalError(OUT_OF_DATE)
        return live
