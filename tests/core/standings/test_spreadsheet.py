import csv
import io
import json

from hypothesis import example, given
from hypothesis import strategies as st

from core.standings.report import Ladder
from core.standings.spreadsheet import as_csv


@given(st.text("=+-@ \t\r\n;,\"'a1é"))
@example('a;"=1+1')
def test_no_name_makes_a_formula_whatever_the_separator(name):
    rows = json.dumps([[1, name, 9, 1, 1, 9, 1053, True]])
    sheet = as_csv({Ladder.BOGGLE: rows}).decode("utf-8-sig")
    for separator in ",;\t":
        rows = list(csv.reader(io.StringIO(sheet, newline=""), delimiter=separator))
        assert len(rows) == 2
        assert not [cell for cell in rows[1] if cell.lstrip().startswith(tuple("=+-@"))]
