"""A stored round of Boggle, put under its rules."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from cogs.engine.live.game import Game
from core.boggle import scoring, turns
from core.boggle.deal import Deal
from core.boggle.match import Match, RoundOptions
from core.boggle.round import Round
from core.moves import Entry, Move, Turn
from core.standings.report import Ladder, RoundReport
from data.bundled import glosses, languages
from data.storage.codec import Codec, Json
from data.storage.dailies import upgrade_deal
from data.storage.games import StoredGame

KIND = "boggle"
CHALLENGE_KIND = "challenge"
# With more, a board that followed their chat would never stand still.
FEW_PLAYERS = 3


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

    # How many hold a place in its table without a word, as a challenge's players can.
    wordless_players = 0

    def __init__(
        self, stored: StoredGame, hears_chat: bool, setup: RoundSetup | None = None
    ) -> None:
        setup = setup or SETUP.decode(stored.setup)
        self.options = replace(setup.options, language=setup.deal.language)
        before = BoggleGame(stored.previous, hears_chat) if stored.previous else None
        self.round: Round = Round(
            setup.deal,
            languages.load(setup.deal.language),
            self.options.rules(setup.seed),
            stored.info.starts_at,
            hears_chat,
            in_server=stored.info.place.in_server,
            seats=before.round.seats if before else None,
        )
        super().__init__(stored, self.round)
        self.match: Match = Match(
            self.round, self.id, self.options.rounds, before.match if before else None
        )
        if before:
            self.names = before.names | self.names

    @property
    def label(self) -> str:
        return self.round.mode.title.worded()

    @property
    def scorers(self) -> Collection[int]:
        earlier = (player for each in self.match.earlier.values() for player in each.players)
        return [*self.round.words, *(player for player in earlier if player > 0)]

    @property
    def follows_chat(self) -> bool:
        return self.round.hears_chat and 0 < len(self.round.words) <= FEW_PLAYERS

    def wants_rating(self, player: int) -> bool:
        return bool(self.options.teams) and player not in self.round.seats

    @property
    def ladder(self) -> Ladder | None:
        return self.ranked_on(scoring.ladder(self.round))

    def rule_on(self, entry: Entry) -> Turn:
        return turns.rule_on(self.round, entry, glosses.sensitive_words(self.round.deal.language))

    def closing_moves(self) -> list[Move]:
        return scoring.computer_score(self.round)

    def report(self) -> RoundReport | None:
        return scoring.report(self.round, self.ladder) if self.round.words else None
