"""Play that looks more like an outside solver's than a person's, for a moderator to judge."""

from enum import IntFlag, auto

from core.boggle.sizes import SIZES
from core.standings.report import RECORD_LADDERS, PlayerReport, RoundReport

REVIEWED_DAYS = 30
MOST_LISTED = 10
_FEWEST_WORDS = 15


class Sign(IntFlag):
    RARE_WORDS = auto()
    LONG_WORDS = auto()
    PACE = auto()


def signs(report: RoundReport, player: PlayerReport) -> Sign:
    """What stands out in one player's ranked Boggle round."""
    found, words = Sign(0), len(player.finds)
    if report.ladder not in RECORD_LADDERS or words < _FEWEST_WORDS:
        return found
    shortest = SIZES[report.size].min_length
    rare = [find.word for find in player.finds if not find.tier.is_common]
    # Keen players learn the short rare words, but a solver finds the long ones as easily.
    long_rare = sum(len(word) >= shortest + 2 for word in rare)
    # Once a race has used up the common words, an honest player has only rare ones left.
    common_found = sum(each.common_words for each in report.players)
    had_choice = report.mode != "race" or common_found < report.common_words / 2
    # Where a language's inflections make most of a board rare, honest players find more of them.
    many_long = max(7, max(0.2, report.rare_share - 0.45) * words)
    many_rare = max(22, max(0.55, report.rare_share - 0.15) * words)
    if long_rare >= many_long or (had_choice and len(rare) >= many_rare):
        found |= Sign.RARE_WORDS
    if player.letters / words >= shortest + 1.7:
        found |= Sign.LONG_WORDS
    if player.words >= max(45, report.seconds / 2):
        found |= Sign.PACE
    return found


def is_habit(unusual_rounds: int, rounds: int) -> bool:
    """Whether to list a member. Anyone has a lucky round now and then."""
    return unusual_rounds >= max(3, rounds / 5)
