"""Text files as people save them."""

import re

from core.errors import InputError, RefusalError
from core.phrases import Phrase, phrase

NOT_TEXT = phrase("That is binary, not text. Save it as plain text (.txt or .csv).")

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Among all that chardet knows, a short Windows list is as often taken for an old Mac or DOS one.
_WINDOWS = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "gb18030", "cp949", "big5"),
)
# A teacher's list may be in the language that she teaches, or come from a Mac.
_BESIDE_THE_USUAL = ("cp1252", "cp1250", "cp1251", "mac-roman", "koi8-r")
# The ñ of piñata looks as much like the Polish ń, and Windows's capitals like KOI8's small letters.
_ODDS = {"cp1250": 0.9, "koi8-r": 0.2}
_PLAIN = re.compile("[\0-\x7f\xa0‘’“”–—…•]*")


def decode(content: bytes, name: str = "", usual_encoding: str = "") -> str:
    """`usual_encoding` is that of the text's language. `name` is for the command line's errors."""
    import chardet

    others = (usual_encoding, *_BESIDE_THE_USUAL) if usual_encoding else _WINDOWS
    guesses = chardet.detect_all(
        content,
        ignore_threshold=True,
        max_bytes=len(content) or 1,
        compat_names=False,
        include_encodings=_UNICODE + others,
        no_match_encoding=others[0],
    )
    scores = {g["encoding"]: g["confidence"] * _ODDS.get(g["encoding"] or "", 1) for g in guesses}
    if usual_encoding:
        # A head start, since chardet is often wrong about capitals, and about a word or two.
        scores[usual_encoding] = scores.get(usual_encoding, 0) + 0.012 + 3 / (len(content) + 1) ** 2
    if (encoding := max(scores, key=scores.__getitem__)) is None:
        raise _refusal(name, NOT_TEXT)
    try:
        return content.decode(encoding)
    except UnicodeError:
        raise _refusal(name, phrase("That file is damaged. Save it again as UTF-8.")) from None


def was_guessed(content: bytes, text: str) -> bool:
    """With a byte for each letter, nothing in a file says which accented letters they are."""
    return len(content) == len(text) and not _PLAIN.fullmatch(text)


def _refusal(name: str, cause: Phrase) -> InputError:
    return InputError(f"{name}: {cause.worded()}") if name else RefusalError(cause)
