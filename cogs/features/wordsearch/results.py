"""The message that ends a word search."""

from typing import TYPE_CHECKING

from cogs.engine.screens import scoreboard, text
from cogs.engine.screens.paging import paged
from cogs.engine.screens.screen import Button, Screen, Upload, card, primary
from cogs.features.wordsearch import live, parts

if TYPE_CHECKING:
    from cogs.features.wordsearch.game import WordSearchGame

MISSED_LENGTH = 500


def screen(game: "WordSearchGame", solved: Upload | None) -> Screen:
    puzzle = game.puzzle
    table, more = scoreboard.final(live.standing_lines(game))
    embed = card(None, table)
    if missed := parts.listed(game.hunt.left):
        embed.add_field(
            name="Missed", value=text.fitting(missed, MISSED_LENGTH, ", "), inline=False
        )
    if puzzle.message:
        embed.add_field(name="Hidden message", value=text.plain(puzzle.message), inline=False)
    counts_as = "Ranked" if game.ladder else None
    embed.set_footer(text=scoreboard.footer(game.id, counts_as, stopped=game.stopped))

    controls = [primary("Rematch", f"rehunt:{game.id}")] if puzzle.theme else []
    controls.append(Button("Answer key", f"solved:{game.id}"))
    if more:
        controls.append(Button("All scores", f"finders:{game.id}:1"))
    heading = [
        f"### 🏁 {_headline(game)}",
        f"{parts.title(puzzle)} · {live.progress(game)}",
        parts.same_again(game.request, puzzle),
    ]
    return Screen("\n".join(heading), embed, controls, [solved or parts.key_file(puzzle)])


def all_scores(game: "WordSearchGame", page: int) -> Screen:
    return paged("All scores", live.standing_lines(game), f"finders:{game.id}", page)


def _headline(game: "WordSearchGame") -> str:
    scores = game.hunt.scores()
    if game.stopped or len(scores) < 2:
        return "Solved!" if game.hunt.complete else "Results"
    return scoreboard.verdict([game.name(score.player) for score in scores if score.rank == 1])
