"""Closes each challenge, when both have played or its time is up."""

from contextlib import suppress
from functools import partial

from cogs.engine import clock
from cogs.engine.feature import FeatureCog
from cogs.engine.live.game import Game
from cogs.engine.sending.channel_sender import DeliveryError
from cogs.engine.sending.pace import Priority
from cogs.features.boggle.tries import hide_blocked
from cogs.features.challenges import screens
from cogs.features.challenges.game import ChallengeRound, ChallengeTry, joined_round
from core.phrases import speaking
from data.storage import challenges, servers


class ChallengeCloser(FeatureCog):
    """Owns each open challenge's timer. A try that has begun runs its full time, and closing is
    one transaction, after which the engine posts the results once, as for any game."""

    @FeatureCog.listener()
    async def on_ready(self) -> None:
        for challenge_id, guild_id in await self._database.read(challenges.all_open):
            if self._services.serves(guild_id):
                self.arm(challenge_id)

    @FeatureCog.listener()
    async def on_personal_game_end(self, game: Game) -> None:
        if isinstance(game, ChallengeTry):
            self.arm(game.challenge_id)

    def arm(self, challenge_id: int) -> None:
        """Close it now if it is due, and otherwise when its time is up."""
        self._services.scheduler.at(
            ("challenge", challenge_id), 0, partial(self._close_if_due, challenge_id)
        )

    async def _close_if_due(self, challenge_id: int) -> None:
        challenge = await self._database.read(challenges.load, challenge_id)
        if challenge is None or challenge.deal is None:
            return
        # A key of its own, so that it never takes the place of a check that is waiting.
        time_up = ("challenge time", challenge_id)
        if challenge.takes_tries(clock.now()):
            again = partial(self._close_if_due, challenge_id)
            self._services.scheduler.at(time_up, challenge.closes_at, again)
            return
        settings = await self._database.read(servers.settings, challenge.place.guild_id)
        closed, stored = await self._database.write(
            challenges.close,
            challenge_id,
            joined_round(challenge, hide_blocked(challenge.deal, settings), clock.now()),
            lambda joined: ChallengeRound(joined).report(),
            clock.now(),
        )
        if not closed:
            return
        self._services.scheduler.cancel(time_up)
        if stored:
            self._games.announce(stored)
        if challenge.message_id and not challenge.declined:
            with speaking(self._services.server_language(challenge.place.guild_id)):
                card = screens.closed_card(played=bool(stored))
            with suppress(DeliveryError):
                await self._services.sender(challenge.place).edit(
                    challenge.message_id, lambda: card, Priority.TIDYING
                )
