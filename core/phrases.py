"""What the bot says, in the language of whoever will read it.

`tr` words a template at once. A `Phrase` keeps it as a value, to be worded where it is shown. A
template is the key to its translations, so it is always a literal, and what varies is a detail.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core.languages.language import ENGLISH, Language

# None is English, which needs no catalogue.
_reader: ContextVar[Language | None] = ContextVar("reader", default=None)


def speak(language: Language | None) -> None:
    """Word everything in this language, for the rest of the running task."""
    reader = None if language is None or language.code == ENGLISH else language
    # Setting it makes a new context, which each timer that the task then starts would keep.
    if reader is not _reader.get():
        _reader.set(reader)


@contextmanager
def speaking(language: Language | None) -> Iterator[None]:
    before = _reader.get()
    speak(language)
    try:
        yield
    finally:
        speak(before)


def reader_code() -> str:
    """The language being spoken. A cache of anything worded needs it in its key."""
    reader = _reader.get()
    return reader.code if reader else ENGLISH


def tr(template: str, /, **details: str | float) -> str:
    reader = _reader.get()
    return _filled(reader.catalogue.gettext(template) if reader else template, details, reader)


def tr_count(one: str, many: str, count: int, /, **details: str | float) -> str:
    """In the plural form that the reader's language has for `count`, which is also a detail."""
    if reader := _reader.get():
        return _filled(
            reader.catalogue.ngettext(one, many, count), {"count": count, **details}, reader
        )
    return (one if count == 1 else many).format(count=count, **details)


def tr_as(context: str, template: str, /, **details: str | float) -> str:
    """For words whose sense depends on where they stand, such as "Done" on a button."""
    reader = _reader.get()
    return _filled(
        reader.catalogue.pgettext(context, template) if reader else template, details, reader
    )


def percent(whole: int) -> str:
    """Outside a template. Within one, `{share:.0%}` gives the same."""
    return _filled("{share:.0%}", {"share": whole / 100}, _reader.get())


class _Number(NamedTuple):
    """A number that is written with its reader's marks: 1.234,5 %."""

    value: float
    reader: Language

    def __format__(self, specification: str) -> str:
        reader = self.reader
        marks = {",": reader.thousands_mark, ".": reader.decimal_mark, "%": reader.percent_mark}
        return format(self.value, specification).translate(str.maketrans(marks))


def _filled(template: str, details: Mapping[str, Any], reader: Language | None) -> str:
    if reader and ":" in template:
        details = {
            name: each if isinstance(each, str) else _Number(each, reader)
            for name, each in details.items()
        }
    return template.format_map(details)


class Markup(str):
    """A detail that the bot wrote itself, such as a mention, and that is not to be escaped."""


@dataclass(frozen=True, slots=True)
class Phrase:
    """Which thing to say, and its details. Anything that a member typed is a detail."""

    template: str
    details: "Mapping[str, str | int | float | Phrase]" = field(default_factory=dict)
    # The template for more than one, and how many there are.
    plural: tuple[str, int] | None = None
    context: str = ""

    def worded(self, escape: Callable[[str], str] = str) -> str:
        def shown(detail: str | float | Phrase) -> str | float:
            if isinstance(detail, Phrase):
                return detail.worded(escape)
            return detail if isinstance(detail, int | float | Markup) else escape(detail)

        details = {name: shown(each) for name, each in self.details.items()}
        if self.plural:
            return tr_count(self.template, *self.plural, **details)
        if self.context:
            return tr_as(self.context, self.template, **details)
        return tr(self.template, **details)


def phrase(template: str, /, **details: str | float | Phrase) -> Phrase:
    return Phrase(template, details)


def phrase_count(one: str, many: str, count: int, /, **details: str | float | Phrase) -> Phrase:
    return Phrase(one, details, plural=(many, count))


def phrase_as(context: str, template: str, /, **details: str | float | Phrase) -> Phrase:
    return Phrase(template, details, context=context)
