"""How well known a spelling is, from how often wordfreq met it."""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Mapping

from core.languages.language import ENGLISH, Language
from core.tiers import Tier
from scripts.languages.recipe import Recipe

# In Zipf, from a common word's least frequency to a basic word's, and to a familiar word's.
_TIER_STEPS = {Tier.BASIC: 1.0, Tier.COMMON: 0.0, Tier.FAMILIAR: -0.7}
# A short word must be more frequent, since abbreviations and names add to its count.
_SHORT_WORD_STEPS = {3: 0.6, 4: 0.3}
# The share of a word's uses that are typed without its accents.
_CARELESS = 0.03


def zipf(frequency: float) -> float:
    return math.log10(max(frequency * 1e9, 1))


def counted(code: str, wordlist: str = "best") -> Mapping[str, float]:
    """Each spelling's share of all the words in wordfreq's texts, which are case-folded."""
    from wordfreq import get_frequency_dict

    return get_frequency_dict(code, wordlist)


class Frequencies:
    """Frequencies by exact spelling, less what another word has lent to that spelling."""

    def __init__(
        self,
        language: Language,
        recipe: Recipe,
        own: Mapping[str, float],
        english: Mapping[str, float],
    ) -> None:
        self._common_zipf = recipe.common_zipf
        self._often_written = str.maketrans(recipe.often_written)
        self._shares: defaultdict[str, float] = defaultdict(float)
        # All texts quote some English, and THE shows how much. Twice that allows for the spread.
        quoted = 2 * own.get("the", 0) / english["the"] if language.code != ENGLISH else 0
        for spelling, share in own.items():
            key, bare = self._key(spelling), _without_accents(spelling)
            self._shares[key] += share - quoted * english.get(spelling, 0)
            if bare != key:
                self._shares[bare] -= _CARELESS * share

    def zipf_of(self, spelling: str) -> float:
        return zipf(self._shares.get(self._key(spelling), 0))

    def tier(self, word: str, frequency: float) -> Tier:
        least = self._common_zipf + _SHORT_WORD_STEPS.get(len(word), 0)
        for tier, step in _TIER_STEPS.items():
            if frequency >= least + step:
                return tier
        return Tier.UNUSUAL if frequency else Tier.RARE

    def _key(self, spelling: str) -> str:
        return spelling.casefold().translate(self._often_written)


def _without_accents(spelling: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", spelling)))
