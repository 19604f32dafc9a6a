"""What a round changed: ratings, records and personal bests."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntFlag, auto

from core.standings.report import RECORD_LADDERS, PlayerReport, RoundReport


class Feat(IntFlag):
    """The first three are the server's records. All compare rounds of one language, size and
    length."""

    MOST_POINTS = auto()
    MOST_WORDS = auto()
    LONGEST_WORD = auto()
    PERSONAL_BEST = auto()


@dataclass(frozen=True, slots=True)
class Achievement:
    feat: Feat
    player: int
    points: int
    words: int
    longest_word: str | None
    language: str


@dataclass(frozen=True, slots=True)
class RatingChange:
    rating: int
    change: int
    provisional: bool


@dataclass(frozen=True, slots=True)
class RoundNews:
    ratings: Mapping[int, RatingChange] = field(default_factory=dict)
    # In the order of Feat, and then best score first.
    achievements: tuple[Achievement, ...] = ()
    # Those who got the win on the table because an unranked member outscored them.
    ranked_winners: tuple[int, ...] = ()


def earned_feats(
    report: RoundReport, records: Mapping[Feat, int | None], bests: Mapping[int, int | None]
) -> dict[int, Feat]:
    """Each player's feats. A record or personal best must exist already, and be beaten."""

    def marks(player: PlayerReport) -> dict[Feat, int]:
        # A daily's words are secret, and announcing the longest would give it away.
        longest = "" if report.secret_until else player.notable_words()[0] or ""
        return dict(zip(Feat, (player.points, player.words, len(longest)), strict=False))

    feats = {each.player: Feat(0) for each in report.players}
    if report.ladder in RECORD_LADDERS and feats:
        scored = {each.player: marks(each) for each in report.players}
        tops = {feat: max(own[feat] for own in scored.values()) for feat in records}
        for player, own in scored.items():
            if 0 < (bests[player] or 0) < own[Feat.MOST_POINTS]:
                feats[player] |= Feat.PERSONAL_BEST
            for feat, held in records.items():
                if held and own[feat] == tops[feat] > held:
                    feats[player] |= feat
    return feats
