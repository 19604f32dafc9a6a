"""Rolls good boards.

Few plain rolls are good, so the dealer keeps a roll and shakes a die or two at a time, holding
on to each change that leaves the board no worse. Every die stays a real die.
"""

from collections.abc import Collection, Sequence
from random import Random

from core.boggle import sizes
from core.boggle.board import BLANK, Board, neighbours
from core.boggle.sizes import SIZES, Density
from core.boggle.solver import solve
from core.errors import RefusalError
from core.languages.language import Language
from core.phrases import phrase_count

_SHAKES = 150
# In the solver's steps, about a third of a second. An ordinary deal takes a few hundredths of it.
MOST_STEPS = 600_000
# What it costs to set a board up for the solver, for each tile.
_STEPS_A_TILE = 3


def roll(
    side: int,
    density: Density,
    language: Language,
    rng: Random,
    planted: str = "",
    *,
    longest: int = 0,
    readers: Sequence[Language] = (),
) -> Board:
    """A board whose count of common words is in the band, with a common word as long as the box
    and `longest` ask, and every tile in some common word. `planted` is laid along a path. No
    straight line is rude in the language, or in that of its `readers`."""
    planted_tiles = _tiles_of(planted, side, language)
    long_word = max(language.boxes[side].long_word, longest)
    lexicons = [each.lexicon for each in (language, *readers)]
    offensive = [words for each in lexicons for words in (each.rude, each.slurs)]
    steps_left = MOST_STEPS
    while steps_left > 0:
        path = _random_path(side, len(planted_tiles), rng)
        fixed = dict(zip(path, planted_tiles, strict=True))
        board, steps_left = _shake(side, density, long_word, language, rng, fixed, steps_left)
        if board and not spells(board, *offensive):
            return board
    if planted:
        raise RefusalError(
            "I could not build a good {side}×{side} board around {word}. "
            "Try a larger size, a sparser density or a shorter word.",
            side=side,
            word=planted,
        )
    raise RefusalError(
        "I could not build a good {side}×{side} board from these dice. "
        "Try again, or choose another size or density.",
        side=side,
    )


def check_typed(board: Board, readers: Sequence[Language]) -> None:
    # Rotate can turn any line to read forwards.
    if spells(board, *(each.lexicon.slurs for each in readers)):
        raise RefusalError(
            "A row, column or diagonal of that board spells a slur, forwards or backwards, so I "
            "won't show it. Change a letter."
        )


def spells(board: Board, *lists: Collection[str]) -> bool:
    """Whether a word of one of the lists reads in a straight line, in any direction."""
    lines = board.lines() + board.turned(2).lines()
    # A two-letter tile reads backwards both whole and letter by letter.
    stretches = {
        line[start:end]
        for line in {*lines, *(line[::-1] for line in lines)}
        for end in range(len(line) + 1)
        for start in range(end)
    }
    # The lists can run to thousands of words, and a board has only some hundreds of stretches.
    return any(stretch in words for words in lists for stretch in stretches)


def _shake(
    side: int,
    density: Density,
    long_word: int,
    language: Language,
    rng: Random,
    planted: dict[int, str],
    steps_left: int,
) -> tuple[Board | None, int]:
    """A good board from one roll, if it leads to one, and the steps that are then left."""
    band, pairs = sizes.band(language, side, density), tuple(language.pairs.values())
    free = [cell for cell in range(side**2) if cell not in planted]
    dice = rng.sample(sizes.dice(language, side), side**2)
    tiles = [planted.get(cell) or rng.choice(die) for cell, die in enumerate(dice)]
    best = float("inf")
    kept_dice, kept_tiles, idle = dice, tiles, free
    for _ in range(_SHAKES):
        board = Board(tuple(tiles), side, pairs)
        words, used, steps = solve(board, language.lexicon.common, SIZES[side].min_length)
        steps_left -= steps + _STEPS_A_TILE * len(tiles)
        unused = [cell for cell in free if not used >> cell & 1 and tiles[cell] != BLANK]
        off_band = max(band.start - len(words), len(words) - band[-1], 0) / len(band)
        too_short = max(long_word - max(map(len, words), default=0), 0)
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


def _tiles_of(word: str, side: int, language: Language) -> list[str]:
    on_dice = {face for die in sizes.dice(language, side) for face in die} - {BLANK}
    # A name may need a letter that is too rare for the dice.
    letters = {language.pairs.get(letter, letter) for letter in language.alphabet}
    faces = sorted(on_dice | letters, key=lambda face: (len(face), face))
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
    most = side**2 * 5 // 8
    if len(tiles) > most:
        raise RefusalError(
            phrase_count(
                "A {side}×{side} board can hide up to {count} letter, and {word} has "
                "{length}. Try a larger size or a shorter word.",
                "A {side}×{side} board can hide up to {count} letters, and {word} has "
                "{length}. Try a larger size or a shorter word.",
                most,
                side=side,
                word=word,
                length=len(word),
            )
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
