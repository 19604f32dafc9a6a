"""A member's try at a challenge, and the ended round that all its tries become."""

from dataclasses import dataclass, replace
from functools import partial

from cogs.features.boggle.game import CHALLENGE_KIND, BoggleGame, RoundSetup
from cogs.features.boggle.tries import OPTIONS, PrivateTry
from core.boggle import scoring
from core.boggle.deal import Deal
from core.boggle.round import TRY_SECONDS
from core.moves import NOBODY, MoveKind
from core.phrases import phrase_as
from core.play import Score, ranked, winners
from core.standings.report import Ladder, PlayerReport, RoundReport
from data.storage import challenges
from data.storage.challenges import Challenge
from data.storage.codec import Codec
from data.storage.games import GameInfo, NewGame, StoredGame

KIND = CHALLENGE_KIND
TRY_KIND = "challenge-try"
_LABEL = phrase_as("noun", "Challenge")


@dataclass(frozen=True, slots=True)
class ChallengeSetup(RoundSetup):
    challenge_id: int


_SETUP = Codec(ChallengeSetup)


class ChallengeTry(PrivateTry):
    """It adds nothing to the standings, where a score would show before the others have played."""

    def __init__(self, stored: StoredGame, hears_chat: bool) -> None:
        setup = _SETUP.decode(stored.setup)
        super().__init__(stored, hears_chat, setup)
        self.challenge_id = setup.challenge_id

    @property
    def label(self) -> str:
        return _LABEL.worded()

    def report(self) -> None:
        return None


class ChallengeRound(BoggleGame):
    """Every try's words as one round, which is stored already ended. Each word scores in full."""

    def __init__(self, stored: StoredGame, hears_chat: bool = False) -> None:
        setup = _SETUP.decode(stored.setup)
        super().__init__(stored, hears_chat, setup)
        self.challenge_id = setup.challenge_id
        self.players = [move.player for move in stored.moves if move.kind is MoveKind.JOIN]
        self.wordless_players = len(self.players) - len(self.round.words)

    @property
    def label(self) -> str:
        return _LABEL.worded()

    @property
    def ladder(self) -> Ladder:
        return Ladder.BOGGLE if len(self.players) > 1 else Ladder.SOLO

    def table(self) -> list[Score]:
        """With those who found nothing, since giving up must not spare anyone a loss."""
        points = {player: self.round.points.get(player, 0) for player in self.players}
        return ranked(points, {player: self.round.words.get(player, []) for player in points})

    def report(self) -> RoundReport:
        report, winning = scoring.report(self.round, self.ladder), winners(self.table())
        players = {player: PlayerReport(player, 0, False, 0, 0) for player in self.players} | {
            each.player: replace(each, won=each.player in winning, joined_late=False)
            for each in report.players
        }
        return replace(report, mode=KIND, players=tuple(players.values()))


def new_try(
    challenge: Challenge, deal: Deal, user_id: int, name: str, now: float, *, picture: bool
) -> NewGame:
    info = GameInfo(TRY_KIND, challenge.place, user_id, now, personal=True, secret=deal.board.key())
    claim = partial(
        challenges.claim_try, challenge_id=challenge.id, user_id=user_id, name=name, now=now
    )
    setup = ChallengeSetup(deal, replace(OPTIONS, picture=picture), 0, challenge.id)
    return NewGame(info, _SETUP.encode(setup), claim)


def joined_round(challenge: Challenge, deal: Deal, now: float) -> NewGame:
    # A race is the mode in which a word is worth the same however many have it.
    setup = ChallengeSetup(deal, replace(OPTIONS, mode="race"), 0, challenge.id)
    return NewGame(GameInfo(KIND, challenge.place, NOBODY, now - TRY_SECONDS), _SETUP.encode(setup))
