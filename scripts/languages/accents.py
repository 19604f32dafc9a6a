"""Restores the accents of a list that has none, from the words that end the same way."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

# The lengths of ending to compare, the most telling first.
_ENDINGS = range(8, 2, -1)
# An ending tells nothing until this many spellings have it.
_FEWEST_EXAMPLES = 20
_AGREEMENT = 0.9


def by_ending(
    words: Iterable[str], spellings: Iterable[str], fold: Callable[[str], str]
) -> dict[str, str]:
    """The folded words that take an accent, each as nearly all spellings of its ending have it."""
    words = list(words)
    wanted = {word[-length:] for word in words for length in _ENDINGS}
    examples: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for spelling in spellings:
        if len(folded := fold(spelling)) == len(spelling):
            for length in _ENDINGS:
                if length < len(folded) and folded[-length:] in wanted:
                    examples[folded[-length:]][spelling[-length:]] += 1
    accented = {}
    for word in words:
        endings = (examples[word[-length:]] for length in _ENDINGS if length < len(word))
        if seen := next((each for each in endings if each.total() >= _FEWEST_EXAMPLES), None):
            ((ending, count),) = seen.most_common(1)
            if count >= _AGREEMENT * seen.total() and not word.endswith(ending):
                accented[word] = word[: -len(ending)] + ending
    return accented
