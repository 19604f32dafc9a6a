"""Word search themes: a text file each in a language's `themes` folder, with one entry a line.

A file has the same English name in every language. A first line `# Title` gives its own title.
"""

import difflib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from core.errors import RefusalError
from core.languages.language import ENGLISH
from core.wordsearch.letters import unaccented
from data.bundled import languages

_TITLE_MARK = "# "
_LONGEST_ECHO = 40


@cache
def theme_titles(code: str = ENGLISH) -> Mapping[str, str]:
    """Each theme's title by its name, in the order of the names."""
    paths = sorted(_folder(code).glob("*.txt"), key=lambda path: path.stem)
    return {path.stem: _read(path)[0] for path in paths}


def theme_names(code: str = ENGLISH) -> list[str]:
    return list(theme_titles(code))


def theme_words(asked: str, code: str = ENGLISH) -> list[str]:
    """A theme's entries as they are written ("ice cream", "Mars")."""
    return _read(_folder(code) / f"{find_theme(asked, code)}.txt")[1]


def find_theme(asked: str, code: str = ENGLISH) -> str:
    """The name of the theme with this title or name, whatever its case and accents."""
    names, keys = _names_by_key(code), _keys(asked, code)
    if found := next(filter(None, map(names.get, keys)), None):
        return found
    echo = asked.strip().lower()[:_LONGEST_ECHO]
    if close := difflib.get_close_matches(keys[0], names):
        titles = _offered(code)
        similar = ", ".join(dict.fromkeys(titles[names[key]] for key in close))
        raise RefusalError(
            'There is no theme called "{name}". Did you mean {similar}?', name=echo, similar=similar
        )
    raise RefusalError(
        'There is no theme called "{name}". Choose one of: {themes}.',
        name=echo,
        themes=", ".join(matching_titles("", code)),
    )


def matching_titles(typed: str, code: str = ENGLISH) -> list[str]:
    """The themes whose title or name holds what was typed. Titles that begin with it come first."""
    part = _keys(typed, code)[0]
    keyed = [(_keys(title, code), name, title) for name, title in _offered(code).items()]
    held = [
        (not keys[0].startswith(part), keys, title)
        for keys, name, title in keyed
        if any(part in key for key in (*keys, *_keys(name, code)))
    ]
    return [title for *_, title in sorted(held)]


@cache
def _names_by_key(code: str) -> Mapping[str, str]:
    titles = _offered(code)
    # A title comes last, so that it wins over another theme's English name.
    labels = [*zip(titles, titles, strict=True), *titles.items()]
    return {key: name for name, label in labels for key in _keys(label, code)}


def _offered(code: str) -> Mapping[str, str]:
    """What members are shown and type. An English title is only its name with a capital."""
    return {name: name if code == ENGLISH else title for name, title in theme_titles(code).items()}


def _keys(text: str, code: str) -> tuple[str, str]:
    """Vögel may be typed as Vogel or as Voegel."""
    fold, text = languages.load(code).fold, text[:100]
    return fold(unaccented(text)), fold(text)


def _folder(code: str) -> Path:
    return languages.FOLDER / code / "themes"


def _read(path: Path) -> tuple[str, list[str]]:
    first, *rest = path.read_text(encoding="utf-8").splitlines()
    if first.startswith(_TITLE_MARK):
        return first.removeprefix(_TITLE_MARK), rest
    return path.stem.title(), [first, *rest]
