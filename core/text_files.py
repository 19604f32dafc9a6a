"""Text files as people save them."""

import re
from collections.abc import Sequence

from core.errors import InputError, RefusalError
from core.phrases import Phrase, phrase

NOT_TEXT = phrase("That is binary, not text. Save it as plain text (.txt or .csv).")

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_PLAIN = re.compile("[\0-\x7f\xa0‘’“”–—…•]*")


def decode(content: bytes, encodings: Sequence[str], name: str = "") -> str:
    """`encodings` are the likely ones besides Unicode. `name` is for the command line's errors."""
    import chardet

    encoding = chardet.detect(
        content,
        max_bytes=len(content) or 1,
        include_encodings=(*_UNICODE, *encodings),
        no_match_encoding=encodings[0],
    )["encoding"]
    if encoding is None:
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
