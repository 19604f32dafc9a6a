"""The modes. Each is a scoring rule and a visibility, and an entry here is all that one needs."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Mode:
    key: str
    title: str
    rule: str
    # Private words are entered unseen, and any number of players may find the same one.
    private: bool = False
    # Everyone works toward one target, and nobody wins.
    together: bool = False
    # What a word is worth, given its points, how many found it and how many people played.
    worth: Callable[[int, int, int], int] = lambda points, finders, players: points


MODES = {
    mode.key: mode
    for mode in (
        Mode("race", "Race", "The first to find a word takes it."),
        Mode(
            "classic",
            "Classic",
            "Words are secret. One that two players find scores nothing.",
            private=True,
            worth=lambda points, finders, players: points if finders == 1 else 0,
        ),
        Mode(
            "party",
            "Party",
            "Words are secret. All score, and one that only you find scores double.",
            private=True,
            worth=lambda points, finders, players: points * (2 if finders == 1 < players else 1),
        ),
        Mode("coop", "Co-op", "Find common words together to reach the target.", together=True),
    )
}
