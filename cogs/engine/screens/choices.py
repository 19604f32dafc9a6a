"""Choices for options. Values stay English, and each member sees labels in their language."""

from typing import TypeVar

from discord.app_commands import Choice, locale_str

from core.phrases import Phrase
from data.bundled import languages

T = TypeVar("T", str, int)

LANGUAGE_CHOICES = [
    Choice(name=languages.load(code).name, value=code) for code in languages.codes()
]


def choice(label: Phrase, value: T) -> Choice[T]:
    return Choice(name=locale_str(label.worded(), phrase=label), value=value)
