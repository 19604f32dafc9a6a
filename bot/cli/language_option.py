"""The `--language` of the verbs that play."""

from core.errors import InputError
from core.languages.language import ENGLISH, Language
from data.bundled import languages


def chosen_language(code: str | None) -> Language:
    code = (code or ENGLISH).lower()
    if code not in languages.codes():
        raise InputError(f"There is no language {code!r}. Choose {', '.join(languages.codes())}.")
    return languages.load(code)
