"""The message that ends a word search."""

from cogs.engine.screens import game_parts, text
from cogs.engine.screens.screen import Button, Card, Screen, paged, primary
from cogs.engine.services import Asker, Services
from cogs.features.wordsearch import live, parts
from cogs.features.wordsearch.game import WordSearchGame
from core.phrases import tr, tr_as
from core.play import winners

MISSED_LENGTH = 500


async def screen(services: Services, game: WordSearchGame) -> Screen:
    puzzle = game.puzzle
    solved = await parts.picture(services, Asker(game.info.place.guild_id), puzzle, key=True)
    table, more = game_parts.final(game_parts.lines(game, game.hunt.scores(game.hunt.deadline)))
    embed = Card(None, table)
    if missed := parts.listed(game.hunt.left):
        embed.add(
            tr_as("words that nobody found", "Missed"), text.fitting(missed, MISSED_LENGTH, ", ")
        )
    if puzzle.message:
        embed.add(tr("Hidden message"), text.plain(puzzle.message))
    counts_as = tr("Ranked") if game.ladder else None
    embed.set_footer(text=game_parts.footer(game, counts_as))

    controls = [primary(tr("Rematch"), f"rehunt:{game.id}")] if puzzle.theme else []
    controls.append(Button(tr("Answer key"), f"solved:{game.id}"))
    if not (again := parts.same_again(game.request, puzzle)):
        controls.append(Button(tr("Same puzzle"), f"played:{game.id}"))
    if more:
        controls.append(Button(tr("All scores"), f"finders:{game.id}:1"))
    heading = [
        f"### 🏁 {_headline(game)}",
        f"{parts.title(puzzle)} · {live.progress(game)}",
        again,
    ]
    return Screen(
        "\n".join(filter(None, heading)), embed, controls, [solved or parts.key_file(puzzle)]
    )


def all_scores(game: WordSearchGame, page: int) -> Screen:
    return paged(
        tr("All scores"),
        game_parts.lines(game, game.hunt.scores(game.hunt.deadline)),
        f"finders:{game.id}",
        page,
    )


def _headline(game: WordSearchGame) -> str:
    winning = winners(game.hunt.scores(game.hunt.deadline))
    if game.play.stopped or not winning:
        return tr("Solved!") if game.hunt.complete else tr("Results")
    return game_parts.who_won([game.name(player) for player in winning])
