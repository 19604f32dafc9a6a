"""What differs between 4×4, 5×5 and 6×6: the box's rules, and a language's dice and bands."""

from dataclasses import dataclass
from enum import StrEnum

from core.boggle.board import Board, tile_of
from core.languages.language import Language


class Density(StrEnum):
    SPARSE = "sparse"
    NORMAL = "normal"
    RICH = "rich"


@dataclass(frozen=True, slots=True)
class BoardSize:
    side: int
    min_length: int
    seconds: int
    # Whether nine letters or more score two a letter.
    long_bonus: bool = False

    def points(self, word: str) -> int:
        letters = len(word)
        if self.long_bonus and letters >= 9:
            return 2 * letters
        return 11 if letters >= 8 else (1, 1, 1, 1, 1, 2, 3, 5)[letters]


SIZES = {
    size.side: size
    for size in (
        BoardSize(side=4, min_length=3, seconds=180),
        BoardSize(side=5, min_length=4, seconds=180),
        BoardSize(side=6, min_length=4, seconds=240, long_bonus=True),
    )
}


def band(language: Language, side: int, density: Density) -> range:
    """How many common words a dealt board has. It is narrow, so that scores compare."""
    fewest = language.boxes[side].fewest_common[density]
    return range(fewest, fewest * 13 // 10 + 1)


def dice(language: Language, side: int) -> list[tuple[str, ...]]:
    """Each die's tiles."""
    pairs = tuple(language.pairs.values())
    return [
        tuple(tile_of(face, pairs) for face in (die.split(",") if "," in die else die))
        for die in language.boxes[side].dice
    ]


def size_of(board: Board) -> BoardSize:
    """The size whose rules a board follows. A typed rectangle takes its shorter side's."""
    return SIZES[max(4, min(board.height, board.columns))]
