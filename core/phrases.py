"""What the games have to say to a player, as values that are worded where they are shown."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


class Markup(str):
    """A detail that the bot wrote itself, such as a mention, and that is not to be escaped."""


@dataclass(frozen=True, slots=True)
class Phrase:
    """Which thing to say, and its details. The template is the key for a translation, so it is
    always a literal, and anything that varies or that a member typed is a detail."""

    template: str
    details: "Mapping[str, str | int | Phrase]" = field(default_factory=dict)

    def worded(self, escape: Callable[[str], str] = str) -> str:
        def shown(detail: str | int | Phrase) -> str | int:
            if isinstance(detail, Phrase):
                return detail.worded(escape)
            return detail if isinstance(detail, int | Markup) else escape(detail)

        return self.template.format(**{name: shown(each) for name, each in self.details.items()})


def phrase(template: str, /, **details: str | int | Phrase) -> Phrase:
    return Phrase(template, details)
