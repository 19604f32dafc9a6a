"""A page of a leaderboard, and the controls that lead to the other tables."""

from collections.abc import Iterator
from dataclasses import replace

from cogs.engine.screens import text
from cogs.engine.screens.router import OUT_OF_DATE
from cogs.engine.screens.screen import Button, Card, Menu, Screen, page_buttons
from cogs.features.standings.choices import GAMES, ORDERS, period_title
from cogs.features.standings.news import rating_text
from core.errors import RefusalError
from core.standings.periods import Period
from core.standings.ranks import Order, Row, TableChoice
from core.standings.ratings import PROVISIONAL_ROUNDS
from core.standings.report import Ladder
from data.storage.standings.leaderboard import Leaderboard

_MENU_LENGTH = 25
_HOW_TO_JOIN = {
    Ladder.BOGGLE: "Rounds count here when two or more people score. Try `/boggle start`.",
    Ladder.SOLO: "Rounds played alone or against the computer count here. Try `/boggle start`.",
    Ladder.DAILY: "Play today's board with `/daily`.",
    Ladder.WORDSEARCH: "Theme puzzles count here. Press Play on a `/wordsearch`.",
}


def table_screen(board: Leaderboard) -> Screen:
    table, page = board.table, board.page
    title = f"{GAMES[table.ladder]} leaderboard · {period_title(board.span.period)}"
    embed = Card(title, "\n".join(_lines(board)))
    if page.places:
        embed.set_footer(text=_footer(board))
    other_games = [
        Button(GAMES[ladder], f"table:{_key(_on_ladder(table, ladder))}:1")
        for ladder in board.ladders_played
        if ladder is not table.ladder
    ]
    turning = page_buttons(f"table:{_key(table)}", page.number, page.pages)
    never_played = table.period is Period.ALL and table.ladder not in board.ladders_played
    menus = [] if never_played else [_menu(board)]
    return Screen(embed=embed, controls=[*turning, *other_games, *menus])


def _lines(board: Leaderboard) -> list[str]:
    table, page = board.table, board.page
    lines = [_line(place, table) for place in page.places]
    if page.own and page.own not in page.places:
        lines += ["", _line(page.own, table)]
    if not lines:
        nobody = "Nobody was on this table." if board.span.closed else "Nobody is on this table."
        lines = [f"{nobody} {_HOW_TO_JOIN[table.ladder]}"]
    if board.span.closed:
        lines.insert(0, f"Final table, closed <t:{int(board.span.until)}:D>")
    return [*lines, *(f"*{note}*" for note in _notes(board))]


def _line(place: Row, table: TableChoice) -> str:
    entry = place.entry
    rounds = text.count(entry.rounds, "day" if table.ladder is Ladder.DAILY else "round")
    # Short, so that most lines fit a phone.
    tally = rounds if table.ladder is Ladder.SOLO else f"won {entry.wins:,} of {entry.rounds:,}"
    figures = {
        Order.POINTS: (text.count(entry.points, "pt"), tally),
        Order.WINS: (text.count(entry.wins, "win"), rounds),
        Order.RATING: (rating_text(entry.rating or 0, entry.provisional), tally),
        Order.BEST: (text.count(entry.best, "pt"), rounds),
    }[table.order]
    unbroken = [figure.replace(" ", "\u00a0") for figure in figures]
    return text.standing(place.rank, text.name(entry.name), *unbroken)


def _notes(board: Leaderboard) -> Iterator[str]:
    table, page = board.table, board.page
    if table.order is Order.RATING:
        if any(place.entry.provisional for place in (*page.places, page.own) if place):
            yield f"? means under {PROVISIONAL_ROUNDS} rated rounds."
        if board.replaying:
            yield "Ratings are being corrected. Look again in a minute."
    if table.ladder is Ladder.DAILY and page.places and not board.span.closed:
        yield "Today's win counts when the day ends."


def _footer(board: Leaderboard) -> str:
    page = board.page
    parts = [f"By {ORDERS[board.table.order].lower()}"]
    if page.pages > 1:
        parts.append(f"Page {page.number:,} of {page.pages:,}")
    if page.own:
        parts.append(f"Your rank: {page.own.rank:,} of {page.players:,}")
    else:
        parts.append(text.count(page.players, "player"))
    return " · ".join(parts)


def _menu(board: Leaderboard) -> Menu:
    table = board.table
    orders = [each for each in Order if each is not Order.RATING or table.ladder is Ladder.BOGGLE]
    seasons = range(board.closed_seasons, 0, -1)
    periods = [*(each for each in Period if each is not Period.SEASON or seasons), *seasons]
    tables = [
        *((f"By {ORDERS[order].lower()}", replace(table, order=order)) for order in orders),
        *((period_title(period), replace(table, period=period)) for period in periods),
    ]
    options = [(label, _key(other)) for label, other in tables if other != table]
    return Menu("Another order or period", "tables", tuple(options[:_MENU_LENGTH]))


def _on_ladder(table: TableChoice, ladder: Ladder) -> TableChoice:
    order = Order.POINTS if table.order is Order.RATING else table.order
    return TableChoice(ladder, table.period, order)


def _key(table: TableChoice) -> str:
    return f"{table.ladder}.{table.period}.{table.order}"


def table_from(key: str) -> TableChoice:
    """The table that a button or a menu's option names."""
    try:
        ladder, period, order = key.split(".")
        when = int(period) if period.isdecimal() else Period(period)
        return TableChoice(Ladder(ladder), when, Order(order))
    except ValueError:
        raise RefusalError(OUT_OF_DATE) from None
