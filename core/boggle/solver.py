"""Finds every word on a board, by growing paths a letter at a time while the trie has them."""

from typing import NamedTuple

from core.boggle.board import Board
from core.errors import RefusalError
from core.languages.trie import FIRST_LETTER_BIT, ROOT, TIER_BITS, Trie
from core.tiers import Tier

# A step is one path tried against its neighbours. The richest 6×6 boards take about 11,000.
MOST_STEPS = 100_000
# Paths grow in batches, the longest first, so that few are ever held at once.
_BATCH = 1000
# By number, which is quicker than Tier(number). No word has tier 0.
_TIERS = (Tier.RARE, *Tier)
_LEAST_COMMON = max(tier.value for tier in Tier if tier.is_common)

# A letter on the board: its bit in the trie, its cell's bit, the bits of the letters before it in
# the alphabet, its text, and the letters that can follow it, as bits and as a list.
_Letter = tuple[int, int, int, str, int, list["_Letter"]]
# A node's mask and first child, the text so far, the cells used, and the letters that can follow.
_Path = tuple[int, int, str, int, list[_Letter]]


class Solution(NamedTuple):
    words: dict[str, Tier]
    # A bit for each cell that some common word uses.
    used_cells: int
    steps: int


def solve(board: Board, trie: Trie, min_length: int, most_steps: int = MOST_STEPS) -> Solution:
    masks, first_child, tiers = trie.masks, trie.first_child, _TIERS
    words: dict[str, Tier] = {}
    used_cells = steps = 0
    starts = _linked_letters(board, trie)
    batches: list[tuple[int, list[_Path]]] = [
        (1, [(masks[ROOT], first_child[ROOT], "", 0, starts)])
    ]
    while batches:
        length, paths = batches.pop()
        steps += len(paths)
        if steps > most_steps:
            raise RefusalError(
                "That board repeats its letters so often that there are too many paths to try. "
                "Vary the letters."
            )
        ends_word = TIER_BITS if length >= min_length else 0
        longer: list[_Path] = []
        for mask, first, prefix, used, choices in paths:
            for choice in choices:
                if mask & choice[0]:
                    _, cell, earlier, letter, onward_bits, onward = choice
                    if used & cell:
                        continue
                    node = first + (mask & earlier).bit_count()
                    found = masks[node]
                    if (tier := found & ends_word) and cell:
                        words[prefix + letter] = tiers[tier]
                        if tier <= _LEAST_COMMON:
                            used_cells |= used + cell
                    if found & onward_bits:
                        longer.append(
                            (found, first_child[node], prefix + letter, used + cell, onward)
                        )
        while len(longer) > _BATCH:
            batches.append((length + 1, longer[-_BATCH:]))
            del longer[-_BATCH:]
        if longer:
            batches.append((length + 1, longer))
    # The letters link to each other, and would otherwise wait for the garbage collector.
    for each in starts:
        each[5].clear()
    return Solution(words, used_cells, steps)


def _linked_letters(board: Board, trie: Trie) -> list[_Letter]:
    """Each tile's first letter. Of a tile's two, the first has no cell and so ends no word."""
    bits = [trie.letter_bits.get(tile[0], 0) for tile in board.tiles]
    starts: list[_Letter] = []
    links = []
    for cell, (tile, near) in enumerate(zip(board.tiles, board.neighbours, strict=True)):
        onward_bits = 0
        for other in near:
            onward_bits |= bits[other]
        onward: list[_Letter] = []
        links.append((onward, near))
        bit, cell_bit = bits[cell], 1 << cell
        if len(tile) > 1:
            second = trie.letter_bits.get(tile[1], 0)
            onward = [(second, cell_bit, second - FIRST_LETTER_BIT, tile[1], onward_bits, onward)]
            cell_bit, onward_bits = 0, second
        starts.append((bit, cell_bit, bit - FIRST_LETTER_BIT, tile[0], onward_bits, onward))
    for onward, near in links:
        for other in near:
            onward.append(starts[other])
    return starts
