"""All that a word search takes from its language."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from core.languages.language import ENGLISH, Language
from core.languages.trie import tier_of
from core.wordsearch.letters import (
    Word,
    capitals,
    grid_letters,
    holds_slur,
    make_word,
    script_of,
    small_letters,
    split_letters,
)
from core.wordsearch.lists.known_words import KnownWords
from core.wordsearch.offensive import RudeWords


@dataclass(frozen=True)
class PuzzleLanguage:
    """How a puzzle spells its words, what its list may hold, and what its grid must not spell.

    English is the default, so its lists may be in any language, and it assumes nothing of them.
    """

    language: Language
    known: KnownWords
    slurs: Container[str]
    rude: RudeWords
    drop_accents: bool = False
    lowercase: bool = False

    @property
    def is_default(self) -> bool:
        return self.language.code == ENGLISH

    @property
    def script(self) -> str:
        return script_of(self.language.alphabet)

    def word(self, listed: str, clue: str = "", *, turkish: bool = False) -> Word:
        """The entry keeps its own spelling, whatever the grid makes of it."""
        if listed.isascii() and not turkish:
            return Word(listed, grid_letters(listed), clue=clue)
        spelled = listed
        if sharp_s := self.language.folds.get("ẞ"):
            # In capitals it is written SS, but in small letters that would be a misspelling.
            spelled = listed.replace("ß", "ẞ").replace("ẞ", "ẞ" if self.lowercase else sharp_s)
        letters = make_word(spelled, turkish=turkish).letters
        return Word(listed, self.in_grid(letters), clue=clue)

    def in_grid(self, text: str) -> str:
        """Without its accents, if they are dropped. Another script's marks are not accents."""
        if not self.drop_accents or text.isascii():
            return text
        return "".join(map(self._folded, split_letters(text)))

    def in_small_letters(self, listed: str, *, turkish: bool = False) -> str:
        """An entry as the list shows it. A capital may be part of its spelling: der Hund."""
        keeps_capitals = not (self.is_default or listed.isupper())
        return listed if keeps_capitals else small_letters(listed, turkish=turkish)

    def dropping_accents(self, language: Language) -> "PuzzleLanguage":
        return replace(self, language=language, drop_accents=True)

    def holds_slur(self, text: str) -> bool:
        return holds_slur(self.in_grid(text), self.slurs)

    def is_word(self, text: str, *, common: bool = False) -> bool:
        lexicon = self.language.lexicon
        words = lexicon.common if common else lexicon.words
        return tier_of(words, self.language.fold(text)) is not None

    def alphabetical(self, words: Sequence[Word]) -> Sequence[Word]:
        """Ñ follows N, and Å follows Z. `words` are already in English's order."""
        if self.is_default:
            return words
        alphabet, fold = self.language.alphabet, self.language.fold
        places = {letter: at for at, letter in enumerate(alphabet)}
        if not all(letter in places for word in words for letter in fold(word.letters)):
            return words
        return sorted(words, key=lambda word: [places[letter] for letter in fold(word.letters)])

    def _folded(self, letter: str) -> str:
        if letter.isascii() or script_of(letter) != self.script:
            return letter
        folded = self.language.fold(letter)
        return folded if letter == capitals(letter) else folded.lower()
