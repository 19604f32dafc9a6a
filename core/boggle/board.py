"""A board of tiles, its text form, and paths across it."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Self

from core.errors import RefusalError
from core.phrases import phrase

BLANK = "#"
SIDES = range(3, 7)
LONGEST_TEXT = 200
# On the dice a Q never comes without its U.
_PAIRED = {"Q": "QU"}
_SHORTHAND = {tile: letter for letter, tile in _PAIRED.items()}
_HOW = phrase("Write rows joined by /, like PERS/LATG/SINE/TERS.")


def upper(text: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFKC", text).upper())


def tile_of(face: str) -> str:
    face = upper(face)
    return _PAIRED.get(face, face)


@cache
def neighbours(rows: int, columns: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(
            near_row * columns + near_column
            for near_row in range(max(row - 1, 0), min(row + 2, rows))
            for near_column in range(max(column - 1, 0), min(column + 2, columns))
            if (near_row, near_column) != (row, column)
        )
        for row in range(rows)
        for column in range(columns)
    )


@dataclass(frozen=True, slots=True)
class Board:
    """Tiles in reading order. Each is one or two upper-case letters, or a blank."""

    tiles: tuple[str, ...]
    columns: int

    @classmethod
    def parse(cls, text: str) -> Self:
        if len(text) > LONGEST_TEXT:
            raise RefusalError("That is too long to be a board. {how}", how=_HOW)
        lines = unicodedata.normalize("NFC", text).strip().strip("`/").split("/")
        rows = [_parse_row(number, line.strip()) for number, line in enumerate(lines, 1)]
        if len(rows) not in SIDES:
            raise RefusalError(
                "A board has 3 to 6 rows, and this has {count}. {how}", count=len(rows), how=_HOW
            )
        widths = [len(row) for row in rows]
        columns = max(widths, key=widths.count)
        for number, width in enumerate(widths, 1):
            if width != columns or width not in SIDES:
                wanted = columns if columns in SIDES else phrase("3 to 6")
                raise RefusalError(
                    "Row {number} ({row}) should have {wanted} tiles, and "
                    "has {width}. For Qu write Q alone, or put spaces between the tiles.",
                    number=number,
                    row=lines[number - 1].strip(),
                    wanted=wanted,
                    width=width,
                )
        return cls(tuple(tile for row in rows for tile in row), columns)

    def __str__(self) -> str:
        texts = []
        for row in self.rows:
            faces = [_SHORTHAND.get(tile, tile) for tile in row]
            spaced = any(len(face) > 1 for face in faces)
            texts.append(" ".join(map(str.capitalize, row)) if spaced else "".join(faces))
        return "/".join(texts)

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return [
            self.tiles[start : start + self.columns]
            for start in range(0, len(self.tiles), self.columns)
        ]

    @property
    def height(self) -> int:
        return len(self.tiles) // self.columns

    @property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        return neighbours(self.height, self.columns)

    def turned(self, quarters: int = 1) -> "Board":
        """Clockwise."""
        board = self
        for _ in range(quarters % 4):
            columns = zip(*reversed(board.rows), strict=True)
            board = Board(tuple(tile for column in columns for tile in column), board.height)
        return board

    def key(self) -> str:
        """The same text for a board however it is turned or mirrored."""
        mirrored = Board(tuple(tile for row in reversed(self.rows) for tile in row), self.columns)
        return min(str(side.turned(quarters)) for side in (self, mirrored) for quarters in range(4))

    def squares(self, side: int) -> list["Board"]:
        """Each square part with that side."""
        return [
            Board(sum((row[left : left + side] for row in self.rows[top : top + side]), ()), side)
            for top in range(self.height - side + 1)
            for left in range(self.columns - side + 1)
        ]

    def lines(self) -> list[str]:
        """The letters along each row, column and diagonal, read forwards."""
        lines: dict[tuple[int, int], str] = {}
        for cell, tile in enumerate(self.tiles):
            row, column = divmod(cell, self.columns)
            for line in enumerate((row, column, row - column, row + column)):
                lines[line] = lines.get(line, "") + tile
        return list(lines.values())

    def path(self, word: str, most_steps: int = 20_000) -> tuple[int, ...] | None:
        """Cells that spell the word, if any do."""
        tiles, near = self.tiles, self.neighbours
        letters = "".join(tiles)
        if not word.isalpha() or any(word.count(c) > letters.count(c) for c in set(word)):
            return None
        # Without this, a typed board of one letter makes a long guess take for ever.
        steps = iter(range(most_steps))

        def extend(cells: tuple[int, ...], spelled: int) -> tuple[int, ...] | None:
            if spelled == len(word):
                return cells
            for cell in near[cells[-1]] if cells else range(len(tiles)):
                if word.startswith(tiles[cell], spelled) and cell not in cells:
                    if next(steps, None) is None:
                        return None
                    if found := extend((*cells, cell), spelled + len(tiles[cell])):
                        return found
            return None

        return extend((), 0)


def _parse_row(number: int, line: str) -> list[str]:
    faces = line.split() if re.search(r"\s", line) else list(line)
    if not faces:
        raise RefusalError("Row {number} is empty. {how}", number=number, how=_HOW)
    tiles = [tile_of(face) for face in faces]
    for face, tile in zip(faces, tiles, strict=True):
        if tile != BLANK and not (tile.isalpha() and len(tile) <= 2):
            raise RefusalError(
                "Row {number} ({line}) has '{face}'. A tile is one or two letters, or # for a "
                "blank. {how}",
                number=number,
                line=line,
                face=face,
                how=_HOW,
            )
    return tiles
