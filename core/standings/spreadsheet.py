"""Standings as CSV that a spreadsheet reads as text and numbers, never as a formula."""

import csv
import io
import re
from collections.abc import Mapping

from core.standings.ranks import entries_from, shared_ranks
from core.standings.report import Ladder

_COLUMNS = "game rank name mention points wins rounds best_round rating provisional"
# Some locales split cells at semicolons, even between quotes. Digits would become a date.
_NOT_TEXT = re.compile(r"""(?:^|(?<=[;,]))(?=[\s"]*[-=+@－＝＋＠])|^(?=\d)""")


def as_csv(ladders: Mapping[Ladder, str]) -> bytes:
    """Takes each ladder's rows as `entries_from` does."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(_COLUMNS.split())
    for ladder, rows in ladders.items():
        entries = entries_from(rows)
        ranks = shared_ranks([entry.points for entry in entries])
        for rank, entry in zip(ranks, entries, strict=True):
            name = _NOT_TEXT.sub("'", " ".join(entry.name.split()))
            # A bare id is a number, and spreadsheets round those to 15 digits.
            member = name, f"<@{entry.user_id}>"
            totals = entry.points, entry.wins, entry.rounds, entry.best
            provisional = "yes" if entry.provisional else ""
            writer.writerow((ladder, rank, *member, *totals, entry.rating, provisional))
    # The byte order mark tells Excel that this is UTF-8.
    return sheet.getvalue().encode("utf-8-sig")
