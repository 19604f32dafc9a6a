"""The steps of a game. With its setup, they are all that is stored of it."""

from dataclasses import dataclass
from enum import StrEnum

# Players are known by their Discord ids, which are positive.
NOBODY = 0
COMPUTER = -1


class MoveKind(StrEnum):
    WORD = "word"
    HINT = "hint"
    # Opened the form. It says when a player began, who may send all their words at the end.
    JOIN = "join"
    # The channel was pointed to the button, which happens once.
    POINTER = "pointer"


@dataclass(frozen=True, slots=True)
class Move:
    player: int
    kind: MoveKind
    word: str
    at: float
