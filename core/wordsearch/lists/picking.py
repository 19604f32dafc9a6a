"""Choosing some of the words of a longer list."""

from collections.abc import Sequence
from random import Random

from core.errors import RefusalError
from core.wordsearch.grid import Size
from core.wordsearch.letters import Word, grid_letters, split_letters
from core.wordsearch.lists.word_list import MAX_WORDS, distinct
from core.wordsearch.packing.generator import PuzzleOptions
from core.wordsearch.packing.lanes import lanes_of
from core.wordsearch.packing.sizing import COMFORTABLE_DENSITY

HANDFUL = 12
PHONE_SIDE = 12
"""One short of what a phone shows, which leaves a stubborn list room to grow."""


def pick(words: Sequence[Word], count: int, options: PuzzleOptions) -> tuple[Word, ...]:
    """`count` words, decided by the seed. Those that fit a given size come first."""
    most = min(len(words), MAX_WORDS)
    if not 1 <= count <= most:
        raise RefusalError(
            "Cannot pick {count} words from this list. Pick from 1 to {most}.",
            count=count,
            most=most,
        )
    shuffled = _shuffled(words, options.seed)
    if isinstance(options.size, Size):
        longest = _room(options.size, options)[1]
        shuffled.sort(key=lambda word: len(split_letters(word.letters)) > longest)
    return distinct(shuffled[:count])


def handful(words: Sequence[Word], options: PuzzleOptions) -> tuple[Word, ...]:
    """Enough words for the given size or, with none, for a grid that fits a phone."""
    if isinstance(options.size, Size):
        count = MAX_WORDS
        cells, longest = _room(options.size, options)
    else:
        count, cells, longest = HANDFUL, PHONE_SIDE**2, PHONE_SIDE
    room = int(cells * COMFORTABLE_DENSITY)
    room = max(room - len(grid_letters(options.message)), room // 2)
    shuffled = _shuffled(words, options.seed)
    chosen: list[Word] = []
    for word in shuffled:
        length = len(split_letters(word.letters))
        if length <= min(longest, room) and not any(_nested(word, other) for other in chosen):
            chosen.append(word)
            room -= length
    return distinct(chosen[:count] or shuffled[:1])


def _shuffled(words: Sequence[Word], seed: int) -> list[Word]:
    return Random(f"{seed} pick").sample(words, len(words))


def _room(size: Size, options: PuzzleOptions) -> tuple[int, int]:
    """The number of cells, and the longest word that fits across or down."""
    lanes = lanes_of(options.shape, size)
    return len(lanes.cells), max(lanes.room[: 2 * len(lanes.cells)])


def _nested(one: Word, other: Word) -> bool:
    short, long = sorted((one.letters, other.letters), key=len)
    return short in long or short[::-1] in long
