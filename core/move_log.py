"""A game's moves so far, kept small because thousands of games are live at once."""

from array import array
from collections.abc import Iterator

from core.moves import Move, MoveKind


class MoveLog:
    """A column for each field, which takes a third of the memory of a list of moves."""

    __slots__ = ("_kinds", "_players", "_times", "_words")

    def __init__(self) -> None:
        self._players: list[int] = []
        self._kinds: list[MoveKind] = []
        self._words: list[str] = []
        self._times = array("d")

    def append(self, move: Move) -> None:
        self._players.append(move.player)
        self._kinds.append(move.kind)
        self._words.append(move.word)
        self._times.append(move.at)

    def after(self, count: int) -> Iterator[Move]:
        """All but the first so many."""
        return map(self.__getitem__, range(count, len(self)))

    def __getitem__(self, index: int) -> Move:
        return Move(
            self._players[index], self._kinds[index], self._words[index], self._times[index]
        )

    def __iter__(self) -> Iterator[Move]:
        return map(Move, self._players, self._kinds, self._words, self._times)

    def __len__(self) -> int:
        return len(self._words)
