"""The modes. Each is a scoring rule and a visibility, and an entry here is all that one needs."""

from collections.abc import Callable
from dataclasses import dataclass

from core.phrases import Phrase, phrase, phrase_as


@dataclass(frozen=True, slots=True)
class Mode:
    key: str
    title: Phrase
    rule: Phrase
    # Private words are entered unseen, and any number of players may find the same one.
    private: bool = False
    # Everyone works toward one target, and nobody wins.
    together: bool = False
    # What a word is worth, given its points, how many sides found it and how many played.
    # Without teams, each person is a side.
    worth: Callable[[int, int, int], int] = lambda points, finders, players: points
    # The rule between teams, where it differs.
    team_rule: Phrase | None = None


MODES = {
    mode.key: mode
    for mode in (
        # Translators: "title: rule" must fit in 100 characters, for each mode.
        Mode("race", phrase_as("mode", "Race"), phrase("The first to find a word takes it.")),
        Mode(
            "classic",
            phrase_as("mode", "Classic"),
            phrase("Words are secret. One that two players find scores nothing."),
            private=True,
            worth=lambda points, finders, players: points if finders == 1 else 0,
            team_rule=phrase("Words are secret. One that two teams find scores nothing."),
        ),
        Mode(
            "party",
            phrase_as("mode", "Party"),
            phrase(
                "Words are secret. With two or more people, one that only you find scores double."
            ),
            private=True,
            worth=lambda points, finders, players: points * (2 if finders == 1 < players else 1),
            team_rule=phrase("Words are secret. One that no other team finds scores double."),
        ),
        Mode(
            "coop",
            phrase_as("mode", "Co-op"),
            phrase("Find common words together to reach the target."),
            together=True,
        ),
    )
}
