"""Reads the words out of what someone typed."""

import re
import unicodedata

from core.boggle.board import upper

_APOSTROPHES = re.compile("['’‘ʼ]")
# Combining marks are not \w, and some scripts cannot do without them.
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")

_LAUGHTER = re.compile("(?:[HJ][AEI]|LO)+[HL]?")
_REMARKS = frozenset(
    """
    AGH AHA ARGH BRB BRO BRUH BYE COOL DAMN DANG DONE DUDE EEK FINE GEEZ GOOD GOSH GREAT HELLO HELP
    HEY HMM HOW HUH IDK LMAO MEH NAH NICE NOPE OKAY OMG OOF OOH OOPS OUCH PHEW READY REALLY RIP ROFL
    SAME SORRY SURE THANKS THX TRUE UGH WAIT WHAT WHOA WHY WOAH WOW WTF YAY YEAH YEP YES YIKES YUP
    """.split()  # noqa: SIM905
)


def is_remark(word: str) -> bool:
    """Whether it is what people say in one word while they play."""
    return word in _REMARKS or bool(_LAUGHTER.fullmatch(word))


def board_letters(text: str, alphabet: str = "") -> str:
    """Upper-case letters and digits alone. Accents go, except on letters of the alphabet."""
    return "".join(
        part
        for letter in upper(text)
        for part in (letter if letter in alphabet else unicodedata.normalize("NFD", letter))
        if part.isalnum()
    )


def words_in(text: str, alphabet: str = "") -> list[str]:
    """The words in order, repeats included."""
    found = _WORD.findall(_APOSTROPHES.sub("", text))
    if text.isascii():
        return [word.upper() for word in found]
    return [folded for word in found if (folded := board_letters(word, alphabet))]
