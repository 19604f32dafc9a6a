"""Rolls good boards.

Few plain rolls are good, so the dealer keeps a roll and shakes a die or two at a time, holding
on to each change that leaves the board no worse. Every die stays a real die.
"""

from random import Random

from core.boggle.board import BLANK, Board, neighbours
from core.boggle.sizes import BoardSize, Density
from core.boggle.solver import solve
from core.errors import RefusalError
from core.languages.lexicon import Lexicon

_SHAKES = 150
# In the solver's steps, about a third of a second. An ordinary deal takes a few hundredths of it.
MOST_STEPS = 600_000
# What it costs to set a board up for the solver, for each tile.
_STEPS_A_TILE = 3


def roll(
    size: BoardSize, density: Density, lexicon: Lexicon, rng: Random, planted: str = ""
) -> Board:
    """A board whose count of common words is in the band, with a long common word, every tile
    in some common word and nothing rude in a straight line. `planted` is laid along a path."""
    planted_tiles = _tiles_of(planted, size)
    steps_left = MOST_STEPS
    while steps_left > 0:
        path = _random_path(size.side, len(planted_tiles), rng)
        fixed = dict(zip(path, planted_tiles, strict=True))
        board, steps_left = _shake(size, density, lexicon, rng, fixed, steps_left)
        if board and not spells(board, lexicon.rude) and not spells(board, lexicon.slurs):
            return board
    raise RefusalError(
        "I could not build a good {side}×{side} board around {planted}. "
        "Try a larger size, a sparser density or a shorter word."
        if planted
        else "I could not build a good {side}×{side} board around these dice. "
        "Try a larger size, a sparser density or a shorter word.",
        side=size.side,
        planted=planted,
    )


def check_typed(board: Board, lexicon: Lexicon) -> None:
    # Rotate can turn any line to read forwards.
    if spells(board, lexicon.slurs):
        raise RefusalError(
            "A row, column or diagonal of that board spells a slur, forwards or backwards, so I "
            "won't show it. Change a letter."
        )


def spells(board: Board, words: frozenset[str]) -> bool:
    """Whether one of the words reads in a straight line, in any direction."""
    text = " ".join(board.lines() + board.turned(2).lines())
    # A two-letter tile reads backwards both whole and letter by letter.
    text += " " + text[::-1]
    return any(word in text for word in words)


def _shake(
    size: BoardSize,
    density: Density,
    lexicon: Lexicon,
    rng: Random,
    planted: dict[int, str],
    steps_left: int,
) -> tuple[Board | None, int]:
    """A good board from one roll, if it leads to one, and the steps that are then left."""
    band = size.band(density)
    free = [cell for cell in range(size.side**2) if cell not in planted]
    dice = rng.sample(size.dice, len(size.dice))
    tiles = [planted.get(cell) or rng.choice(die) for cell, die in enumerate(dice)]
    best = float("inf")
    kept_dice, kept_tiles, idle = dice, tiles, free
    for _ in range(_SHAKES):
        board = Board(tuple(tiles), size.side)
        words, used, steps = solve(board, lexicon.common, size.min_length)
        steps_left -= steps + _STEPS_A_TILE * len(tiles)
        unused = [cell for cell in free if not used >> cell & 1 and tiles[cell] != BLANK]
        off_band = max(band.start - len(words), len(words) - band[-1], 0) / len(band)
        too_short = max(size.long_word - max(map(len, words), default=0), 0)
        faults = 2 * off_band + too_short + len(unused) / 2
        if not faults:
            return board, steps_left
        if steps_left <= 0:
            break
        if faults <= best:
            best, kept_dice, kept_tiles, idle = faults, dice, tiles, unused or free
        dice, tiles = list(kept_dice), list(kept_tiles)
        cell, other = rng.choice(idle if rng.random() < 0.7 else free), rng.choice(free)
        if rng.random() < 0.5:
            dice[cell], dice[other] = dice[other], dice[cell]
            tiles[cell] = tiles[other]
            cell = other
        tiles[cell] = rng.choice(dice[cell])
    return None, steps_left


def _tiles_of(word: str, size: BoardSize) -> list[str]:
    faces = sorted({face for die in size.dice for face in die} - {BLANK}, key=lambda f: (len(f), f))
    tiles: list[str] = []
    rest = word
    while rest:
        tile = next((face for face in faces if rest.startswith(face)), None)
        if tile is None:
            raise RefusalError(
                "The dice cannot spell {word}: they have no tile for {letter} alone.",
                word=word,
                letter=rest[0],
            )
        tiles.append(tile)
        rest = rest.removeprefix(tile)
    most = size.side**2 * 5 // 8
    if len(tiles) > most:
        raise RefusalError(
            "A {side}×{side} board can hide up to {most} letters, and {word} has "
            "{count}. Try a larger size or a shorter word.",
            side=size.side,
            most=most,
            word=word,
            count=len(word),
        )
    return tiles


def _random_path(side: int, length: int, rng: Random) -> list[int]:
    near = neighbours(side, side)
    path: list[int] = []
    while len(path) < length:
        choices = [
            cell for cell in (near[path[-1]] if path else range(side**2)) if cell not in path
        ]
        path = [*path, rng.choice(choices)] if choices else []
    return path
