"""Finds the base forms that an English word may be an inflection or a respelling of."""

import re
from collections.abc import Iterator

GRADED = ("adjective",)
COUNTED = ("noun", "verb")

# A short stem doubles its last letter (HOPPED), so HOPED cannot come from HOP.
SHORT_STEM = re.compile("([^AEIOUY]*|S?QU)[AEIOU][^AEIOUWXY]")

RESPELLINGS = [
    ("IS(?=E|ING|ATION|ABLE)", "IZ"),
    ("YS(?=E|ING)", "YZ"),
    ("(?<=..)OUR", "OR"),
    ("(?<=..[BT])RE(?=S?$)", "ER"),
    ("(?<=.)[AO]E(?=...)", "E"),
]


def stems_before(stem: str, ending: str) -> Iterator[str]:
    """What a word was before it took an ending that starts with a vowel."""
    if len(stem) < 2:
        return
    yield stem + "E"
    if stem[-1] == stem[-2] or stem.endswith("CK"):
        yield stem[:-1]
    if stem.endswith("I") and ending != "ING":
        yield stem[:-1] + "Y"
    if re.search("[AEIOUY]", stem) and not SHORT_STEM.fullmatch(stem):
        yield stem


def regular_bases(word: str) -> Iterator[tuple[str, str]]:
    """Each base and part of speech that regular spelling rules allow. Most do not exist."""
    found: list[tuple[str, tuple[str, ...]]] = []
    if word.endswith("S") and not word.endswith("SS"):
        found.append((word[:-1], COUNTED))
    if re.search("([SXZO]|[CS]H)ES$", word):
        found.append((word[:-2], COUNTED))
    if word.endswith("IES"):
        found.append((word[:-3] + "Y", COUNTED))
    if word.endswith("MEN"):
        found.append((word[:-3] + "MAN", ("noun",)))
    for ending, parts in ("ED", ("verb",)), ("ING", ("verb",)), ("ER", GRADED), ("EST", GRADED):
        if word.endswith(ending):
            found += [(base, parts) for base in stems_before(word.removesuffix(ending), ending)]
    return ((base, part) for base, parts in found for part in parts if len(base) > 2)


def american_spellings(word: str) -> Iterator[str]:
    for british, american in RESPELLINGS:
        if (respelled := re.sub(british, american, word)) != word:
            yield respelled
