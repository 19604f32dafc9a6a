"""How `solve` and `deal` print a board and its words."""

import json
import textwrap
from collections.abc import Mapping
from itertools import groupby

from core.boggle.board import Board
from core.boggle.drawing import draw_board
from core.boggle.sizes import size_of
from core.tiers import Tier


def print_solution(board: Board, words: Mapping[str, Tier], *, as_json: bool) -> None:
    listed = sorted(words)
    common = [word for word in listed if words[word].is_common]
    score = sum(map(size_of(board).points, listed))
    if as_json:
        solution = {"board": str(board), "words": listed, "common": common, "score": score}
        print(json.dumps(solution), flush=True)
        return
    print(f"{board}\n\n{draw_board(board)}\n")
    print(f"{len(listed):,} words, {len(common):,} common (in capitals), {score:,} points")
    for length, group in groupby(sorted(listed, key=len, reverse=True), key=len):
        line = " ".join(word if words[word].is_common else word.lower() for word in group)
        print(textwrap.fill(line, 79, initial_indent=f"{length:2}  ", subsequent_indent=" " * 4))
    print(flush=True)
