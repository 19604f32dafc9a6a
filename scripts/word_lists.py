"""Reads the model-labelled lists: each language's review folder, and scripts/wordlists."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from core.languages.language import Language, upper
from core.tiers import Tier

FOLDER = Path(__file__).parent / "wordlists"


def list_lines(path: Path) -> Iterator[str]:
    """The lines of a list, without comments and blanks. A missing list is empty."""
    for line in path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else ():
        if line.strip() and not line.startswith("#"):
            yield line.strip()


def tiered_lines(path: Path) -> Iterator[tuple[Tier, str]]:
    """The lines of a list that has headings such as `[COMMON]`, each with its tier."""
    headings = {f"[{tier.name}]": tier for tier in Tier if tier is not Tier.RUDE}
    tier = None
    for line in list_lines(path):
        if line in headings:
            tier = headings[line]
        elif tier is None or line.startswith("["):
            raise SystemExit(f"{path} needs one of {' '.join(headings)} before: {line}")
        else:
            yield tier, line


def in_capitals(spelling: str) -> str:
    """With a capital ß, since SS would be a misspelling once it is put in lower case again."""
    return upper(spelling.replace("ß", "ẞ"))


def spell_out(family: str) -> list[str]:
    """`blog/s/ged` is BLOG, BLOGS and BLOGGED. A `-` takes a letter off first: `vape/-ing`."""
    base, *endings = family.split("/")
    forms = (base[: len(base) - end.count("-")] + end.lstrip("-") for end in ["", *endings])
    return list(map(in_capitals, forms))


@dataclass(frozen=True, slots=True)
class Listed:
    """What a list of families, patterns and exceptions comes to, in folded words."""

    # The words that are spelled out, each with its spelling.
    written: dict[str, str] = field(default_factory=dict)
    matches: dict[str, set[str]] = field(default_factory=dict)

    @property
    def words(self) -> set[str]:
        return set(self.written).union(*self.matches.values())


def read_list(path: Path, language: Language, known: str) -> Listed:
    """A pattern with `*` stands for the words that it matches in `known`, which has one a line.
    An entry that starts with `!` keeps words from every pattern."""
    listed, excepted = Listed(), Listed()
    for entry in " ".join(list_lines(path)).split():
        target, text = (excepted, entry[1:]) if entry.startswith("!") else (listed, entry)
        if not language.fold(text):
            raise SystemExit(f"{path} has {entry}, which is no word. A comment takes a whole line.")
        if "*" in text:
            target.matches[text] = _matching(text, language, known)
        else:
            target.written.update({language.fold(form): form for form in spell_out(text)})
    innocent = excepted.words
    for words in listed.matches.values():
        words.difference_update(innocent)
    return listed


def _matching(pattern: str, language: Language, known: str) -> set[str]:
    """A pattern with accents takes only the words that are spelled with them."""
    pieces = [language.fold(piece) for piece in pattern.split("*")]
    # Finding the longest piece first is far quicker than trying millions of lines.
    longest = max(f"\n{'*'.join(pieces)}\n".split("*"), key=len)
    found = set()
    for hit in re.finditer(longest.removesuffix("\n"), known):
        start = known.rfind("\n", 0, hit.start() + 1) + 1
        found.add(known[start : known.find("\n", start)])
    folded, spelled = re.compile(".*".join(pieces)), re.compile(upper(pattern).replace("*", ".*"))
    return {
        word
        for word in found
        if folded.fullmatch(word)
        and (spelled.fullmatch(word) or spelled.fullmatch(language.spelling(word)))
    }
