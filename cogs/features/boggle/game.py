"""A stored round of Boggle, put under its rules."""

from collections.abc import Collection
from dataclasses import dataclass

from cogs.engine.live.game import Game
from core.boggle import scoring, turns
from core.boggle.deal import Deal
from core.boggle.match import Match, RoundOptions
from core.boggle.round import Round
from core.moves import Entry, Turn
from core.standings.report import Ladder, RoundReport
from data.storage.codec import Codec, Json
from data.storage.dailies import upgrade_deal
from data.storage.games import StoredGame

KIND = "boggle"


@dataclass(frozen=True, slots=True)
class RoundSetup:
    deal: Deal
    options: RoundOptions
    # Decides the computer's words and the order of hints.
    seed: int


def upgrade_setup(old: Json) -> Json:
    return old | {"deal": upgrade_deal(old["deal"])}


SETUP = Codec(RoundSetup, [upgrade_setup])


class BoggleGame(Game):
    """A round, and the match that it is part of."""

    def __init__(
        self, stored: StoredGame, hears_chat: bool, setup: RoundSetup | None = None
    ) -> None:
        setup = setup or SETUP.decode(stored.setup)
        self.options = setup.options
        self.round = Round(
            setup.deal,
            self.options.rules(setup.seed),
            stored.info.starts_at,
            hears_chat,
            in_server=stored.info.place.in_server,
        )
        super().__init__(stored, self.round)
        before = BoggleGame(stored.previous, hears_chat) if stored.previous else None
        self.match: Match = Match(self.round, self.options.rounds, before.match if before else None)
        if before:
            self.names = before.names | self.names

    @property
    def label(self) -> str:
        return self.round.mode.title

    @property
    def scorers(self) -> Collection[int]:
        return [*self.round.words, *(player for player in self.match.earlier_points if player > 0)]

    @property
    def ladder(self) -> Ladder | None:
        return self.ranked_on(scoring.ladder(self.round))

    def rule_on(self, entry: Entry) -> Turn:
        return turns.rule_on(self.round, entry)

    def report(self) -> RoundReport | None:
        return scoring.report(self.round, self.ladder) if self.round.words else None
