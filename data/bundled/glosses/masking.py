"""Hides a word's relatives in its gloss, which often holds one: a toaster toasts."""

import re

MASK = "…"
# A masked gloss with fewer telling words than this is no help: "a place for …".
FEWEST_TELLING_WORDS = 3

_WORD = re.compile("[A-Za-z]+")
_ENDINGS = re.compile(
    "(?<=...)(NESS|MENT|LESS|ABLE|FUL|ING|ION|ITY|EST|ISH|LY|E[DNR]|OR|(?<=E)D|[EISY]){1,2}$"
)
_PREFIX = re.compile("^(UN|RE|DE|DIS|MIS|IN|IM|IR|EN|PRE|OUT|OVER|BE|A)(?=...)")
# What glosses are built from, whatever they define.
_FRAME = frozenset(
    """
    a about act action again an and another any anything are as at be become being by capable
    cause characteristic characterized condition degree especially etc for from give has have
    having in into is it its like made make makes manner marked more not of often on one or other
    out over people person pertaining process property provide put quality related relating
    resembling result s showing some somebody someone something state such that the thing things
    to up used usually very way which who with without you your
    """.upper().split()
)


def masked(text: str, *forms: str) -> str | None:
    """The text with each relative of the forms masked, or None if too little of it is left."""
    hidden = _WORD.sub(lambda found: MASK if are_related(found[0], *forms) else found[0], text)
    telling = {word.upper() for word in _WORD.findall(hidden)} - _FRAME
    return hidden if hidden == text or len(telling) >= FEWEST_TELLING_WORDS else None


def are_related(word: str, *forms: str) -> bool:
    """Whether a word of a gloss looks enough like one of the forms to give it away."""
    word = word.upper()
    if word in forms:
        return True
    return word not in _FRAME and any(_share_a_root(word, form) for form in forms)


def _share_a_root(one: str, other: str) -> bool:
    return (
        one[:5] == other[:5]
        or _root(one) in (_root(other), _root(_PREFIX.sub("", other)))
        or _root(other) == _root(_PREFIX.sub("", one))
        or any(len(_root(a)) >= 4 and _root(a) in b for a, b in [(one, other), (other, one)])
    )


def _root(word: str) -> str:
    """HOP for HOPPERS, and for HOPE too: to mask a stranger does less harm than to miss kin."""
    return re.sub(r"(?<=..)(.)\1$", r"\1", _ENDINGS.sub("", word))
