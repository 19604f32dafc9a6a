from gettext import NullTranslations

import pytest

from data.bundled import languages


class Marked(NullTranslations):
    """Answers in English after the language's code, so that no test depends on a translation."""

    def __init__(self, code):
        super().__init__()
        self.code = code
        self.given = {}

    def gettext(self, template):
        return self.given.get(template, f"{self.code}: {template}")

    def pgettext(self, _, template):
        return self.gettext(template)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


@pytest.fixture
def marked(monkeypatch):
    """Each language's catalogue, by its code."""
    catalogues = {code: Marked(code) for code in languages.codes()}
    for code, catalogue in catalogues.items():
        monkeypatch.setitem(vars(languages.load(code)), "catalogue", catalogue)
    return catalogues
