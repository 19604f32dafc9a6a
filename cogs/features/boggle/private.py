"""What one player sees during a round: the form, verdicts, hints and the board turned."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from cogs.engine import clock
from cogs.engine.screens import game_parts, text
from cogs.engine.screens.screen import Form, Screen
from cogs.features.boggle import dice, parts
from cogs.features.boggle.game import BoggleGame
from core.boggle.hints import Hint, open_hint
from core.boggle.round import HINT_COST
from core.boggle.turns import reason
from core.moves import Verdict
from data.bundled import glosses, languages

LONGEST_ECHO = 20
# A hint is shown again with each answer, and its meaning takes a millisecond to read.
clue_for = lru_cache(maxsize=1024)(glosses.clue)


def form(game: BoggleGame) -> Form:
    """The form covers the channel, so it shows the board itself."""
    ends = "" if game.options.untimed else game_parts.time_left(game.round, clock.now())
    return Form(
        parts.title(game),
        f"enter:{game.id}",
        label=f"Words of {game.round.deal.min_length}+ letters",
        placeholder="One or many, with spaces",
        text=f"{ends}\n{parts.small_board(game.round.deal)}".strip(),
    )


def receipt(game: BoggleGame, player: int, verdicts: Sequence[Verdict], now: float) -> Screen:
    lines = game_parts.verdict_lines(
        verdicts, echo, lambda each: reason(game.round, each, game.name, alone=game.info.personal)
    )
    return board_under(game, player, lines, now)


def board_under(
    game: BoggleGame, player: int, said: Sequence[str], now: float, turns: int = 0
) -> Screen:
    """The player's own words and the board, below what there is to say."""
    found = game.round.words.get(player, [])[::-1]
    rest = game_parts.budget_lines(game.round, player, now)
    if found:
        rest.append(f"-# Your {text.count(len(found), 'word')}: {text.fitting(found, 500, ', ')}")
    if seat := game.round.seats.get(player):
        rest.append(f"-# Your team: {parts.TEAMS[seat.side]}")
    elif found and not game.round.mode.private:
        # The channel's message has room for the leaders only.
        scores = game.round.scores(now)
        own = next(score for score in scores if score.player == player)
        rest.append(f"-# {text.count(own.points, 'pt')} · place {own.rank} of {len(scores)}")
    time_left = game_parts.time_left(game.round, now)
    if game.round.is_over(now):
        return game_parts.receipt(said, [*rest, time_left], [])
    if hint := open_hint(game.round, player, now):
        rest += _hint_lines(game, hint, turns)
    elif not found:
        rest.append(f"-# {parts.TOUCHING}")
    new_word = hint and hint.last and hint.left != 0
    labels = "More words" if found else "Guess", "Hint a new word" if new_word else "Hint"
    buttons = parts.playing_buttons(game, labels[0], turns, labels[1])
    # In a shared round, an upload for each player's every answer would slow it.
    if game.info.personal and (picture := dice.picture_of(game, turns)):
        return replace(game_parts.receipt(said, [*rest, time_left], buttons), uploads=[picture])
    return game_parts.receipt(said, [*rest, time_left, parts.board(game, turns)], buttons)


def _hint_lines(game: BoggleGame, hint: Hint, turns: int) -> list[str]:
    board, clue = game.round.deal.board.turned(turns), clue_for(hint.word)
    path = board.path(hint.word) or (0,)
    row, column = divmod(path[0], board.columns)
    shown = path[: min(hint.tiles_shown(clue is not None), len(path) - 1)]
    start = "".join(board.tiles[cell] for cell in shown)
    blanks = " ".join(start.ljust(len(hint.word), "_"))
    lines = [f"💡 `{blanks}`", f"{len(hint.word)} letters, from row {row + 1}, column {column + 1}"]
    if clue and hint.step > 1:
        lines.append(f"*{clue.part_of_speech}* {text.plain(clue.text)}")
    cost = (
        f"Each step costs {text.count(HINT_COST, 'point')}."
        if hint.left is None
        else f"The team has {text.count(hint.left, 'hint')} left."
    )
    more = "Press Hint again for more."
    if hint.last:
        more = "That was this word's last step, and another hint starts a new word."
    return [*lines, f"-# {cost}" if hint.left == 0 else f"-# {cost} {more}"]


def echo(verdict: Verdict) -> str:
    word = verdict.word
    if word in languages.load().lexicon.slurs:
        return "•" * len(word)
    return word if len(word) <= LONGEST_ECHO else word[:LONGEST_ECHO] + "…"
