"""Word search themes. A theme is a text file in this folder, with one entry a line."""

import difflib

from core.errors import RefusalError
from data.bundled import languages

_FOLDER = languages.FOLDER / "en" / "themes"
_LONGEST_ECHO = 40


def theme_names() -> list[str]:
    """Every theme, sorted and in lower case."""
    return sorted(path.stem for path in _FOLDER.glob("*.txt"))


def theme_words(name: str) -> list[str]:
    """A theme's entries as they are written ("ice cream", "Mars"). The name's case is ignored."""
    wanted = name.strip().lower()
    names = theme_names()
    if wanted in names:
        return (_FOLDER / f"{wanted}.txt").read_text(encoding="utf-8").splitlines()
    echo = wanted[:_LONGEST_ECHO]
    if close := difflib.get_close_matches(echo, names):
        raise RefusalError(
            'There is no theme called "{name}". Did you mean {similar}?',
            name=echo,
            similar=", ".join(close),
        )
    raise RefusalError(
        'There is no theme called "{name}". Choose one of: {themes}.',
        name=echo,
        themes=", ".join(names),
    )
