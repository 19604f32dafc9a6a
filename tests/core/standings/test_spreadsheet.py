import csv
import io

from hypothesis import example, given, settings
from hypothesis import strategies as st

from core.standings.report import Ladder
from core.standings.spreadsheet import as_csv
from core.standings.tables import Entry


@settings(derandomize=True, database=None)
@given(st.text("=+-@ \t\r\n;,\"'a1é"))
@example('a;"=1+1')
def test_no_name_makes_a_formula_whatever_the_separator(name):
    sheet = as_csv({Ladder.BOGGLE: [Entry(1, name, 9, 1, 1, 9, 1053, True)]}).decode("utf-8-sig")
    for separator in ",;\t":
        rows = list(csv.reader(io.StringIO(sheet, newline=""), delimiter=separator))
        assert len(rows) == 2
        assert not [cell for cell in rows[1] if cell.lstrip().startswith(tuple("=+-@"))]
