"""A board with its solution set, made ready before the clock starts."""

import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random

from core.boggle.board import Board
from core.boggle.dealer import check_typed, roll
from core.boggle.guesses import board_letters
from core.boggle.sizes import SIZES, Density, size_of
from core.boggle.solver import solve
from core.errors import RefusalError
from core.languages.lexicon import Lexicon
from core.languages.trie import lazy_trie
from core.tiers import Tier

_TIERS = {tier.value: tier for tier in Tier}


@dataclass(frozen=True, slots=True)
class DealRequest:
    """What to deal. A typed `board` takes the place of the dice."""

    size: int = 4
    density: Density = Density.NORMAL
    min_length: int | None = None
    board: Board | None = None
    hide: str = ""
    allowed_words: tuple[str, ...] = ()
    blocked_words: tuple[str, ...] = ()
    rude_words_score: bool = True
    everyday: bool = False


class SolutionSet(Mapping[str, Tier]):
    """A board's words and their tiers, in a third of a dict's memory. Thousands are live at once,
    and they hold mostly the same short words, so they share the strings too."""

    def __init__(self, words: Mapping[str, Tier]) -> None:
        self._words = tuple(map(sys.intern, sorted(words)))
        self._tiers = bytes(map(words.__getitem__, self._words))

    def __getitem__(self, word: str) -> Tier:
        place = bisect_left(self._words, word)
        if self._words[place : place + 1] != (word,):
            raise KeyError(word)
        return _TIERS[self._tiers[place]]

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)


@dataclass(frozen=True, slots=True)
class Deal:
    board: Board
    words: Mapping[str, Tier]
    min_length: int
    # Rolled normally, with the size's own shortest word, so that scores on it compare.
    standard: bool = False
    planted: str = ""
    # Under the everyday dictionary, the real words that are left out of `words` for being rare.
    everyday: bool = False
    too_rare: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        object.__setattr__(self, "words", SolutionSet(self.words))

    @property
    def common(self) -> list[str]:
        return [word for word, tier in self.words.items() if tier.is_common]

    def best_first(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=lambda word: (-len(word), self.words[word], word))


def deal(order: DealRequest, lexicon: Lexicon, rng: Random) -> Deal:
    size = size_of(order.board) if order.board else SIZES[order.size]
    min_length = order.min_length or size.min_length
    size = replace(size, long_word=max(size.long_word, min_length))
    planted = _word_to_plant(order, lexicon, min_length)
    if order.board:
        check_typed(order.board, lexicon)
    board = order.board or roll(size, order.density, lexicon, rng, planted)
    words = solve(board, lexicon.words, min_length).words
    if allowed := [word for word in order.allowed_words if word not in lexicon.slurs]:
        words = solve(board, lazy_trie(allowed, lambda _: Tier.RARE), min_length).words | words
    if planted:
        words.setdefault(planted, Tier.RARE)
    for word in order.blocked_words:
        words.pop(word, None)
    if not order.rude_words_score:
        words = {word: tier for word, tier in words.items() if tier is not Tier.RUDE}
    too_rare = frozenset(
        word for word, tier in words.items() if order.everyday and Tier.COMMON < tier < Tier.RUDE
    ) - {planted, *order.allowed_words}
    words = {word: tier for word, tier in words.items() if word not in too_rare}
    if not words:
        raise RefusalError(
            "That board has no word of {least} letters or more. "
            "Try another board, or a lower minimum length.",
            least=min_length,
        )
    standard = (
        not (order.board or planted)
        and order.density is Density.NORMAL
        and min_length == size.min_length
    )
    return Deal(board, words, min_length, standard, planted, order.everyday, too_rare)


def _word_to_plant(order: DealRequest, lexicon: Lexicon, min_length: int) -> str:
    if not order.hide:
        return ""
    word = board_letters(order.hide)
    if order.board and not order.board.path(word):
        raise RefusalError(
            "That word is not on your board. Leave out `board`, and I'll deal one that hides it."
        )
    if not word.isalpha():
        raise RefusalError("The word to hide needs letters, and no digits.")
    if len(word) < min_length:
        raise RefusalError(
            "This round takes {least} letters or more. Hide a longer word."
            if len(word) < 3
            else "This round takes {least} letters or more. Hide a longer word, or set the minimum "
            "length to 3.",
            least=min_length,
        )
    if word in lexicon.slurs or word in lexicon.rude or word in order.blocked_words:
        raise RefusalError("I won't hide that word. Pick another.")
    return word
