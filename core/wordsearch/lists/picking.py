"""Choosing some of the words of a longer list."""

from collections.abc import Sequence
from random import Random

from core.errors import RefusalError
from core.phrases import phrase_count
from core.wordsearch.grid import Size, parse_size
from core.wordsearch.letters import Word, distinct, grid_letters, split_letters
from core.wordsearch.lists.word_list import MAX_WORDS
from core.wordsearch.packing.lanes import lanes_of
from core.wordsearch.packing.sizing import COMFORTABLE_DENSITY, PHONE_SIDE
from core.wordsearch.puzzle import PuzzleRequest

HANDFUL = 12


def pick(words: Sequence[Word], request: PuzzleRequest) -> tuple[Word, ...]:
    """The words to hide, as the seed decides: as many as were asked for, or else enough for the
    given size or for a grid that fits a phone."""
    shuffled = Random(f"{request.seed} pick").sample(words, len(words))
    size = request.size and parse_size(request.size)
    count, cells, longest = HANDFUL, PHONE_SIDE**2, PHONE_SIDE
    if isinstance(size, Size):
        lanes = lanes_of(request.shape, size)
        # The first half of the slots are the rows and the columns.
        count, cells, longest = MAX_WORDS, len(lanes.cells), max(lanes.room[: 2 * len(lanes.cells)])
    if request.pick is not None:
        if not 1 <= request.pick <= (most := min(len(words), MAX_WORDS)):
            raise RefusalError(
                phrase_count(
                    "Pick from 1 to {count} word of this list.",
                    "Pick from 1 to {count} words of this list.",
                    most,
                )
            )
        if isinstance(size, Size):
            shuffled.sort(key=lambda word: len(split_letters(word.letters)) > longest)
        return distinct(shuffled[: request.pick])
    room = int(cells * COMFORTABLE_DENSITY)
    room = max(room - len(grid_letters(request.message)), room // 2)
    chosen: list[Word] = []
    for word in shuffled:
        length = len(split_letters(word.letters))
        if length <= min(longest, room) and not any(_nested(word, other) for other in chosen):
            chosen.append(word)
            room -= length
    return distinct(chosen[:count] or shuffled[:1])


def _nested(one: Word, other: Word) -> bool:
    short, long = sorted((one.letters, other.letters), key=len)
    return short in long or short[::-1] in long
