"""The computer opponent. Its whole round follows from the deal and a seed, so it cannot react
to anyone's words, and a restart changes nothing."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from core.boggle.deal import Deal
from core.boggle.sizes import Density, band, size_of
from core.languages.language import Language
from core.moves import COMPUTER, Move, MoveKind
from core.tiers import Tier


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    # Plans nothing: it takes what is left at the end.
    PERFECT = "perfect"


@dataclass(frozen=True, slots=True)
class _Skill:
    # How much of the board's common points it scores, in a round of the usual length.
    share: float
    # How readily a word of each tier comes to mind.
    recall: dict[Tier, float]
    # How much of that is left with each further letter.
    reach: float


_SKILLS = {
    Level.EASY: _Skill(0.10, {Tier.BASIC: 1}, 0.4),
    Level.MEDIUM: _Skill(0.25, {Tier.BASIC: 1, Tier.COMMON: 0.4}, 0.7),
    Level.HARD: _Skill(0.50, {Tier.BASIC: 1, Tier.COMMON: 0.7, Tier.FAMILIAR: 0.2}, 1.0),
}
_FIRST_LOOK_SECONDS = 6
_QUICKEST_WORD_SECONDS = 2.0


def plan(
    deal: Deal, language: Language, level: Level, seed: int, starts_at: float, seconds: int
) -> list[Move]:
    """The words that the computer finds, in order, with their times."""
    if level is Level.PERFECT:
        return []
    skill, size, rng = _SKILLS[level], size_of(deal.board), Random(seed)
    known = sorted(word for word, tier in deal.words.items() if tier in skill.recall)
    known.sort(
        key=lambda word: rng.expovariate(skill.recall[deal.words[word]] * skill.reach ** len(word))
    )
    wanted = skill.share * rng.uniform(0.8, 1.2) * sum(map(size.points, deal.common))
    # A richer board does not make it a stronger player.
    wanted *= min(1, band(language, size.side, Density.NORMAL)[-1] / max(len(deal.common), 1))
    words = []
    for word in known:
        if size.points(word) <= wanted + 0.5:
            words.append(word)
            wanted -= size.points(word)
    # A short round cuts it off. It does not type faster.
    span = max(seconds, size.seconds) - 2 * _FIRST_LOOK_SECONDS
    slack = max(span - _QUICKEST_WORD_SECONDS * len(words), 0)
    pauses = sorted(rng.uniform(0, slack) for _ in words)
    times = [_FIRST_LOOK_SECONDS + n * _QUICKEST_WORD_SECONDS + p for n, p in enumerate(pauses)]
    return [
        Move(COMPUTER, MoveKind.WORD, word, starts_at + time)
        for word, time in zip(words, times, strict=True)
        if time < seconds
    ]
