"""A board of tiles, its text form, and paths across it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Self

from core.errors import RefusalError
from core.languages.language import upper
from core.phrases import Phrase, phrase, phrase_count

BLANK = "#"
SIDES = range(3, 7)
LONGEST_TEXT = 250
LONGEST_WORD = 2 * SIDES[-1] ** 2
_SQUARES = {side**2: side for side in SIDES}
# Without slashes, the first of these that gives 3 to 6 parts is what ends a row.
_ROW_ENDS = [
    re.compile(mark) for mark in (r"[\r\n]", r"\]", ";", r"\|", r",\s", ",", r"\s\s", r"\s")
]
_FACE = re.compile(r"""[^\s,;|"'\[\]]+""")
# Those of English, which is also the language of any board that was stored without its own.
_USUAL_PAIRS = ("QU",)
# Translators: give an example in your own alphabet.
_HOW = phrase("Write rows joined by /, like PERS/LATG/SINE/TERS.")


@lru_cache(256)
def tile_of(face: str, pairs: tuple[str, ...]) -> str:
    face = upper(face)
    return next((pair for pair in pairs if pair[0] == face), face)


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
    # The tiles that its language writes with their first letter alone, such as QU.
    pairs: tuple[str, ...] = _USUAL_PAIRS

    @classmethod
    def parse(cls, text: str, pairs: Iterable[str] = _USUAL_PAIRS) -> Self:
        """Rows split by slashes, lines, commas or spaces, or a square's tiles in one run."""
        if len(text) > LONGEST_TEXT:
            raise RefusalError("That is too long to be a board. {how}", how=_HOW)
        text = unicodedata.normalize("NFC", text).strip().strip("`").strip().strip("/")
        pairs = tuple(pairs)
        if lines := _split_rows(text):
            return cls._from_rows(lines, pairs)
        readings = _readings(text, pairs)
        faces = next((each for each in readings if len(each) in _SQUARES), None)
        if faces is None:
            raise RefusalError(
                "A board has 16, 25 or 36 tiles, and this has {count}. {how}",
                count=len(readings[0]),
                how=_HOW,
            )
        side = _SQUARES[len(faces)]
        rows = (faces[start : start + side] for start in range(0, len(faces), side))
        return cls._from_rows([" ".join(row) for row in rows], pairs)

    @classmethod
    def _from_rows(cls, lines: Sequence[str], pairs: tuple[str, ...]) -> Self:
        readings = [_readings(line, pairs) for line in lines]
        # The width that fits most rows, and of two such the one that is nearer to a square.
        widths = [width for row in readings for width in {*map(len, row)}]
        columns = max(widths, key=lambda width: (widths.count(width), -abs(width - len(lines))))
        rows = [
            _tiles(
                number, line, next((each for each in row if len(each) == columns), row[0]), pairs
            )
            for number, (line, row) in enumerate(zip(lines, readings, strict=True), 1)
        ]
        if len(rows) not in SIDES:
            raise RefusalError(
                "A board has 3 to 6 rows, and this has {count}. {how}", count=len(rows), how=_HOW
            )
        for number, width in enumerate(map(len, rows), 1):
            if width != columns or width not in SIDES:
                raise RefusalError(_wrong_width(number, lines[number - 1], width, columns, pairs))
        return cls(tuple(tile for row in rows for tile in row), columns, pairs)

    def __str__(self) -> str:
        texts = []
        for row in self.rows:
            faces = [tile[0] if tile in self.pairs else tile for tile in row]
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
            tiles = tuple(tile for column in columns for tile in column)
            board = Board(tiles, board.height, self.pairs)
        return board

    def views(self) -> list["Board"]:
        """The eight ways to turn and mirror it."""
        mirrored = replace(self, tiles=tuple(tile for row in reversed(self.rows) for tile in row))
        return [side.turned(quarters) for side in (self, mirrored) for quarters in range(4)]

    def key(self) -> str:
        """The same text for a board however it is turned or mirrored."""
        return min(map(str, self.views()))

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


def is_row(text: str, pairs: tuple[str, ...]) -> bool:
    """Whether the text is shaped like one row of a board."""
    return "/" not in text and any(
        len(faces) in SIDES and max(map(len, faces)) <= 2 for faces in _readings(text, pairs)
    )


def _split_rows(text: str) -> list[str] | None:
    """None if nothing marks where the rows end."""
    if "/" in text:
        return text.split("/")
    for mark in _ROW_ENDS:
        lines = [line for line in mark.split(text) if _FACE.search(line)]
        if len(lines) in SIDES:
            return lines
    return None


def _readings(text: str, pairs: tuple[str, ...]) -> list[list[str]]:
    """The ways to read text as tiles, plainest first. QUIT is Q U I T, or else Qu I T."""
    parts = _FACE.findall(text)
    if len(parts) != 1:
        return [parts]
    run = parts[0]
    if not any(pair[0] in run.upper() for pair in pairs) and (run.isupper() or run.islower()):
        return [list(run)]
    by_case: list[str] = []
    for letter in run:
        if by_case and len(by_case[-1]) == 1 and by_case[-1].isupper() and letter.islower():
            by_case[-1] += letter
        else:
            by_case.append(letter)
    return [list(run), re.findall("|".join([*pairs, "."]), run, re.IGNORECASE), by_case]


def _wrong_width(number: int, row: str, width: int, wanted: int, pairs: tuple[str, ...]) -> Phrase:
    how = phrase("For a tile of two letters, put spaces between the tiles.")
    if pairs:
        # Translators: {pair} is Qu, and {letter} is Q.
        how = phrase(
            "For {pair} write {letter} alone, or put spaces between the tiles.",
            pair=pairs[0].capitalize(),
            letter=pairs[0][0],
        )
    if wanted in SIDES:
        return phrase_count(
            "Row {number} ({row}) should have {count} tile, and has {width}. {how}",
            "Row {number} ({row}) should have {count} tiles, and has {width}. {how}",
            wanted,
            number=number,
            row=row.strip(),
            width=width,
            how=how,
        )
    return phrase(
        "Row {number} ({row}) should have 3 to 6 tiles, and has {width}. {how}",
        number=number,
        row=row.strip(),
        width=width,
        how=how,
    )


def _tiles(number: int, line: str, faces: list[str], pairs: tuple[str, ...]) -> list[str]:
    if not faces:
        raise RefusalError("Row {number} is empty. {how}", number=number, how=_HOW)
    tiles = [tile_of(face, pairs) for face in faces]
    for face, tile in zip(faces, tiles, strict=True):
        if tile != BLANK and not (tile.isalpha() and len(tile) <= 2):
            raise RefusalError(
                "Row {number} ({line}) has '{face}'. A tile is one or two letters, or # for a "
                "blank. {how}",
                number=number,
                line=line.strip(),
                face=face,
                how=_HOW,
            )
    return tiles
