"""Text files as people save them."""

from core.errors import RefusalError

# Among all that chardet knows, a short Windows list is as often taken for an old Mac or DOS one.
_LIKELY = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "gb18030", "cp949", "big5"),
)


def decode(content: bytes, name: str = "") -> str:
    import chardet

    encoding = chardet.detect(content, max_bytes=len(content) or 1, include_encodings=_LIKELY)[
        "encoding"
    ]
    if encoding is None:
        raise RefusalError(
            "{name} is binary, not text. Save it as plain text (.txt or .csv)."
            if name
            else "That file is binary, not text. Save it as plain text (.txt or .csv).",
            name=name,
        )
    try:
        return content.decode(encoding)
    except UnicodeError:
        raise RefusalError(
            "{name} is damaged. Save it again as UTF-8."
            if name
            else "That file is damaged. Save it again as UTF-8.",
            name=name,
        ) from None
