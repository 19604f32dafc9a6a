"""Letters for the cells that no word uses."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from core.wordsearch.letters import Letters, script_of, unaccented
from core.wordsearch.packing.accidents import Watchlist
from core.wordsearch.packing.lanes import Lanes
from core.wordsearch.puzzle_language import PuzzleLanguage

# Each script's common letters join the list's own, or a short list would give dull filler.
# These serve a list that is not in its language's script.
_EVERYDAY = {
    "LATIN": "AAABCDEEEFGHIIKLMNNOOPRRSSTTUVWY",
    "GREEK": "ΑΑΑΒΓΔΕΕΗΘΙΙΚΛΜΝΟΟΠΡΣΣΤΤΥΦΧΩ",
    "CYRILLIC": "АААБВГДЕЕЖЗКЛМННОООПРРСТТУХЧШ",
}
_PLAIN_ROUNDS = 10
_ROUNDS = 60


class Filler:
    """Draws from the list's own letters and the language's, and again wherever that spells a
    watched word."""

    def __init__(
        self, words: Sequence[Letters], language: PuzzleLanguage, watchlist: Watchlist
    ) -> None:
        self._words, self._language, self._watchlist = words, language, watchlist
        own = [letter for word in words for letter in word]
        everyday = _EVERYDAY | {language.script: language.language.filler}
        scripts = sorted({script_of(letter) for letter in set(own)})
        self._pool = [*own, *"".join(everyday.get(script, "") for script in scripts)]
        self._telltales = [] if language.is_default else sorted(filter(_stands_out, set(own)))

    def fill(self, letters: Sequence[str], lanes: Lanes, rng: Random) -> list[str] | None:
        filled, pool = list(letters), self._pool
        spare = redraw = [cell for cell, letter in enumerate(letters) if not letter]
        for attempt in range(_ROUNDS):
            if attempt == _PLAIN_ROUNDS:
                pool = _safest_first({*pool, *self._nearby()}, self._words)
            elif attempt > _PLAIN_ROUNDS:
                pool = pool[: max(3, len(pool) * 7 // 8)]
            for cell, letter in zip(redraw, rng.choices(pool, k=len(redraw)), strict=True):
                filled[cell] = letter
            if self._telltales and attempt < _PLAIN_ROUNDS:
                self._add_decoys(filled, spare, rng)
            redraw = [
                rng.choice(free)
                for cells in self._watchlist.sightings(lanes, filled)
                if (free := [cell for cell in cells if not letters[cell]])
            ]
            if not redraw:
                return filled
        return None

    def _add_decoys(self, filled: list[str], spare: Sequence[int], rng: Random) -> None:
        """An Ñ that only a word has would point straight at it."""
        holders = {filled[cell]: cell for cell in spare}
        missing = [letter for letter in self._telltales if letter not in holders]
        taken = {holders.get(letter) for letter in self._telltales}
        cells = [cell for cell in spare if cell not in taken]
        for cell in rng.sample(cells, min(len(missing), len(cells))):
            filled[cell] = missing.pop()

    def _nearby(self) -> Iterator[str]:
        """More letters to choose from, where the language does not say which there are."""
        language = self._language
        for letter in set(self._pool):
            if script_of(letter) == language.script and not language.is_default:
                continue
            for other in (chr(max(0, ord(letter[0]) + step)) for step in range(-4, 5)):
                if (
                    other.isalpha()
                    and other == language.in_grid(unicodedata.normalize("NFKC", other).upper())
                    and script_of(other) == script_of(letter)
                ):
                    yield other


def _stands_out(letter: str) -> bool:
    """É and Й have accents, and Ł and Œ catch the eye as much."""
    return not letter.isascii() and (unaccented(letter) != letter or script_of(letter) == "LATIN")


def _safest_first(choices: set[str], words: Sequence[Letters]) -> list[str]:
    """For lists of very short words, where most of their own letters would repeat one."""
    risk: Counter[str] = Counter()
    for word in words:
        for letter in word:
            risk[letter] += 8 ** max(0, 5 - len(word))
    return sorted(choices, key=lambda letter: (risk[letter], letter))
