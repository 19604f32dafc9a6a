"""A page of a leaderboard, and the controls that lead to the other tables."""

from collections.abc import Iterator
from dataclasses import replace

from cogs.engine.screens import text
from cogs.engine.screens.router import OUT_OF_DATE
from cogs.engine.screens.screen import Button, Card, Menu, Screen, page_buttons
from cogs.features.standings import counts
from cogs.features.standings.choices import GAMES, period_title
from cogs.features.standings.news import rating_text
from core.errors import RefusalError
from core.phrases import phrase, tr, tr_count
from core.standings.periods import Period
from core.standings.ranks import Order, Row, TableChoice
from core.standings.ratings import PROVISIONAL_ROUNDS
from core.standings.report import Ladder
from data.storage.standings.leaderboard import Leaderboard

_MENU_LENGTH = 25
_TITLES = {
    Ladder.BOGGLE: phrase("Boggle leaderboard"),
    Ladder.SOLO: phrase("Solo leaderboard"),
    Ladder.DAILY: phrase("Daily leaderboard"),
    Ladder.WORDSEARCH: phrase("Word search leaderboard"),
}
_BY = {
    # Translators: what a leaderboard is sorted by.
    Order.POINTS: phrase("By points"),
    Order.WINS: phrase("By wins"),
    Order.RATING: phrase("By rating"),
    Order.BEST: phrase("By best round"),
}
_HOW_TO_JOIN = {
    Ladder.BOGGLE: phrase("Rounds count here when two or more people score. Try `/boggle start`."),
    Ladder.SOLO: phrase(
        "Rounds played alone or against the computer count here. Try `/boggle start`."
    ),
    Ladder.DAILY: phrase("Play today's board with `/daily`."),
    Ladder.WORDSEARCH: phrase("Theme puzzles count here. Press Play on a `/wordsearch`."),
}


def table_screen(board: Leaderboard) -> Screen:
    table, page = board.table, board.page
    title = f"{_TITLES[table.ladder].worded()} · {period_title(board.span.period)}"
    embed = Card(title, "\n".join(_lines(board)))
    if page.places:
        embed.set_footer(text=_footer(board))
    other_games = [
        Button(GAMES[ladder].worded(), f"table:{_key(_on_ladder(table, ladder))}:1")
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
        closed = board.span.closed
        nobody = tr("Nobody was on this table.") if closed else tr("Nobody is on this table.")
        lines = [f"{nobody} {_HOW_TO_JOIN[table.ladder].worded()}"]
    if board.span.closed:
        lines.insert(0, tr("Final table, closed {date}", date=f"<t:{int(board.span.until)}:D>"))
    return [*lines, *(f"*{note}*" for note in _notes(board))]


def _line(place: Row, table: TableChoice) -> str:
    entry = place.entry
    rounds = (counts.days if table.ladder is Ladder.DAILY else counts.rounds)(entry.rounds)
    # Translators: rounds won and played. Keep it short, so that a table's line fits a phone.
    won = tr("won {wins:,} of {rounds:,}", wins=entry.wins, rounds=entry.rounds)
    tally = rounds if table.ladder is Ladder.SOLO else won
    figures = {
        Order.POINTS: (text.points(entry.points), tally),
        Order.WINS: (counts.wins(entry.wins), rounds),
        Order.RATING: (rating_text(entry.rating or 0, entry.provisional), tally),
        Order.BEST: (text.points(entry.best), rounds),
    }[table.order]
    unbroken = [figure.replace(" ", "\u00a0") for figure in figures]
    return text.standing(place.rank, text.name(entry.name), *unbroken)


def _notes(board: Leaderboard) -> Iterator[str]:
    table, page = board.table, board.page
    if table.order is Order.RATING:
        if any(place.entry.provisional for place in (*page.places, page.own) if place):
            yield tr_count(
                "? means under {count} rated round.",
                "? means under {count} rated rounds.",
                PROVISIONAL_ROUNDS,
            )
        if board.replaying:
            yield tr("Ratings are being corrected. Look again in a minute.")
    if table.ladder is Ladder.DAILY and page.places and not board.span.closed:
        yield tr("Today's win counts when the day ends.")


def _footer(board: Leaderboard) -> str:
    page = board.page
    parts = [_BY[board.table.order].worded()]
    if page.pages > 1:
        parts.append(tr("Page {page:,} of {pages:,}", page=page.number, pages=page.pages))
    if page.own:
        parts.append(
            tr("Your rank: {rank:,} of {players:,}", rank=page.own.rank, players=page.players)
        )
    else:
        parts.append(counts.players(page.players))
    return " · ".join(parts)


def _menu(board: Leaderboard) -> Menu:
    table = board.table
    orders = [each for each in Order if each is not Order.RATING or table.ladder is Ladder.BOGGLE]
    seasons = range(board.closed_seasons, 0, -1)
    periods = [*(each for each in Period if each is not Period.SEASON or seasons), *seasons]
    tables = [
        *((_BY[order].worded(), replace(table, order=order)) for order in orders),
        *((period_title(period), replace(table, period=period)) for period in periods),
    ]
    options = [(label, _key(other)) for label, other in tables if other != table]
    return Menu(tr("Another order or period"), "tables", tuple(options[:_MENU_LENGTH]))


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
