"""What one player sees during a round: the form, verdicts, hints and the board turned."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from cogs.engine.screens import text
from cogs.engine.screens.screen import Form, Screen
from cogs.features.boggle import parts
from core.boggle import scoring
from core.boggle.hints import Hint
from core.boggle.round import Outcome, Verdict
from core.boggle.verdicts import reason
from data.bundled import words
from data.bundled.glosses import Gloss

if TYPE_CHECKING:
    from cogs.features.boggle.game import BoggleGame

# Past this many words, those with the same verdict share a line.
SEPARATE_VERDICTS = 8
LONGEST_ECHO = 20
_MARKS = {Outcome.SCORED: "✅", Outcome.REPEATED: "🔁", Outcome.TAKEN: "🔁", Outcome.LATE: "🏁"}


def form(game: "BoggleGame") -> Form:
    """The form covers the channel, so it shows the board itself."""
    ends = "" if game.options.untimed else f"Ends {text.countdown(game.deadline)}"
    return Form(
        parts.title(game),
        f"enter:{game.id}",
        label=f"Words of {game.round.deal.min_length}+ letters",
        placeholder="One or many, with spaces",
        text=f"{parts.board(game)}\n{ends}".strip(),
    )


def verdict_lines(game: "BoggleGame", verdicts: Sequence[Verdict]) -> list[str]:
    groups: dict[tuple[str, str, int], list[str]] = {}
    for place, verdict in enumerate(verdicts):
        why = reason(verdict, game.round.deal.min_length, game.name)
        line = place if len(verdicts) <= SEPARATE_VERDICTS else 0
        groups.setdefault((_MARKS.get(verdict.outcome, "❌"), why, line), []).append(verdict.word)
    return [
        f"{mark} **{text.fitting([_echo(word) for word in group], 600, ', ')}** · {why}"
        for (mark, why, _), group in groups.items()
    ]


def receipt(
    game: "BoggleGame", player: int, lines: Sequence[str], now: float, turns: int = 0
) -> Screen:
    """The board comes last, next to the button, however long the lines above it are."""
    found = [move.word for move in game.round.finds(now) if move.player == player][::-1]
    body = [text.fitting(lines, 1200)] if lines else []
    if found:
        body.append(f"-# Your {text.count(len(found), 'word')}: {text.fitting(found, 500, ', ')}")
    if found and not game.round.mode.private:
        # The channel's message has room for the leaders only.
        scores = scoring.scores(game.round, now)
        own = next(score for score in scores if score.player == player)
        body.append(f"-# {text.count(own.points, 'pt')} · place {own.rank} of {len(scores)}")
    if game.ended_at is not None or now >= game.deadline:
        return Screen("\n".join([*body, parts.time_left(game, now)]))
    body += [parts.board(game, turns), parts.time_left(game, now)]
    label = "More words" if found else "Guess"
    return Screen("\n".join(body), controls=parts.playing_buttons(game, label, turns))


def hint_lines(game: "BoggleGame", hint: Hint, gloss: Gloss | None) -> list[str]:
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
        f"That cost {text.count(scoring.HINT_COST, 'point')}"
        if hint.left is None
        else f"The team has {text.count(hint.left, 'hint')} left"
    )
    return [*lines, f"-# {cost}. Press Hint again for more."]


def _masked(gloss: Gloss, word: str) -> str:
    """A gloss often holds a relative of its word: a toaster toasts."""
    stems = {form[: max(3, min(len(form) - 1, 4))] for form in (word, gloss.headword)}
    relative = rf"\w*({'|'.join(map(re.escape, stems))})\w*"
    return re.sub(relative, "…", gloss.text, flags=re.IGNORECASE)


def _echo(word: str) -> str:
    if word in words.slurs():
        return "•" * len(word)
    return word if len(word) <= LONGEST_ECHO else word[:LONGEST_ECHO] + "…"
