"""What one player sees during a round: the form, verdicts, hints and the board turned."""

import re
from collections.abc import Sequence

from cogs.engine.screens import game_parts, text
from cogs.engine.screens.screen import Form, Screen
from cogs.features.boggle import parts
from cogs.features.boggle.game import BoggleGame
from core.boggle.hints import Hint
from core.boggle.round import HINT_COST
from core.boggle.turns import reason
from core.moves import Verdict
from data.bundled import words
from data.bundled.glosses import Gloss

LONGEST_ECHO = 20


def form(game: BoggleGame) -> Form:
    """The form covers the channel, so it shows the board itself."""
    ends = "" if game.options.untimed else f"Ends {text.countdown(game.play.deadline)}"
    return Form(
        parts.title(game),
        f"enter:{game.id}",
        label=f"Words of {game.round.deal.min_length}+ letters",
        placeholder="One or many, with spaces",
        text=f"{parts.board(game)}\n{ends}".strip(),
    )


def receipt(game: BoggleGame, player: int, verdicts: Sequence[Verdict], now: float) -> Screen:
    lines = game_parts.verdict_lines(
        verdicts, echo, lambda each: reason(game.round, each, game.name)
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
    if found and not game.round.mode.private:
        # The channel's message has room for the leaders only.
        scores = game.round.scores(now)
        own = next(score for score in scores if score.player == player)
        rest.append(f"-# {text.count(own.points, 'pt')} · place {own.rank} of {len(scores)}")
    time_left = game_parts.time_left(game.round, now)
    if game.round.is_over(now):
        return game_parts.receipt(said, [*rest, time_left], [])
    buttons = parts.playing_buttons(game, "More words" if found else "Guess", turns)
    return game_parts.receipt(said, [*rest, parts.board(game, turns), time_left], buttons)


def hint_lines(game: BoggleGame, hint: Hint, gloss: Gloss | None) -> list[str]:
    board = game.round.deal.board
    path = board.path(hint.word) or (0,)
    row, column = divmod(path[0], board.columns)
    shown = path[: min(hint.tiles_shown(gloss is not None), len(path) - 1)]
    start = "".join(board.tiles[cell] for cell in shown)
    blanks = " ".join(start.ljust(len(hint.word), "_"))
    lines = [f"💡 `{blanks}`", f"{len(hint.word)} letters, from row {row + 1}, column {column + 1}"]
    if gloss and hint.step > 1:
        lines.append(f"*{gloss.part_of_speech}* {text.plain(_masked(gloss, hint.word))}")
    cost = (
        f"That cost {text.count(HINT_COST, 'point')}"
        if hint.left is None
        else f"The team has {text.count(hint.left, 'hint')} left"
    )
    return [*lines, f"-# {cost}. Press Hint again for more."]


def _masked(gloss: Gloss, word: str) -> str:
    """A gloss often holds a relative of its word: a toaster toasts."""
    stems = {form[: max(3, min(len(form) - 1, 4))] for form in (word, gloss.headword)}
    relative = rf"\w*({'|'.join(map(re.escape, stems))})\w*"
    return re.sub(relative, "…", gloss.text, flags=re.IGNORECASE)


def echo(verdict: Verdict) -> str:
    word = verdict.word
    if word in words.slurs():
        return "•" * len(word)
    return word if len(word) <= LONGEST_ECHO else word[:LONGEST_ECHO] + "…"
