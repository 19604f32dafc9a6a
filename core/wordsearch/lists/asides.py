"""What a textbook writes beside a word, and only a language's own data can tell from a word."""

import re

from core.wordsearch.puzzle_language import PuzzleLanguage

_AFTER_A_SLASH = re.compile(r"(?<![/\w])(\w{3,30})(/)(\w{2,5})(?=\s*(?:[,;\t]|$))")
# Only in a line of two parts. In a longer one, commas divide words.
_AFTER_A_COMMA = re.compile(r"^(?:\w{1,30} )?(\w{3,30})(, ?|\t)(\w{2,5})$")
# An ending takes the place of up to this many letters: acteur, actrice.
_MOST_REPLACED = 4


def split_asides(text: str, language: PuzzleLanguage) -> tuple[str, list[str]]:
    """The text without its abbreviations and endings, and those: “Vogel usw.”, “Freund/in”."""
    asides: list[str] = []

    def without_abbreviation(match: re.Match[str]) -> str:
        asides.append(match[0].strip())
        return ""

    def without_ending(match: re.Match[str]) -> str:
        word, mark, ending = match.groups()
        if not _is_ending(word, mark, ending, language):
            return match[0]
        asides.append(ending)
        return match[0].removesuffix(mark + ending)

    text = language.known.abbreviation.sub(without_abbreviation, text)
    # An English puzzle's list may be in any language, so no dictionary can judge it.
    for pattern in () if language.is_default else (_AFTER_A_SLASH, _AFTER_A_COMMA):
        text = pattern.sub(without_ending, text)
    return text, asides


def _is_ending(word: str, mark: str, ending: str, language: PuzzleLanguage) -> bool:
    """It makes another form of the word. One that is a word itself needs a slash, and must make
    a common form: “sol, dado” is not SOLDADO, nor “bär/tiger” BÄRTIGER."""
    stands_alone = language.is_word(ending)
    stems = (word[:end] for end in range(max(2, len(word) - _MOST_REPLACED), len(word) + 1))
    return (
        ending.islower()
        and (mark == "/" or not stands_alone)
        and any(language.is_word(stem + ending, common=stands_alone) for stem in stems)
    )
