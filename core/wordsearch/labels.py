"""What a grid's columns and cells are called, and which cell a typed name means."""

import re
from collections import Counter
from enum import StrEnum
from functools import cached_property
from string import ascii_uppercase

from core.languages.language import LOOK_ALIKES
from core.wordsearch.grid import MAX_SIDE, Cell, Grid
from core.wordsearch.letters import script_of

# As in a game of battleships, with no Ё or Й. Not every Cyrillic keyboard has those after Ш.
_CYRILLIC = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШ"
# Each is a Latin letter and a Cyrillic one. Looks come before sounds, so B is В and never Б.
_SOUND_ALIKE = "BБ CЦ DД FФ GГ IИ JЖ JЙ LЛ NН PП RР SС UУ VВ WШ ZЗ"
_NAME = re.compile(r"(\D{1,2})([0-9]{1,2})")


class Labels(StrEnum):
    """The letters over a grid's columns. They are on the keyboard that types its words."""

    LATIN = "latin"
    CYRILLIC = "cyrillic"

    @classmethod
    def of(cls, grid: Grid) -> "Labels":
        if (text := "".join(map("".join, grid))).isascii():
            return cls.LATIN
        letters = Counter(filter(str.isalpha, text))
        cyrillic = sum(n for letter, n in letters.items() if script_of(letter) == "CYRILLIC")
        return cls.CYRILLIC if 2 * cyrillic > letters.total() else cls.LATIN

    def column(self, column: int) -> str:
        """A to Z, then AA, as in a spreadsheet."""
        letters = self._letters
        lap, letter = divmod(column, len(letters))
        return (letters[lap - 1] if lap else "") + letters[letter]

    def cell(self, cell: Cell) -> str:
        return f"{self.column(cell.column)}{cell.row + 1}"

    @property
    def example(self) -> str:
        # Beside a Cyrillic letter, 3 would read as the letter З.
        return "В4" if self is Labels.CYRILLIC else "B3"

    def parse(self, name: str) -> Cell | None:
        """The one cell that `name` means, in either case and from either keyboard, if any."""
        match = _NAME.fullmatch(name.strip().upper().translate(self._from_other_keyboard))
        if not match or match[1] not in self._columns or not 1 <= int(match[2]) <= MAX_SIDE:
            return None
        return Cell(int(match[2]) - 1, self._columns[match[1]])

    @property
    def _letters(self) -> str:
        return _CYRILLIC if self is Labels.CYRILLIC else ascii_uppercase

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {self.column(column): column for column in range(MAX_SIDE)}

    @cached_property
    def _from_other_keyboard(self) -> dict[int, str]:
        pairs = [*_SOUND_ALIKE.split(), *map("".join, LOOK_ALIKES.items())]
        turned = (pair if self is Labels.CYRILLIC else pair[::-1] for pair in pairs)
        return {ord(pair[0]): pair[1] for pair in turned if pair[1] in self._letters}
