"""Text files as people save them."""

from core.errors import InputError


def decode(content: bytes, name: str = "That file") -> str:
    import chardet

    encoding = chardet.detect(content, max_bytes=len(content) or 1)["encoding"]
    if encoding is None:
        raise InputError(f"{name} is binary, not text. Save it as plain text (.txt or .csv).")
    try:
        return content.decode(encoding)
    except UnicodeError:
        raise InputError(f"{name} is damaged. Save it again as UTF-8.") from None
