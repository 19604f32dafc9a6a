"""Text files as people save them."""

from core.errors import RefusalError
from core.phrases import Phrase, phrase

_THAT_FILE = phrase("That file")


def decode(content: bytes, name: str | Phrase = _THAT_FILE) -> str:
    import chardet

    encoding = chardet.detect(content, max_bytes=len(content) or 1)["encoding"]
    if encoding is None:
        raise RefusalError(
            "{name} is binary, not text. Save it as plain text (.txt or .csv).", name=name
        )
    try:
        return content.decode(encoding)
    except UnicodeError:
        raise RefusalError("{name} is damaged. Save it again as UTF-8.", name=name) from None
