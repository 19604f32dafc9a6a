from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest

from cogs.features.wordsearch.file_reader import read_file
from core.errors import InputError
from core.wordsearch.lists.documents import read_document
from data.bundled import languages
from tests.core.wordsearch.plain import notes, read_list

FRENCH = "café\r\nice cream\r\nT-shirt\r\nélève\r\nforêt\r\n"
RUSSIAN = "кошка\r\nсобака\r\nёжик\r\nлошадь\r\n"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts):
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def xlsx(**sheets):
    """Each sheet is its cells by name."""
    cell = '<row><c r="{}" t="inlineStr"><is><t>{}</t></is></c></row>'.format
    listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    links = "".join(
        f'<Relationship Id="{name}" Type="{OFFICE}/worksheet" Target="worksheets/{name}.xml"/>'
        for name in sheets
    )
    root = f'<Relationship Id="a" Type="{OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for name, cells in sheets.items():
        rows = "".join(map(cell, cells, cells.values()))
        parts[f"xl/worksheets/{name}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return zipped(parts)


def ods(*rows, repeats=1):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    row = f'<table:table-row table:number-rows-repeated="{repeats}">{{}}</table:table-row>'
    body = "".join(row.format("".join(map(cell.format, cells))) for cells in rows)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table table:name="A">{body}</table:table>',
        }
    )


def saved(document):
    document.save(out := BytesIO())
    return out.getvalue()


def pairs(content):
    return [
        (word.listed, word.clue)
        for word in read_list(read_document("", content, languages.load().encodings)).words
    ]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(FRENCH, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")]
    + [(RUSSIAN, name) for name in ("utf-8", "utf-16", "cp1251")]
    + [("friend\r\ndon’t\r\npeople\r\ncan’t", "cp1252"), ("don’t\nhouse", "cp1252")],
)
def test_every_encoding_gives_the_same_text(text, encoding):
    file = read_document("list.txt", text.encode(encoding), languages.load().encodings)
    assert file.text == text
    assert bool(file.notes) == (encoding.startswith("cp") and text in (FRENCH, RUSSIAN))


def test_spreadsheets_and_word_tables_read_alike():
    rows = [("Word", "Clue"), ("cat", "it purrs, a lot"), ("dog", "it barks")]
    cells = {
        f"{c}{r}": text for r, row in enumerate(rows, 3) for c, text in zip("BC", row, strict=True)
    }
    document = docx.Document()
    document.add_heading("Pets")
    for row, texts in zip(document.add_table(3, 2).rows, rows, strict=True):
        row.cells[0].text, row.cells[1].text = texts
    assert pairs(xlsx(A=cells)) == pairs(ods(*rows)) == pairs(saved(document)) == rows[1:]


def test_the_first_sheet_with_cells_is_read_and_later_ones_are_named():
    read = read_list(read_file("w.xlsx", xlsx(Empty={}, One={"A1": "cat"}, Two={"A1": "dog"})))
    assert ([word.listed for word in read.words], notes(read)) == (
        ["cat"],
        ["Other sheets were not read: Empty, Two."],
    )


def test_words_own_numbering_tells_the_list_from_its_instructions():
    document = docx.Document()
    document.add_paragraph("Learn these")
    for word in ("cat", "dog"):
        document.add_paragraph(word, style="List Number")
    assert pairs(saved(document)) == [("cat", ""), ("dog", "")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"cat\n" * 300_000, "larger than 1 MB"),
        (Random(1).randbytes(2000), "binary"),
        (rb"{\rtf1\ansi cat\par dog}", "Save it as .txt"),
        (xlsx(A={"A1": "cat"})[:200], "damaged"),
        (zipped({"word/document.xml": " " * 30_000_000}), "too large once"),
        (xlsx(A={"A1": "cat", "XFD1048576": "dog"}), "too large once"),
        (ods(["cat" * 1000], repeats=1_000_000), "too large once"),
    ],
    ids=["large", "binary", "rtf", "cut short", "zip bomb", "sparse", "repeated"],
)
def test_refusals_name_the_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read_file("list", content)
