"""What a round's moves come to: scores, the best word and what was missed."""

from collections import Counter
from dataclasses import dataclass

from core.boggle.computer import Level
from core.boggle.round import Round
from core.moves import COMPUTER, Move
from core.play import Score, ranked
from core.standings.report import Find, Ladder, PlayerReport, RoundReport
from core.tiers import Tier


@dataclass(slots=True)
class FinalScore(Score):
    # What each of the words came to, and those that nobody else found.
    worth: dict[str, int]
    unique: list[str]


def final_scores(round_: Round) -> list[FinalScore]:
    """Best first, for everyone who has a word, and the computer if it plays."""
    finds = round_.finds(round_.deadline)
    finders = Counter(move.word for move in finds)
    found: dict[int, list[str]] = {}
    for move in finds:
        found.setdefault(move.player, []).append(move.word)
    if round_.rules.computer:
        found.setdefault(COMPUTER, [])
    worth = {
        word: round_.mode.worth(round_.size.points(word), count, len(round_.words))
        for word, count in finders.items()
    }
    points = {
        player: max(0, sum(worth[word] for word in words) - round_.hint_cost(player))
        for player, words in found.items()
    }
    return [
        FinalScore(
            *(score.player, score.rank, score.points, score.words),
            worth={word: worth[word] for word in score.words},
            unique=[word for word in score.words if finders[word] == 1],
        )
        for score in ranked(points, found)
    ]


def best_find(round_: Round, now: float) -> Move | None:
    """The best word that a person found and that the bot may repeat."""
    tiers = round_.deal.words
    finds = [
        m for m in round_.finds(now) if m.player != COMPUTER and tiers[m.word] is not Tier.RUDE
    ]
    finders = Counter(move.word for move in finds)
    return max(finds, key=lambda m: (len(m.word), -finders[m.word], tiers[m.word]), default=None)


def missed(round_: Round, now: float) -> list[str]:
    """The common words that nobody found, best first. The perfect computer's do not count."""
    perfect = round_.rules.computer is Level.PERFECT
    found = {m.word for m in round_.finds(now) if not (perfect and m.player == COMPUTER)}
    return round_.deal.best_first(word for word in round_.deal.common if word not in found)


def ladder(round_: Round) -> Ladder | None:
    """The leaderboard that a round played in a server counts on."""
    if round_.mode.together or not round_.deal.standard:
        return None
    return Ladder.SOLO if round_.rules.computer or len(round_.words) < 2 else Ladder.BOGGLE


def report(round_: Round, counts_on: Ladder | None) -> RoundReport:
    seconds = round_.rules.seconds or 0
    last_third = round_.starts_at + seconds * 2 / 3
    on_time = {move.player for move in round_.moves if move.at <= last_third}
    tiers = round_.deal.words
    table = final_scores(round_)
    contest = len(table) > 1 and not round_.mode.together
    players = tuple(
        PlayerReport(
            score.player,
            score.points,
            won=contest and score.rank == 1 and score.points > 0,
            words=len(score.words),
            common_words=sum(tiers[word].is_common for word in score.words),
            finds=tuple(
                Find(word, round_.size.points(word), tiers[word])
                for word in score.words
                if tiers[word] is not Tier.RUDE
            ),
            joined_late=score.player not in on_time,
        )
        for score in table
        if score.player != COMPUTER
    )
    common = len(round_.deal.common)
    return RoundReport(counts_on, round_.mode.key, round_.size.side, seconds, common, players)
