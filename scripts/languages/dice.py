"""Fits dice, bands and filler to a language's common words, with English as the yardstick."""

import json
import textwrap
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from statistics import fmean

from core.boggle import sizes
from core.boggle.board import Board
from core.boggle.solver import solve
from core.languages.language import Box, Language
from core.languages.trie import words_of

FACES = 6
# Boards hold few longer words, so their letters do not matter.
_COUNTED_LENGTH = 7
# A letter gets a face only if it is in this share of the short common words.
_LEAST_SHARE = 0.004
# A rich language's bands may be this many times English's.
_WIDEST_SCALE = 1.3
# How much of the gap between its rolls and English's the bands cover. Less makes dealing slower.
_BAND_MOVE = 0.6
# The powers of the letter counts to try. A higher one favours the commonest letters.
_POWERS = (0.8, 0.9, 1.0, 1.1, 1.2, 1.35, 1.5)
_ROLLS = 400
_FILLER_LETTERS = 100


def built_toml(language: Language, vowels: str, english: Language) -> str:
    counts = face_counts(language)
    filler = "".join(sorted(Counter(apportioned(counts, _FILLER_LETTERS, 1)).elements()))
    lines = [f'filler = "{filler}"']
    for side in english.boxes:
        box = fitted_box(language, counts, vowels, side, english)
        dice = textwrap.indent(
            textwrap.fill(json.dumps(box.dice, ensure_ascii=False)[1:-1], 95), "    "
        )
        bands = ", ".join(f"{density} = {count}" for density, count in box.fewest_common.items())
        lines += ["", f"[boxes.{side}]", "dice = [", f"{dice},", "]"]
        lines += [f"long_word = {box.long_word}", f"fewest_common = {{ {bands} }}"]
    return "\n".join(lines) + "\n"


def face_counts(language: Language) -> dict[str, int]:
    """How often the short common words use each letter. A pair such as QU is its first letter."""
    uses: Counter[str] = Counter()
    words_with: Counter[str] = Counter()
    words = [word for word, _ in words_of(language.lexicon.common, _COUNTED_LENGTH)]
    for word in words:
        tiles = word
        for letter, pair in language.pairs.items():
            tiles = tiles.replace(pair, letter)
        uses.update(tiles)
        words_with.update(set(tiles))
    fewest = _LEAST_SHARE * len(words)
    return {letter: uses[letter] for letter in sorted(uses) if words_with[letter] >= fewest}


def apportioned(counts: Mapping[str, int], faces: int, power: float) -> dict[str, int]:
    """One face for each letter, and the rest shared out by Webster's method."""
    shares = dict.fromkeys(counts, 1)
    for _ in range(faces - len(shares)):
        shares[
            max(shares, key=lambda letter: counts[letter] ** power / (shares[letter] + 0.5))
        ] += 1
    return shares


def dealt_round(shares: Mapping[str, int], vowels: str) -> tuple[str, ...]:
    """Vowels first and the commonest first, so that every die has both kinds and few rare faces."""
    letters = sorted(shares, key=lambda letter: (letter not in vowels, -shares[letter]))
    faces = "".join(letter * shares[letter] for letter in letters)
    count = len(faces) // FACES
    return tuple(sorted("".join(sorted(faces[die::count])) for die in range(count)))


def fitted_box(
    language: Language, counts: Mapping[str, int], vowels: str, side: int, english: Language
) -> Box:
    """The dice whose plain rolls hold as many common words as English's. If none do, the bands
    move part of the way to meet them, and the dealer does the rest."""
    model = english.boxes[side]
    wanted = _plain_rolls(english, model.dice, side)
    boxes = [dealt_round(apportioned(counts, FACES * side**2, power), vowels) for power in _POWERS]
    rolls = {dice: _plain_rolls(language, dice, side) for dice in boxes}
    dice = min(rolls, key=lambda dice: abs(rolls[dice] - wanted))
    scale = min(round((rolls[dice] / wanted) ** _BAND_MOVE, 1), _WIDEST_SCALE)
    return Box(
        dice,
        model.long_word,
        {density: round(count * scale) for density, count in model.fewest_common.items()},
    )


def _plain_rolls(language: Language, dice: tuple[str, ...], side: int) -> float:
    """A roll's mean count of common words."""
    rng = Random(side)
    faces = sizes.dice(replace(language, boxes={side: Box(dice, 0, {})}), side)
    solved = []
    for _ in range(_ROLLS):
        board = Board(tuple(map(rng.choice, rng.sample(faces, len(faces)))), side)
        solved.append(solve(board, language.lexicon.common, sizes.SIZES[side].min_length).words)
    return fmean(map(len, solved))
