"""Finds every word on a board, by a depth-first search that the trie prunes."""

from typing import NamedTuple

from core.boggle.board import Board
from core.boggle.lexicon import END, Trie
from core.tiers import Tier

# A cell's first letter, its bit, its second letter if it has one, and its neighbours.
_Step = tuple[str, int, str, list["_Step"]]


class Solution(NamedTuple):
    words: dict[str, Tier]
    # A bit for each cell that some word uses.
    used_cells: int


def solve(board: Board, trie: Trie, min_length: int) -> Solution:
    words: dict[str, Tier] = {}
    used_cells = 0
    steps: list[_Step] = [
        (tile[0], 1 << cell, tile[1:], []) for cell, tile in enumerate(board.tiles)
    ]
    for step, near in zip(steps, board.neighbours, strict=True):
        step[3].extend([steps[cell] for cell in near])

    def extend(node: Trie, prefix: str, used: int, choices: list[_Step]) -> None:
        nonlocal used_cells
        for letter, bit, second, onward in choices:
            if letter in node and not used & bit:
                child = node[letter]
                word = prefix + letter
                if second:
                    if second not in child:
                        continue
                    child = child[second]
                    word += second
                if END in child:
                    if len(word) >= min_length:
                        words[word] = child[END]
                        used_cells |= used | bit
                    if len(child) == 1:
                        continue
                extend(child, word, used | bit, onward)

    extend(trie, "", 0, steps)
    return Solution(words, used_cells)
