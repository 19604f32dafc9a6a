"""Word lists as people bring them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from core.errors import InputError
from core.wordsearch.letters import Word, fold, make_word, quote, refuse_slurs, tidy

MAX_WORDS = 200

_SEPARATOR = re.compile(r"[,;\t|、،؛•]")
_EDGES = re.compile(r"^[\W_]+")
_NUMBER = re.compile(r"^\d+(?:[.):\]]+(?!\d)|\s+[-–—]\s)")
# These also begin real entries (101 Dalmatians, T. rex), so every line must have one.
_DOUBTFUL_NUMBER = re.compile(r"^(?:\d+[\s-]|(?:[^\W\d_]|[ivxIVX]+)[.)]\s|[oxX]\]?\s)")
# Excel's separator hint, and the fence of a Markdown code block.
_MARKUP = re.compile(r'"?sep=."?|```\w*')
_HEADING = re.compile(r"#+\s+\w.*|[^,;\t]*\w:")


@dataclass(frozen=True)
class WordList:
    words: tuple[Word, ...]
    """Each once, in alphabetical order, so that the order typed does not change the puzzle."""
    notes: tuple[str, ...] = ()


def parse_list(text: str, slurs: frozenset[str] = frozenset()) -> WordList:
    lines = [line.strip(" ") for line in tidy(text).splitlines() if _trim(line)]
    lines = [line for line in lines if not _MARKUP.fullmatch(line)]
    headings = [line for line in lines if _HEADING.fullmatch(line)]
    if len(headings) < len(lines):
        lines = [line for line in lines if not _HEADING.fullmatch(line)]
    else:
        headings = []
    count = lines.pop(0) if len(lines) > 1 and _trim(lines[0]).isdecimal() else ""
    entries = [_trim(count), *_entries(lines, whole=_trim(count) == "1")]
    spellings = [entry for entry in entries if entry and not _is_number(entry)]
    if not spellings:
        raise InputError("The list has no words. Give one a line, or put commas between them.")
    for position, spelling in enumerate(spellings, 1):
        refuse_slurs(spelling, slurs, f"Word {position} of the list")
    words = distinct(make_word(spelling) for spelling in dict.fromkeys(spellings))
    # A number up to the length of the list counts or numbers it. Any other may have been meant.
    counts = {str(number) for number in range(len(spellings) + 1)}
    numbers = [e for e in entries if _is_number(e) and (e.lstrip("0") or "0") not in counts]
    if not (skipped := headings + numbers):
        return WordList(words)
    shown = ", ".join(quote(entry) for entry in skipped[:3])
    refuse_slurs(shown, slurs, "A heading of the list")
    return WordList(words, (f"Headings and bare numbers are not in the grid, such as {shown}.",))


def distinct(words: Iterable[Word]) -> tuple[Word, ...]:
    """One word for each run of grid letters, spelled as it first was, in alphabetical order."""
    first: dict[str, Word] = {}
    for word in words:
        first.setdefault(word.letters, word)
    return tuple(first[key] for key in sorted(first, key=_dictionary_order))


def _dictionary_order(letters: str) -> tuple[str, str]:
    bare = (c for c in unicodedata.normalize("NFD", letters) if not unicodedata.combining(c))
    return "".join(bare), letters


def _entries(lines: list[str], *, whole: bool) -> list[str]:
    if len(lines) == 1 and not whole and not _SEPARATOR.search(lines[0]):
        return [_trim(_NUMBER.sub("", _trim(part))) for part in lines[0].split()]
    rows = [[cell for cell in map(_trim, _SEPARATOR.split(line)) if cell] for line in lines]
    cells = [cell for row in rows for cell in row]
    numbered = len(cells) > 1 and all(_DOUBTFUL_NUMBER.match(cell) for cell in cells)
    return [_trim((_DOUBTFUL_NUMBER if numbered else _NUMBER).sub("", cell)) for cell in cells]


def _is_number(entry: str) -> bool:
    return fold(entry).isdecimal()


def _trim(entry: str) -> str:
    """Without the bullets, quotes and spaces around it."""
    if entry.isalnum():
        return entry
    entry = " ".join(_EDGES.sub("", entry).split())
    end = len(entry)
    while end and unicodedata.category(entry[end - 1])[0] not in "LMN":
        end -= 1
    closes_bracket = entry[end : end + 1] == ")" and "(" in entry
    return entry[: end + closes_bracket]
