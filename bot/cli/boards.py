"""How `solve` and `deal` print a board and its words."""

import json
import textwrap
from collections.abc import Mapping
from functools import cache
from itertools import groupby

from core.boggle.board import LONGEST_WORD, Board
from core.boggle.deal import spellings_of
from core.boggle.drawing import draw_board
from core.boggle.sizes import SIZES, size_of
from core.languages.language import Language
from core.tiers import Tier

_COMMON_TIERS = frozenset(tier for tier in Tier if tier.is_common)


@cache
def _points_by_length(side: int) -> list[int]:
    return [SIZES[side].points("A" * length) for length in range(LONGEST_WORD + 1)]


def print_solution(
    board: Board, words: Mapping[str, Tier], language: Language | None, *, as_json: bool
) -> None:
    """`language` is the one that was asked for, if any was."""
    listed = sorted(words)
    spellings = spellings_of(listed, language) if language else {}
    common = [word for word in listed if words[word] in _COMMON_TIERS]
    points = _points_by_length(size_of(board).side)
    score = sum([points[len(word)] for word in listed])
    if as_json:
        solution = {"board": str(board), "words": listed, "common": common, "score": score}
        if language:
            solution |= {"language": language.code, "spellings": spellings}
        print(json.dumps(solution), flush=True)
        return
    print(f"{board}\n\n{draw_board(board)}\n")
    print(f"{len(listed):,} words, {len(common):,} common (in capitals), {score:,} points")
    for length, group in groupby(sorted(listed, key=len, reverse=True), key=len):
        written = [(spellings.get(word, word), words[word].is_common) for word in group]
        line = " ".join(word if is_common else word.lower() for word, is_common in written)
        print(textwrap.fill(line, 79, initial_indent=f"{length:2}  ", subsequent_indent=" " * 4))
    print(flush=True)
