"""What a round's moves come to: scores, the best word and what was missed."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from core.boggle.computer import Level
from core.boggle.round import Round
from core.moves import COMPUTER, NOBODY, Move, MoveKind
from core.play import Score, ranked, winners
from core.standings.report import Find, Ladder, PlayerReport, RoundReport
from core.tiers import Tier


@dataclass(slots=True)
class FinalScore(Score):
    # What each of the words came to, and those that no other side found.
    worth: dict[str, int]
    unique: list[str]
    # How many it was ranked among, with any who have since deleted their data.
    out_of: int


def final_scores(round_: Round) -> list[FinalScore]:
    """Best first, for everyone who has a word, and the computer if it plays."""
    found: dict[int, list[str]] = {}
    finders: dict[str, set[int]] = {}
    for move in round_.finds(round_.deadline):
        found.setdefault(move.player, []).append(move.word)
        finders.setdefault(move.word, set()).add(round_.side_of(move.player))
    if round_.rules.computer:
        found.setdefault(COMPUTER, [])
    rivals: Counter[int] = Counter()
    ahead: Counter[int] = Counter()
    stored_points: dict[int, int] = {}
    for move in round_.moves:
        if move.kind is MoveKind.SHARED_WORD:
            finders.setdefault(move.word, set()).add(NOBODY)
        elif move.kind in (MoveKind.RIVAL_AHEAD, MoveKind.RIVAL_BEHIND):
            rivals[move.player] += 1
            ahead[move.player] += move.kind is MoveKind.RIVAL_AHEAD
        elif move.kind is MoveKind.COMPUTER_SCORE:
            stored_points[COMPUTER] = int(move.word)
    departed = max(rivals.values(), default=0)
    sides = len(set(map(round_.side_of, round_.words))) + departed
    worth = {
        word: round_.mode.worth(round_.size.points(word), len(by), sides)
        for word, by in finders.items()
    }
    points = {
        player: max(0, sum(worth[word] for word in words) - round_.hint_cost(player))
        for player, words in found.items()
    } | stored_points
    return [
        FinalScore(
            *(score.player, score.rank + ahead[score.player], score.points, score.words),
            worth={word: worth[word] for word in score.words},
            unique=[word for word in score.words if len(finders[word]) == 1],
            out_of=len(found) + departed,
        )
        for score in ranked(points, found)
    ]


def computer_score(round_: Round) -> list[Move]:
    """The move that keeps its final points, if it played."""
    return [
        Move(COMPUTER, MoveKind.COMPUTER_SCORE, str(score.points), round_.deadline)
        for score in (final_scores(round_) if round_.rules.computer else ())
        if score.player == COMPUTER
    ]


def team_scores(round_: Round) -> list[Score]:
    """Best first, with each side as the `player`. A word counts once for its team."""
    worth: dict[int, dict[str, int]] = {}
    hints: Counter[int] = Counter()
    for score in final_scores(round_) if round_.rules.teams else ():
        side = round_.side_of(score.player)
        worth.setdefault(side, {}).update(score.worth)
        hints[side] += round_.hint_cost(score.player)
    points = {side: max(0, sum(words.values()) - hints[side]) for side, words in worth.items()}
    return ranked(points, worth)


def winning_sides(round_: Round) -> list[int]:
    table = team_scores(round_) if round_.rules.teams else final_scores(round_)
    return [] if round_.mode.together else winners(table)


def best_find(round_: Round, now: float, skipped: Collection[str] = ()) -> Move | None:
    """The best word that a person found and that the bot may repeat."""
    tiers = round_.deal.words
    finds = [
        move
        for move in round_.finds(now)
        if move.player != COMPUTER
        and tiers[move.word] is not Tier.RUDE
        and move.word not in skipped
    ]
    finders = Counter(move.word for move in finds)
    return max(finds, key=lambda m: (len(m.word), -finders[m.word], tiers[m.word]), default=None)


def missed(round_: Round, now: float, skipped: Collection[str] = ()) -> list[str]:
    """The common words that nobody found, best first. The perfect computer's do not count."""
    perfect = round_.rules.computer is Level.PERFECT
    found = {m.word for m in round_.finds(now) if not (perfect and m.player == COMPUTER)}
    return round_.deal.best_first(
        word for word in round_.deal.common if word not in found and word not in skipped
    )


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
    table, winning = final_scores(round_), winning_sides(round_)
    players = tuple(
        PlayerReport(
            score.player,
            score.points,
            won=round_.side_of(score.player) in winning,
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
    return RoundReport(
        counts_on,
        round_.mode.key,
        round_.size.side,
        seconds,
        common,
        players,
        rated=not round_.rules.teams,
        language=round_.deal.language,
        rare_share=1 - common / len(tiers),
    )
