"""Which words players are shown most, for reviewing the glosses and the common tier.

python -m scripts.shown_words glosses    # meanings, by how often one is a headline or a hint
python -m scripts.shown_words sample     # fresh meanings, as players see them
python -m scripts.shown_words common     # common words, by how often a board holds one
python -m scripts.shown_words short      # every word of three letters, and common ones of four
python -m scripts.shown_words doubtful   # common words that may be names or English
python -m scripts.shown_words missing    # frequent words that are absent or not common
python -m scripts.shown_words compounds  # absent words that are two common words

The last five take --language, and need `uv sync --group words`.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random, randrange

from core.boggle.deal import Deal, DealRequest, deal
from core.languages.language import ENGLISH, Language
from data.bundled import glosses, languages
from scripts.languages.reports import (
    Doubts,
    doubtful_words,
    missing_compounds,
    missing_words,
    short_words,
)

DEALS = {"glosses": 10_000, "sample": 200, "common": 1500}
SIZES_PLAYED = {4: 0.8, 5: 0.15, 6: 0.05}
# How often somebody finds a given long word, which then cannot head the Missed list.
CHANCE_FOUND = 0.3
# Hints go to the words of this length or more, in any order.
HINTED_LENGTH = 6


def deals(count: int, language: Language, rng: Random) -> Iterator[Deal]:
    for size in rng.choices(list(SIZES_PLAYED), list(SIZES_PLAYED.values()), k=count):
        yield deal(DealRequest(size, language=language.code), language, rng)


def chances(dealt: Deal) -> dict[str, dict[str, float]]:
    """Each word's chance to head the Missed list, and to be a player's first hint."""
    words = dealt.best_first(set(dealt.common) - glosses.sensitive_words(dealt.language))
    hinted = [word for word in words if len(word) >= min(len(words[0]), HINTED_LENGTH)]
    return {
        "missed": {word: CHANCE_FOUND**n * (1 - CHANCE_FOUND) for n, word in enumerate(words[:5])},
        "hint": dict.fromkeys(hinted, 1 / len(hinted)),
    }


def gloss_ranking(dealt: Iterable[Deal]) -> Iterator[str]:
    """A line for each meaning: the share of showings down to it, its forms, and its text."""
    shown: defaultdict[str, float] = defaultdict(float)
    for one in dealt:
        for words in chances(one).values():
            for word, chance in words.items():
                shown[word] += chance
    forms = defaultdict(list)
    for word in sorted(shown):
        gloss = glosses.define(word, ENGLISH)
        forms[f"{gloss.part_of_speech}\t{gloss.text}" if gloss else f"\tno gloss: {word}"] += [word]
    weights = {meaning: sum(shown[word] for word in words) for meaning, words in forms.items()}
    total, so_far = sum(weights.values()), 0.0
    for meaning in sorted(weights, key=lambda meaning: -weights[meaning]):
        so_far += weights[meaning]
        yield f"{so_far / total:.1%}\t{' '.join(forms[meaning])}\t{meaning}"


def common_ranking(dealt: Iterable[Deal], described: Callable[[str], str] = str) -> Iterator[str]:
    """A line for each common word: how many of the boards hold it."""
    boards = Counter(one.spelled(word) for one in dealt for word in one.common)
    for word, count in boards.most_common():
        yield f"{count}\t{described(word)}"


def sample(dealt: Iterable[Deal], rng: Random) -> Iterator[str]:
    """One meaning from each deal: a Missed headline and a hint by turns."""
    for number, one in enumerate(dealt, 1):
        place = "missed" if number % 2 else "hint"
        words = chances(one)[place]
        (word,) = rng.choices(list(words), list(words.values()))
        if place == "hint" and (clue := glosses.clue(word, ENGLISH)):
            yield f"{number} hint for {word}: ({clue.part_of_speech}) {clue.text}"
        elif place == "missed" and (gloss := glosses.define(word, ENGLISH)):
            yield f"{number} missed {word}{f' ({gloss.base})' if gloss.base else ''}: {gloss.text}"
        else:
            yield f"{number} {place} {word}: NO MEANING SHOWN"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "report",
        choices=["glosses", "sample", "common", "short", "doubtful", "missing", "compounds"],
    )
    parser.add_argument("--language", choices=languages.codes(), default=ENGLISH)
    parser.add_argument(
        "--top",
        type=int,
        help="default: 1,500 common words or compounds, or 400 uncommon and twice as many absent",
    )
    parser.add_argument("--deals", type=int, help=f"default: {DEALS}")
    parser.add_argument("--seed", type=int, default=randrange(10**6), help="default: a fresh one")
    options = parser.parse_args()
    if options.report in {"glosses", "sample"} and options.language != ENGLISH:
        parser.error("only English has glosses")
    language, rng = languages.load(options.language), Random(options.seed)
    dealt = deals(options.deals or DEALS.get(options.report, 0), language, rng)
    lines = {
        "glosses": gloss_ranking(dealt),
        "sample": sample(dealt, rng),
        "common": islice(common_ranking(dealt, Doubts(language).described), options.top or 1500),
        "short": short_words(language),
        "doubtful": doubtful_words(language),
        "missing": missing_words(language, options.top or 400),
        "compounds": islice(missing_compounds(language), options.top or 1500),
    }
    if options.report in DEALS:
        print(f"# seed {options.seed}")
    print(*lines[options.report], sep="\n")


if __name__ == "__main__":
    main()
