"""Reads someone's own dictionary: a word a line, perhaps quoted, or before flags or columns."""

import re
from dataclasses import dataclass, field

from core.boggle.board import LONGEST_WORD
from core.languages.language import upper

_LINE = re.compile(r"\S[^\r\n]*")
# Only a mark or a number ends the word, so that "ice cream" and "it's" give no ICE or IT.
_ENTRY = re.compile(
    r"""["'“‘]?(?P<word>[^\s"'”’/,;:|]+)["'”’]?(?P<rest>\s*(?:[\t/,;:|].*|\s[\d(\[].*)?)"""
)


@dataclass(slots=True)
class OwnDictionary:
    words: list[str] = field(default_factory=list)
    # Lines that hold no word that a board could spell.
    passed_over: int = 0
    first_passed_over: str = ""
    # Lines with flags or more text after their word.
    cut_short: int = 0


def read_dictionary(text: str) -> OwnDictionary:
    read = OwnDictionary()
    for match in _LINE.finditer(text):
        line = word = match[0]
        rest = ""
        if not line.isalpha() and (entry := _ENTRY.fullmatch(line)):
            word, rest = entry.groups()
        if len(word) <= LONGEST_WORD and (word := upper(word)).isalpha():
            read.words.append(word)
            if rest and any(map(str.isalpha, rest)):
                read.cut_short += 1
        else:
            read.passed_over += 1
            read.first_passed_over = read.first_passed_over or line
    return read
