"""Letters for the cells that no word uses."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from random import Random

from core.wordsearch.letters import Letters, script_of
from core.wordsearch.packing.accidents import Watchlist
from core.wordsearch.packing.lanes import Lanes

# Each script's common letters join the list's own, or a short list would give dull filler.
_EVERYDAY = {
    "LATIN": "AAABCDEEEFGHIIKLMNNOOPRRSSTTUVWY",
    "GREEK": "ΑΑΑΒΓΔΕΕΗΘΙΙΚΛΜΝΟΟΠΡΣΣΤΤΥΦΧΩ",
    "CYRILLIC": "АААБВГДЕЕЖЗКЛМННОООПРРСТТУХЧШ",
}
_PLAIN_ROUNDS = 10
_ROUNDS = 60


def fill(
    letters: Sequence[str], words: Sequence[Letters], lanes: Lanes, watch: Watchlist, rng: Random
) -> list[str] | None:
    """Draw from the list's own letters, and draw again wherever that spells a watched word."""
    filled = list(letters)
    pool = [letter for word in words for letter in word]
    scripts = sorted({script_of(letter) for letter in set(pool)})
    pool += "".join(_EVERYDAY.get(script, "") for script in scripts)
    redraw = [cell for cell, letter in enumerate(letters) if not letter]
    for attempt in range(_ROUNDS):
        if attempt == _PLAIN_ROUNDS:
            pool = _safest_first(pool, words)
        elif attempt > _PLAIN_ROUNDS:
            pool = pool[: max(3, len(pool) * 7 // 8)]
        for cell, letter in zip(redraw, rng.choices(pool, k=len(redraw)), strict=True):
            filled[cell] = letter
        redraw = [
            rng.choice(free)
            for cells in watch.sightings(lanes, filled)
            if (free := [cell for cell in cells if not letters[cell]])
        ]
        if not redraw:
            return filled
    return None


def _safest_first(pool: Sequence[str], words: Sequence[Letters]) -> list[str]:
    """For lists of very short words, where most of their own letters would repeat one."""
    choices = set(pool)
    for letter in set(pool):
        nearby = (chr(max(0, ord(letter[0]) + step)) for step in range(-4, 5))
        choices.update(
            other
            for other in nearby
            if other.isalpha()
            and other == unicodedata.normalize("NFKC", other).upper()
            and script_of(other) == script_of(letter)
        )
    risk: Counter[str] = Counter()
    for word in words:
        for letter in word:
            risk[letter] += 8 ** max(0, 5 - len(word))
    return sorted(choices, key=lambda letter: (risk[letter], letter))
