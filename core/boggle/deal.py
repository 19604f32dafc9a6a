"""A board with its solution set, made ready before the clock starts."""

import sys
from bisect import bisect_left
from collections.abc import ItemsView, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from core.boggle.board import BLANK, Board
from core.boggle.dealer import check_typed, roll
from core.boggle.guesses import folded_board, typed_word
from core.boggle.sizes import SIZES, Density, size_of
from core.boggle.solver import solve
from core.errors import RefusalError
from core.languages.language import ENGLISH, Language, upper
from core.languages.trie import lazy_trie
from core.phrases import phrase_count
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
    language: str = ENGLISH
    # The board must not offend in the language of the server that will see it, either.
    server_language: str | None = None
    # How the server wrote its own words.
    spellings: Mapping[str, str] = field(default_factory=dict)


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

    def items(self) -> ItemsView[str, Tier]:
        # Mapping's own would search for each word in turn.
        return dict(zip(self._words, map(_TIERS.__getitem__, self._tiers), strict=True)).items()


@dataclass(frozen=True, slots=True)
class Deal:
    """A board and all that scores on it. Its words are folded, and `spelled` shows them."""

    board: Board
    words: Mapping[str, Tier]
    min_length: int
    # Rolled normally, with the size's own shortest word, so that scores on it compare.
    standard: bool = False
    planted: str = ""
    # Under the everyday dictionary, the real words that are left out of `words` for being rare.
    everyday: bool = False
    too_rare: frozenset[str] = frozenset()
    language: str = ENGLISH
    # For each word that is not written as it is played. With these, no screen needs the lexicon.
    spellings: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "words", SolutionSet(self.words))

    @property
    def common(self) -> list[str]:
        return [word for word, tier in self.words.items() if tier.is_common]

    def spelled(self, word: str) -> str:
        return self.spellings.get(word, word)

    def best_first(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=lambda word: (-len(word), self.words[word], word))


def deal(
    order: DealRequest, language: Language, rng: Random, readers: Sequence[Language] = ()
) -> Deal:
    """`language` and `readers` are those that the order names."""
    size, lexicon = size_of(order.board) if order.board else SIZES[order.size], language.lexicon
    min_length = order.min_length or size.min_length
    board = order.board and folded_board(order.board, language)
    planted = typed_word(order.hide, language)
    if order.hide:
        _check_hidden(planted, board, min_length, order.blocked_words, [language, *readers])
    if board:
        check_letters(board, language, "".join([planted, *order.allowed_words]))
        check_typed(board, [language, *readers])
    else:
        board = roll(
            size.side, order.density, language, rng, planted, longest=min_length, readers=readers
        )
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
            phrase_count(
                "That board has no word of {count} letter or more. "
                "Try another board, or a lower minimum length.",
                "That board has no word of {count} letters or more. "
                "Try another board, or a lower minimum length.",
                min_length,
            )
        )
    standard = (
        not (order.board or planted)
        and order.density is Density.NORMAL
        and min_length == size.min_length
    )
    spellings = {word: written for word, written in order.spellings.items() if word in words}
    spellings |= spellings_of([*words, *too_rare], language)
    as_typed = "".join(filter(str.isalpha, upper(order.hide)))
    if as_typed != planted:
        spellings.setdefault(planted, as_typed)
    return Deal(
        board,
        words,
        min_length,
        standard,
        planted,
        order.everyday,
        too_rare,
        language.code,
        spellings,
    )


def spellings_of(words: Iterable[str], language: Language) -> dict[str, str]:
    """For those of the words that are not written as they are played."""
    return {word: written for word in words if (written := language.spelling(word)) != word}


def check_letters(board: Board, language: Language, also_usable: str = "") -> None:
    """Refuses a tile that no word could use, since the board was meant for another language."""
    usable = language.alphabet + BLANK + also_usable
    if stray := next((letter for letter in "".join(board.tiles) if letter not in usable), None):
        # Translators: {language} is a name such as Español, which cannot be inflected.
        raise RefusalError(
            "This game's language ({language}) has no letter {letter}. "
            "Change that tile, or choose the board's language.",
            language=language.name,
            letter=stray,
        )


def _check_hidden(
    word: str,
    board: Board | None,
    min_length: int,
    blocked: Sequence[str],
    readers: Sequence[Language],
) -> None:
    if board and not board.path(word):
        raise RefusalError(
            "That word is not on your board. Leave out `board`, and I'll deal one that hides it."
        )
    if not word.isalpha():
        raise RefusalError("The word to hide needs letters, and no digits.")
    if len(word) < 3:
        raise RefusalError(
            phrase_count(
                "This round takes {count} letter or more. Hide a longer word.",
                "This round takes {count} letters or more. Hide a longer word.",
                min_length,
            )
        )
    if len(word) < min_length:
        raise RefusalError(
            phrase_count(
                "This round takes {count} letter or more. "
                "Hide a longer word, or set the minimum length to 3.",
                "This round takes {count} letters or more. "
                "Hide a longer word, or set the minimum length to 3.",
                min_length,
            )
        )
    lexicons = [each.lexicon for each in readers]
    if word in blocked or any(word in each.slurs or word in each.rude for each in lexicons):
        raise RefusalError("I won't hide that word. Pick another.")
