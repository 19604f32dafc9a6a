"""A server's own lists of allowed and blocked words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from core.boggle.guesses import typed_words
from core.errors import RefusalError
from core.languages.language import Language, upper, written_words
from core.phrases import phrase_count

MOST_WORDS = 1000
LENGTHS = range(3, 26)


@dataclass(frozen=True, slots=True)
class HouseWords:
    """The two lists of one language, folded by it and sorted. A word is on one of them at most."""

    allowed: tuple[str, ...] = ()
    blocked: tuple[str, ...] = ()
    # For each word that was not typed as it is played.
    spellings: Mapping[str, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.allowed or self.blocked)

    def spelled(self, word: str) -> str:
        return self.spellings.get(word, word)

    def changed(self, language: Language, allow: str, block: str, remove: str) -> Self:
        """The lists after the typed changes."""
        to_allow, to_block, to_remove = (
            set(typed_words(typed, language)) for typed in (allow, block, remove)
        )
        slurs = language.lexicon.slurs
        if to_allow & slurs:
            raise RefusalError("One of those is a slur, which never counts. Leave it out.")
        for word in sorted(to_allow | to_block):
            _require_playable(word, language)
        if both := to_allow & to_block:
            raise RefusalError(
                "{both} can't be both allowed and blocked. Pick one.", both=min(both)
            )
        to_block -= slurs
        allowed = {*self.allowed, *to_allow} - to_block - to_remove
        blocked = {*self.blocked, *to_block} - to_allow - to_remove
        if max(len(allowed), len(blocked)) > MOST_WORDS:
            raise RefusalError(
                phrase_count(
                    "Each list holds {count:,} word. Remove some first.",
                    "Each list holds {count:,} words. Remove some first.",
                    MOST_WORDS,
                )
            )
        typed = {language.fold(word): upper(word) for word in written_words(f"{allow} {block}")}
        spellings = {
            word: written
            for word, written in {**self.spellings, **typed}.items()
            if written != word and (word in allowed or word in blocked)
        }
        return type(self)(tuple(sorted(allowed)), tuple(sorted(blocked)), spellings)


def _require_playable(word: str, language: Language) -> None:
    if not word.isalpha() or len(word) not in LENGTHS:
        raise RefusalError(
            "{word} can't be played: a word has 3 to 25 letters, no digits.", word=word[:30]
        )
    if not set(word) <= set(language.alphabet):
        # Translators: {language} is a language's own name, such as Español.
        raise RefusalError(
            "{word} has letters that this language lacks: {language}. Give the word's `language`.",
            word=word,
            language=language.name,
        )
