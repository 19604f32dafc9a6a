"""Text files as people save them."""

from core.errors import InputError, RefusalError
from core.phrases import Phrase, phrase

NOT_TEXT = phrase("That is binary, not text. Save it as plain text (.txt or .csv).")

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Among all that chardet knows, a short Windows list is as often taken for an old Mac or DOS one.
_WINDOWS = (
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "gb18030", "cp949", "big5"),
)
# Among English words, the ñ of piñata looks a little more like the Polish ń.
_ODDS = {"cp1250": 0.5}


def decode(content: bytes, name: str = "", usual_encoding: str = "") -> str:
    """`usual_encoding` is that of the text's language, and then the only choice beside Unicode.

    `name` is for the command line's errors.
    """
    import chardet

    odds = {} if usual_encoding else _ODDS
    guesses = chardet.detect_all(
        content,
        ignore_threshold=True,
        max_bytes=len(content) or 1,
        compat_names=False,
        include_encodings=_UNICODE + ((usual_encoding,) if usual_encoding else _WINDOWS),
        no_match_encoding=usual_encoding or _WINDOWS[0],
    )
    best = max(guesses, key=lambda each: each["confidence"] * odds.get(each["encoding"] or "", 1))
    if best["encoding"] is None:
        raise _refusal(name, NOT_TEXT)
    try:
        return content.decode(best["encoding"])
    except UnicodeError:
        raise _refusal(name, phrase("That file is damaged. Save it again as UTF-8.")) from None


def _refusal(name: str, cause: Phrase) -> InputError:
    return InputError(f"{name}: {cause.worded()}") if name else RefusalError(cause)
