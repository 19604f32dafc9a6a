"""The text of a language's LICENSE.txt."""

import textwrap

from core.languages.language import Language
from scripts.languages.packages import unpacked
from scripts.languages.recipe import Recipe

FREQUENCY_LICENCE = "CC-BY-SA-4.0"
_CHANGES = (
    "Tumbleword spelled out, filtered, folded, graded and amended these lists to make the .trie "
    "files here, and the lists of words beside them. Its scripts/build_language.py does so from "
    "the packages named below and the changes in review/, which together are their source form. "
    "The themes, translations and .toml files are under Tumbleword's own licence."
)
_FREQUENCIES = (
    "The words' tiers, the choice between spellings and some added words are adapted from the "
    "data of wordfreq 3, by Robyn Speer (https://doi.org/10.5281/zenodo.7199437), and are under "
    "its licence, CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/). It draws on "
    "Google Books Ngram Viewer (http://books.google.com/ngrams), the Leeds Internet Corpus, "
    "Wikipedia, ParaCrawl, OSCAR, NewsCrawl, GlobalVoices, OpenSubtitles "
    "(http://www.opensubtitles.org/), and the freely available SUBTLEX word lists of Marc "
    "Brysbaert and others."
)


def notice(language: Language, recipe: Recipe) -> str:
    parts = [f"The words of Tumbleword in {language.name}", _filled(_CHANGES)]
    for source in recipe.lists:
        if not (source.credit and source.licence):
            raise SystemExit(f"{source.package} needs a credit and a licence in language.toml.")
        listed = not source.licence.startswith("LicenseRef-")
        terms = f"https://spdx.org/licenses/{source.licence}.html" if listed else "below"
        origin = f"From the {source.registry} package {source.package} {source.version}"
        parts += [_filled(f"{source.credit}. {origin}, used under {source.licence} ({terms}).")]
    if not recipe.is_graded:
        parts += [_filled(_FREQUENCIES)]
    for source in recipe.lists:
        for name in source.notices:
            path = unpacked(source) / name
            parts += [
                f"===== {source.package}: {path.name} =====",
                path.read_text("utf-8").rstrip(),
            ]
    return "\n\n".join(parts) + "\n"


def _filled(text: str) -> str:
    return textwrap.fill(text, 100, break_long_words=False, break_on_hyphens=False)
