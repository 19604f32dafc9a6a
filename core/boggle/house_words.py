"""A server's own lists of allowed and blocked words."""

from collections.abc import Collection

from core.boggle.guesses import words_in
from core.errors import InputError

MOST_WORDS = 1000
LENGTHS = range(3, 26)


def changed_lists(
    allowed: Collection[str],
    blocked: Collection[str],
    allow: str,
    block: str,
    remove: str,
    slurs: Collection[str],
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The two lists after the typed changes. A word is on one of them at most."""
    to_allow, to_block, to_remove = (set(words_in(typed)) for typed in (allow, block, remove))
    if any(word in slurs for word in to_allow):
        raise InputError("One of those is a slur, which never counts. Leave it out.")
    for word in sorted(to_allow | to_block):
        if not word.isalpha() or len(word) not in LENGTHS:
            raise InputError(f"{word[:30]} can't be played: a word has 3 to 25 letters, no digits.")
    if both := to_allow & to_block:
        raise InputError(f"{min(both)} can't be both allowed and blocked. Pick one.")
    to_block -= set(slurs)
    lists = (
        {*allowed, *to_allow} - to_block - to_remove,
        {*blocked, *to_block} - to_allow - to_remove,
    )
    if max(map(len, lists)) > MOST_WORDS:
        raise InputError(f"Each list holds {MOST_WORDS:,} words. Remove some first.")
    return tuple(sorted(lists[0])), tuple(sorted(lists[1]))
