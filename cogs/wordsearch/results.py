"""The message that ends a word search."""

from typing import TYPE_CHECKING

from cogs.ui import text
from cogs.ui.paging import page_buttons
from cogs.ui.screen import Button, Screen, Upload, card, primary
from cogs.wordsearch import live, parts

if TYPE_CHECKING:
    from cogs.wordsearch.game import WordSearchGame

PLAYERS_A_PAGE = 30
MISSED_LENGTH = 500
NOBODY = "Nobody found a word."


def screen(game: "WordSearchGame", solved: Upload | None) -> Screen:
    puzzle, lines = game.puzzle, live.standing_lines(game)
    more = len(lines) - PLAYERS_A_PAGE
    shown = lines[:PLAYERS_A_PAGE] + ([f"and {more:,} more"] if more > 0 else [])
    embed = card(None, "\n".join(shown) or NOBODY)
    if missed := parts.listed(game.hunt.left):
        embed.add_field(
            name="Missed", value=text.fitting(missed, MISSED_LENGTH, ", "), inline=False
        )
    if puzzle.message:
        embed.add_field(name="Hidden message", value=text.plain(puzzle.message), inline=False)
    unranked = "Stopped early, unranked" if game.stopped else "Unranked"
    embed.set_footer(text=f"Round #{game.id} · {'Ranked' if game.ladder else unranked}")

    controls = [primary("Rematch", f"rehunt:{game.id}")] if puzzle.theme else []
    controls.append(Button("Answer key", f"solved:{game.id}"))
    if more > 0:
        controls.append(Button("All scores", f"finders:{game.id}:1"))
    heading = [
        f"### 🏁 {_headline(game)}",
        f"{parts.title(puzzle)} · {live.progress(game)}",
        parts.same_again(game.request, puzzle),
    ]
    return Screen("\n".join(heading), embed, controls, [solved or parts.key_file(puzzle)])


def all_scores(game: "WordSearchGame", page: int) -> Screen:
    lines = live.standing_lines(game) or [NOBODY]
    starts = range(0, len(lines), PLAYERS_A_PAGE)
    page = max(1, min(page, len(starts)))
    embed = card(f"Round #{game.id}", "\n".join(lines[starts[page - 1] :][:PLAYERS_A_PAGE]))
    return Screen(embed=embed, controls=page_buttons(f"finders:{game.id}", page, len(starts)))


def _headline(game: "WordSearchGame") -> str:
    scores = game.hunt.scores()
    if game.stopped or len(scores) < 2:
        return "Solved!" if game.hunt.complete else "Results"
    return "It's a tie" if scores[1].rank == 1 else f"{game.name(scores[0].player)} wins"
