"""The errors that are meant for people. Each names its cause and the next step."""

from core.phrases import Phrase, speaking


class InputError(ValueError):
    """For whoever runs the command line, which shows its English message as it is."""


class RefusalError(InputError):
    """For a player. It holds a `Phrase`, which becomes a sentence only where it is shown."""

    def __init__(self, said: Phrase | str, /, **details: str | float | Phrase) -> None:
        self.phrase = said if isinstance(said, Phrase) else Phrase(said, details)
        super().__init__(self.phrase)

    def __str__(self) -> str:
        """In English, for the command line and the log."""
        with speaking(None):
            return self.phrase.worded()
