"""A try: one member's private, timed round on a board that others play at another time."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

import discord

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.live.controls import entry_of, running
from cogs.engine.live.live_game import LiveGame
from cogs.engine.live.live_games import LiveGames
from cogs.engine.screens import replies
from cogs.engine.screens.router import OUT_OF_DATE, control
from cogs.engine.screens.screen import Button, Screen, primary
from cogs.engine.sending.channel_sender import token_of
from cogs.features.boggle import dice, parts
from cogs.features.boggle.game import BoggleGame
from core.boggle.deal import Deal
from core.boggle.match import RoundOptions
from core.boggle.round import TRY_SECONDS
from core.errors import RefusalError
from core.moves import Action, Entry, Turn
from core.phrases import phrase, tr, tr_as, tr_count
from core.tiers import Tier
from data.bundled import glosses
from data.storage.dailies import AlreadyTriedError
from data.storage.games import NewGame
from data.storage.servers import ServerSettings

SIZE = 4
OPTIONS = RoundOptions("classic", SIZE, TRY_SECONDS)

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


def hide_blocked(deal: Deal, settings: ServerSettings) -> Deal:
    """A word that was blocked after others played this board scores for everyone alike. It is
    treated as a rude word is: never shown, and never a record."""
    blocked = {
        word: Tier.RUDE
        for word in settings.house_words(deal.language).blocked
        if word in deal.words
    }
    return replace(deal, words={**deal.words, **blocked}) if blocked else deal


def showable(deal: Deal, words: Iterable[str]) -> list[str]:
    """Those that the bot may put forward, best first."""
    skipped = glosses.sensitive_words(deal.language)
    return deal.best_first({w for w in words if deal.words[w] is not Tier.RUDE} - skipped)


async def start_or_resume(
    games: LiveGames, interaction: discord.Interaction, new: NewGame, intro: str
) -> bool:
    """Answer with the member's running try, which is the new one unless they have had it or are in
    another. False if none is running."""
    if not games.of_member(interaction):
        with suppress(AlreadyTriedError):
            await games.open(new, token_of(interaction))
    if live := games.of_member(interaction):
        line = intro if live.game.info.secret == new.info.secret else tr("Finish this try first.")
        if isinstance(live.game, BoggleGame):
            await dice.prepare(games.services, live.game)
            if language := parts.foreign_language(live.game.round.deal):
                line += f"\n🌐 **{language}**"
        await replies.reply(interaction, live.message.private_screen(line))
        live.message.follow(interaction)
    return live is not None


class TryButtons(FeatureCog):
    """Done, which asks first, since there is no second try."""

    @control("ask-done")
    async def ask(self, interaction: discord.Interaction, game_id: int) -> None:
        deadline = self._running(interaction, game_id).game.play.deadline
        warning = tr_count(
            "It is your only one, and you have about {count} second left.",
            "It is your only one, and you have about {count} seconds left.",
            max(round(deadline - clock.now()), 1),
        )
        # Translators: a try is one member's only timed go at a daily board or a challenge.
        question = f"### {tr('End your try now?')}\n{warning}"
        buttons = [
            primary(tr_as("button", "Keep going"), f"resume-try:{game_id}"),
            Button(tr_as("button", "End my try"), f"end-try:{game_id}", discord.ButtonStyle.danger),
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
        await replies.show(interaction, Screen("-# " + tr("You ended your try.")))
        live.message.follow(interaction)
        await live.submit(entry_of(interaction, Action.FINISH))

    def _running(self, interaction: discord.Interaction, game_id: int) -> LiveGame:
        live = running(self._games, interaction, game_id)
        if not live.game.info.personal:
            raise RefusalError(OUT_OF_DATE)
        return live
