"""A file of any kind that a list comes in, as text. A table becomes rows with tabs in them."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO, StringIO

from core.errors import RefusalError
from core.phrases import Phrase, phrase
from core.text_files import decode, was_guessed
from core.wordsearch.letters import MAX_CHARACTERS, some

_ZIP = b"PK\3\4"
# Old Office files, and RTF and PDF, whose markup would pass for text.
_NOT_TEXT = (_ZIP, b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
MOST_UNZIPPED_MB = 20
_GUESSED = phrase(
    "The file is in an old encoding, which had to be guessed. "
    "If any letter looks wrong, save it again as UTF-8."
)


@dataclass(frozen=True)
class ListFile:
    name: str
    text: str
    notes: tuple[Phrase, ...] = ()
    """What of the file is not in the text, or may be wrong in it."""


def read_document(name: str, content: bytes, encodings: Sequence[str]) -> ListFile:
    """The content tells the kind of file, whatever its name."""
    if not content.startswith(_NOT_TEXT):
        text = decode(content, encodings)
        return ListFile(name, text, (_GUESSED,) if was_guessed(content, text) else ())
    from zipfile import ZipFile

    try:
        parts = ZipFile(BytesIO(content)).infolist() if content.startswith(_ZIP) else []
        if sum(part.file_size for part in parts) > MOST_UNZIPPED_MB << 20:
            raise MemoryError
        if any(part.filename.startswith("word/") for part in parts):
            return ListFile(name, _tabbed(_word_rows(content)))
        return _spreadsheet(name, content)
    except MemoryError:
        raise
    except Exception as error:  # Each library has errors of its own for a damaged file.
        raise RefusalError(
            "That file is damaged, locked, too large once opened, or of a kind that I can't read. "
            "Save it as .txt, .csv, .xlsx, .ods or .docx."
        ) from error


def _spreadsheet(name: str, content: bytes) -> ListFile:
    """Its first sheet with several cells. One cell alone is likelier a note about the others."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(BytesIO(content))
    visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    sheets = (book.get_sheet_by_name(title, load_merged_cells=False) for title in visible)
    filled = (sheet for sheet in sheets if sheet.start)
    if (sheet := next(filled, None)) is None:
        return ListFile(name, "")
    if sheet.start == sheet.end:
        sheet = next((each for each in filled if each.start != each.end), sheet)
    # Empty rows on top keep the line numbers those of the spreadsheet.
    text = "\n" * (sheet.start or [0])[0] + _tabbed(sheet.to_python())
    others = [title for title in visible if title != sheet.name]
    # Translators: Sheets of a spreadsheet.
    note = phrase("Other sheets were not read: {sheets}.", sheets=some(others))
    return ListFile(name, text, (note,) if others else ())


def _word_rows(content: bytes) -> Iterator[Sequence[str] | str]:
    """Word keeps headings and bullets as styles, which become their Markdown marks."""
    from docx import Document
    from docx.table import Table

    document = Document(BytesIO(content))
    styles = {style.style_id: style.name or "" for style in document.styles}
    for block in document.iter_inner_content():
        if isinstance(block, Table):
            yield from ([cell.text for cell in dict.fromkeys(row.cells)] for row in block.rows)
            continue
        # python-docx has no public way to ask whether a paragraph is numbered.
        style, numbered = styles.get(block._p.style, ""), block._p.xpath("./w:pPr/w:numPr")
        if style.startswith(("Heading", "Title", "Subtitle")):
            yield f"# {block.text}"
        elif numbered or style.startswith(("List Bullet", "List Number")):
            yield f"- {block.text}"
        else:
            yield block.text


def _tabbed(rows: Iterable[Sequence[object] | str]) -> str:
    out = StringIO()
    writer = csv.writer(out, delimiter="\t", lineterminator="\n")
    for row in rows:
        if isinstance(row, str):
            out.write(f"{row}\n")
        else:
            writer.writerow(f"{cell:g}" if isinstance(cell, float) else cell for cell in row)
        if out.tell() > MAX_CHARACTERS:
            raise MemoryError
    return out.getvalue()
