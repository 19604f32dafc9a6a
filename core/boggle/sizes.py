"""What differs between 4×4, 5×5 and 6×6: the dice, the box's rules and a good board's yield."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from core.boggle.board import Board, tile_of


class Density(StrEnum):
    SPARSE = "sparse"
    NORMAL = "normal"
    RICH = "rich"


@dataclass(frozen=True, slots=True)
class BoardSize:
    side: int
    dice: tuple[tuple[str, ...], ...]
    min_length: int
    seconds: int
    # A dealt board has a common word at least this long.
    long_word: int
    fewest_common: Mapping[Density, int]
    # Whether nine letters or more score two a letter.
    long_bonus: bool = False

    def band(self, density: Density) -> range:
        """How many common words a dealt board has. It is narrow, so that scores compare."""
        fewest = self.fewest_common[density]
        return range(fewest, fewest * 13 // 10 + 1)

    def points(self, word: str) -> int:
        letters = len(word)
        if self.long_bonus and letters >= 9:
            return 2 * letters
        return 11 if letters >= 8 else (1, 1, 1, 1, 1, 2, 3, 5)[letters]


def _dice(text: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(map(tile_of, die.split(",") if "," in die else die)) for die in text.split())


SIZES = {
    size.side: size
    for size in (
        BoardSize(
            side=4,
            dice=_dice("""
                AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY
                DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQU HLNNRZ"""),
            min_length=3,
            seconds=180,
            long_word=7,
            fewest_common={Density.SPARSE: 35, Density.NORMAL: 62, Density.RICH: 110},
        ),
        BoardSize(
            side=5,
            dice=_dice("""
                AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ
                CCENST CEIILT CEILPT CEIPST DDHNOT DHHLOR DHHLOR DHLNOR EIIITT
                EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU"""),
            min_length=4,
            seconds=180,
            long_word=8,
            fewest_common={Density.SPARSE: 58, Density.NORMAL: 101, Density.RICH: 175},
        ),
        BoardSize(
            side=6,
            dice=_dice("""
                AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN
                AEILMN AEINOU AFIRSY An,Er,He,In,Qu,Th BBJKXZ CCENST CDDLNN CEIITT CEIPST
                CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO###
                EMTTTO ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQWXZ NOOTUW OOOTTU"""),
            min_length=4,
            seconds=240,
            long_word=8,
            fewest_common={Density.SPARSE: 90, Density.NORMAL: 143, Density.RICH: 240},
            long_bonus=True,
        ),
    )
}


def size_of(board: Board) -> BoardSize:
    """The size whose rules a board follows. A typed rectangle takes its shorter side's."""
    return SIZES[max(4, min(board.height, board.columns))]
