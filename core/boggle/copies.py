"""Whether a typed board would give away the words of one that is still being played."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from core.boggle.board import BLANK, Board

# So many tiles are seldom in the same places by chance: among the few boards that a member can
# have seen, and among the thousands of all servers.
COPIED_TILES, COPIED_TILES_ANYWHERE = 7, 11
# Of a board's words. Unrelated boards can share the first, but hardly ever the second.
TELLING_SHARE, MOST_WORDS = 0.1, 0.6
_RUN = 4


class SecretBoard(NamedTuple):
    board: Board
    language: str
    # Whether the member can have seen it.
    seen: bool


def gives_away(
    typed: Board, revealed: Collection[str], secret: Board, words: Collection[str], *, seen: bool
) -> bool:
    """`words` are the secret board's, and `seen` is whether the member can have seen it."""
    share = sum(word in revealed for word in words) / max(len(words), 1)
    if share < TELLING_SHARE:
        return False
    if not seen:
        return copied_tiles(typed, secret) >= COPIED_TILES_ANYWHERE
    return share >= MOST_WORDS or copied_tiles(typed, secret) >= COPIED_TILES


def copied_tiles(typed: Board, secret: Board) -> int:
    """The most tiles that agree when one is laid over the other, turned, mirrored or shifted."""
    overlays: Counter[tuple[int, int, int]] = Counter()
    for number, view in enumerate(typed.views()):
        for cell, tile in enumerate(view.tiles):
            row, column = divmod(cell, view.columns)
            for other, other_tile in enumerate(secret.tiles):
                if tile == other_tile != BLANK:
                    other_row, other_column = divmod(other, secret.columns)
                    overlays[number, row - other_row, column - other_column] += 1
    return max(overlays.values(), default=0)


def runs(typed: Board) -> set[str]:
    """Each four tiles in line, as they are written in a key. A near copy shares one of them."""
    return {
        str(Board(row[start : start + _RUN], _RUN, typed.pairs))
        for view in typed.views()
        for row in view.rows
        for start in range(len(row) - _RUN + 1)
    }
