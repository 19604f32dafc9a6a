"""`/challenge`, and the Play, Decline and Rematch buttons."""

import discord
from discord import app_commands

from cogs.engine import clock, permissions
from cogs.engine.feature import FeatureCog
from cogs.engine.live.game import GameKind
from cogs.engine.live.live_games import LiveGames
from cogs.engine.readers import shared_language
from cogs.engine.screens.choices import LANGUAGE_CHOICES
from cogs.engine.screens.replies import defer, expect_public, replace, reply
from cogs.engine.screens.router import control
from cogs.engine.services import Asker, place_of
from cogs.features.boggle import jobs, live, private
from cogs.features.boggle.starting import order_for
from cogs.features.boggle.tries import SIZE, hide_blocked, start_or_resume
from cogs.features.challenges import screens
from cogs.features.challenges.closing import ChallengeCloser
from cogs.features.challenges.game import KIND, TRY_KIND, ChallengeRound, ChallengeTry, new_try
from core.errors import RefusalError
from core.phrases import phrase, speaking
from data.storage import challenges, servers
from data.storage.challenges import OVER, Challenge

INTRO = phrase("You get one try. Press **Guess** to enter words.")
CHALLENGE_KINDS = (
    GameKind(TRY_KIND, ChallengeTry, live.screen, private.form, private.receipt, screens.after_try),
    GameKind(KIND, ChallengeRound, live.screen, private.form, private.receipt, screens.results),
)


class ChallengeCommands(FeatureCog):
    def __init__(self, games: LiveGames, closer: ChallengeCloser) -> None:
        super().__init__(games)
        self._closer = closer

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.describe(
        member="Whom to challenge. Leave this out, and anyone can play",
        language="The language of the board (default: the server's)",
    )
    @app_commands.choices(language=LANGUAGE_CHOICES)
    async def challenge(
        self,
        interaction: discord.Interaction,
        member: discord.Member | None = None,
        language: str | None = None,
    ) -> None:
        """Challenge someone to one board, which you each play in your own time within 24 hours."""
        if member and (member.bot or member.id == interaction.user.id):
            raise RefusalError("Pick another person, or leave `member` out to challenge anyone.")
        channel = interaction.channel
        if member and channel and not channel.permissions_for(member).view_channel:
            raise RefusalError("They can't see this channel. Challenge them in one that they can.")
        language = language or shared_language(interaction).code
        await self._post(interaction, member.id if member else None, language)

    @control("rechallenge")
    async def rematch(self, interaction: discord.Interaction, challenge_id: int, _: int) -> None:
        """The last argument is the round, which tells one message of results from another."""
        last = await self._load(interaction, challenge_id)
        rivals = {last.challenger, last.opponent} - {interaction.user.id}
        if last.for_anyone:
            await self._post(interaction, None, last.language)
        elif len(rivals) == 1 and None not in rivals:
            await self._post(interaction, rivals.pop(), last.language)
        else:
            raise RefusalError("A rematch takes the same two. Make your own with `/challenge`.")

    @control("challenge")
    async def play(self, interaction: discord.Interaction, challenge_id: int) -> None:
        # There is only one try, so Discord must accept an answer before the clock starts.
        await defer(interaction)
        challenge, user = await self._load(interaction, challenge_id), interaction.user
        game_id = challenge.game_id
        if challenge.deal:
            if not (challenge.for_anyone or user.id in (challenge.challenger, challenge.opponent)):
                raise RefusalError("That one is between two others. Make yours with `/challenge`.")
            settings = await self._database.read(servers.settings, challenge.place.guild_id)
            deal = hide_blocked(challenge.deal, settings)
            new = new_try(
                challenge,
                deal,
                user.id,
                user.display_name,
                clock.now(),
                picture=settings.board_picture,
            )
            if await start_or_resume(self._games, interaction, new, f"⚔️ {INTRO.worded()}"):
                return
            game_id = await self._database.read(challenges.tried_game, challenge, user.id)
            if not game_id:
                raise RefusalError("You have had your try at that challenge.")
        if not game_id:
            raise RefusalError(OVER)
        game = await self._games.live_or_ended(interaction, game_id)
        await reply(interaction, await self._games.kind_of(game.info).results(self._services, game))

    @control("decline")
    async def decline(self, interaction: discord.Interaction, challenge_id: int) -> None:
        user = interaction.user
        await self._load(interaction, challenge_id)
        await self._database.write(challenges.decline, challenge_id, user.id, clock.now())
        self._closer.arm(challenge_id)
        with speaking(shared_language(interaction)):
            card = screens.declined_card(user.display_name)
        await replace(interaction, card)

    async def _post(
        self, interaction: discord.Interaction, opponent: int | None, language: str
    ) -> None:
        place, user, database = place_of(interaction), interaction.user, self._database
        permissions.require_for_bot(interaction.app_permissions, interaction.channel)
        expect_public(interaction)
        settings = await database.read(servers.settings, place.guild_id)
        permissions.require_game_channel(settings, interaction.channel)
        await database.read(challenges.require_room, place.guild_id, user.id, opponent, clock.now())
        order = order_for(settings, SIZE, language)
        deal = await self._services.dealer(Asker.of(interaction), jobs.new_deal, order)
        now = clock.now()
        challenge_id = await database.write(challenges.create, place, user.id, opponent, deal, now)
        self._closer.arm(challenge_id)
        card = screens.card_for(
            challenge_id, deal, user.display_name, opponent, now + challenges.OPEN_SECONDS
        )
        try:
            message_id = await reply(interaction, card, private=False)
        except Exception:
            # With no card nobody could play it, and it would count toward the member's limit.
            await database.write(challenges.drop_untried, challenge_id)
            raise
        await database.write(challenges.set_card, challenge_id, message_id)

    async def _load(self, interaction: discord.Interaction, challenge_id: int) -> Challenge:
        challenge = await self._database.read(challenges.load, challenge_id)
        if challenge is None or challenge.place != place_of(interaction):
            raise RefusalError(OVER)
        return challenge
