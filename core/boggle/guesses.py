"""Reads what someone typed as the letters of a language: words, remarks and whole boards."""

import re
from dataclasses import replace
from functools import cache

from core.boggle.board import BLANK, Board
from core.languages.language import LOOK_ALIKES, Language

_LAUGHTER = re.compile("(?:[HJ][AEI]|LO)+[HL]?|А?(?:Х[АЕИ])+Х?")


def is_remark(word: str, language: Language) -> bool:
    """Whether it is what people say in one word while they play."""
    return word in language.remarks or bool(_LAUGHTER.fullmatch(word))


def typed_words(text: str, language: Language) -> list[str]:
    """The folded words in order, repeats included."""
    words = language.words_in(text)
    if not _twins(language.alphabet):
        return words
    return [word if is_remark(word, language) else _in_alphabet(word, language) for word in words]


def typed_word(text: str, language: Language) -> str:
    """All of the text as one folded word."""
    return _in_alphabet(language.fold(text), language)


def folded_board(board: Board, language: Language) -> Board:
    """With each tile as the language plays it. One that it cannot play is left as it is."""
    letters = "".join(board.tiles).replace(BLANK, "")
    if not letters.strip(language.alphabet):
        return board
    # One Latin letter with no twin, and the board was not meant to be Cyrillic.
    meant = typed_word(letters, language) != language.fold(letters)
    folded = (typed_word(tile, language) if meant else language.fold(tile) for tile in board.tiles)
    tiles = (
        new if 0 < len(new) <= 2 else old for old, new in zip(board.tiles, folded, strict=True)
    )
    return replace(board, tiles=tuple(tiles))


def _in_alphabet(word: str, language: Language) -> str:
    """With its look-alike letters exchanged, if that leaves only letters of the alphabet."""
    exchanged = word.translate(_twins(language.alphabet))
    return word if exchanged.strip(language.alphabet) else exchanged


@cache
def _twins(alphabet: str) -> dict[int, str]:
    return {
        ord(letter): twin
        for letter, twin in LOOK_ALIKES.items()
        if twin in alphabet and letter not in alphabet
    }
