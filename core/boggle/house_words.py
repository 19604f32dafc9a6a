"""A server's own lists of allowed and blocked words."""

from collections.abc import Collection

from core.boggle.guesses import words_in
from core.errors import RefusalError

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
        raise RefusalError("One of those is a slur, which never counts. Leave it out.")
    for word in sorted(to_allow | to_block):
        if not word.isalpha() or len(word) not in LENGTHS:
            raise RefusalError(
                "{word} can't be played: a word has 3 to 25 letters, no digits.", word=word[:30]
            )
    if both := to_allow & to_block:
        raise RefusalError("{both} can't be both allowed and blocked. Pick one.", both=min(both))
    to_block -= set(slurs)
    lists = (
        {*allowed, *to_allow} - to_block - to_remove,
        {*blocked, *to_block} - to_allow - to_remove,
    )
    if max(map(len, lists)) > MOST_WORDS:
        raise RefusalError("Each list holds {most:,} words. Remove some first.", most=MOST_WORDS)
    return tuple(sorted(lists[0])), tuple(sorted(lists[1]))
