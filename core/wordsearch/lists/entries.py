"""From a cell to the entries in it. Text across a separator or a bracket is never one entry."""

import re
import unicodedata

from core.wordsearch.lists.rows import MAX_ENTRIES, NEW_SCRIPT, PAIR_MARK, as_typed

SEPARATOR = re.compile(r"[,;\t|/\\、،؛•·]| {3,}|\.{3,}|(?<=\w{4})\. ")
_NUMBER = re.compile(r"^\W{0,5}\d{1,5}[.):]+(?!\d)")
_BRACKETS = r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}"
_LEADING_REMARK = re.compile(rf"\s*(?:{_BRACKETS})(?=\s*\w)")
_ABBREVIATION = r"(?<=\w\w) (?=[b-df-hj-np-tv-xz]{1,3}\.)"  # As in “schola f.” and “run v.”
_REMARK = re.compile(rf"(?=[(\[{{])|{_ABBREVIATION}|{PAIR_MARK.pattern}|{NEW_SCRIPT.pattern}")
_INSIDE_A_WORD = re.compile(r"\w[(\[]\w{1,9}[)\]]\w")
# As in “die Frau, -en” and “das Haus, ¨er”.
_ENDING = re.compile(r"\W{0,3}[-–\u0308]\w{1,5}(?: \w\.?)?\s*")
_EDGE = re.compile(r"^[\W_]+")


def read_entries(cell: str) -> tuple[list[str], list[str]]:
    """The entries, and the remarks beside them: “brave (adj.)” is BRAVE and a remark."""
    entries: list[str] = []
    remarks: list[str] = []
    for part in SEPARATOR.split(cell, MAX_ENTRIES):
        if part.isalnum():
            entries.append(part)
            continue
        part = _NUMBER.sub("", part)  # noqa: PLW2901
        if _INSIDE_A_WORD.search(part) or (entries and _ENDING.fullmatch(part)):
            remarks.append(part)
            continue
        before = _LEADING_REMARK.match(part)
        rest = _EDGE.sub("", part[before.end() :] if before else part)
        entry, *after = _REMARK.split(rest, 1)
        entries.append(trim(entry))
        remarks += [before[0], *after] if before else after
    return list(filter(None, entries)), [as_typed(remark) for remark in remarks if trim(remark)]


def trim(entry: str) -> str:
    """Without the bullets, quotes and spaces around it."""
    entry = _EDGE.sub("", as_typed(entry))
    end = len(entry)
    while end and unicodedata.category(entry[end - 1])[0] not in "LMN":
        end -= 1
    return entry[:end]


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def word_count(cell: str) -> int:
    """How many words the cell's longest entry has."""
    return max((len(entry.split()) for entry in read_entries(cell[:300])[0]), default=0)
