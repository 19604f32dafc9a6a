"""The bundled languages. Each is one folder here, named by its code."""

import tomllib
from functools import cache, partial
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

import msgspec

from core.languages.language import ENGLISH, Box, Language, ListWords
from data.bundled.languages.word_files import WordFiles

FOLDER = Path(__file__).parent


@cache
def codes() -> tuple[str, ...]:
    """English first."""
    found = [path.parent.name for path in FOLDER.glob("*/language.toml")]
    return tuple(sorted(found, key=lambda code: (code != ENGLISH, code)))


@cache
def load(code: str = ENGLISH) -> Language:
    """Its words are read only when they are first used."""
    folder = FOLDER / code
    written, built = (
        tomllib.loads((folder / name).read_text(encoding="utf-8"))
        for name in ("language.toml", "built.toml")
    )
    return Language(
        code,
        written["name"],
        tuple(written["locales"]),
        written["alphabet"],
        written["folds"],
        written["pairs"],
        frozenset(written["remarks"].split()),
        tuple(written["encodings"]),
        msgspec.convert(written["list_words"], ListWords),
        written["thousands_mark"],
        written["decimal_mark"],
        written["percent_mark"],
        tuple(written["before_time"]),
        tuple(written["after_time"]),
        msgspec.convert(built["boxes"], dict[int, Box], str_keys=True),
        built["filler"],
        WordFiles(folder),
        partial(_read_catalogue, folder / "messages.mo"),
    )


def _read_catalogue(path: Path) -> NullTranslations:
    """English has none."""
    if not path.exists():
        return NullTranslations()
    with path.open("rb") as file:
        return GNUTranslations(file)


@cache
def for_locale(locale: str) -> str | None:
    """The code of the language that Discord calls so, if it is bundled."""
    return next((code for code in codes() if locale in load(code).locales), None)
