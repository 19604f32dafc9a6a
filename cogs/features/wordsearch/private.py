"""What one player sees during a word search: the form and the verdicts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cogs.engine.screens import text
from cogs.engine.screens.screen import Form, Screen, primary
from cogs.features.wordsearch import live
from core.wordsearch.grid import cell_name
from core.wordsearch.playing.hunt import Outcome, Verdict

if TYPE_CHECKING:
    from cogs.features.wordsearch.game import WordSearchGame

VERDICTS_LENGTH = 750
_MARKS = {Outcome.SCORED: "✅", Outcome.TAKEN: "🔁", Outcome.LATE: "🏁"}


def form(game: "WordSearchGame") -> Form:
    """The form covers the channel, so it shows the puzzle itself."""
    return Form(
        "Word search",
        f"enter:{game.id}",
        label="A word and its first cell",
        placeholder="WORD B3, or several with commas between",
        text=live.board(game, with_found=False),
    )


def verdict_line(game: "WordSearchGame", player: int, verdict: Verdict) -> str:
    """It repeats only listed words and cells, never the member's own text."""
    answer, cell = verdict.claim.answer, verdict.claim.cell
    place = cell_name(cell) if cell else ""
    finder = "you" if verdict.finder == player else game.name(verdict.finder or 0)
    reason = {
        Outcome.SCORED: f"+{text.count(game.hunt.points_a_word, 'pt')}",
        Outcome.TAKEN: f"already found by {finder}",
        Outcome.WRONG_CELL: f"doesn't start at {place}",
        Outcome.NO_CELL: "add its first cell, like B3",
        Outcome.NO_WORD: "needs a word from the list",
        Outcome.SECOND_TRY: f"one cell at a time, so {place} wasn't tried",
        Outcome.LATE: "too late",
    }[verdict.outcome]
    subject = text.plain(answer.listed) if answer else place
    return f"{_MARKS.get(verdict.outcome, '❌')} **{subject}** · {reason}"


def receipt(game: "WordSearchGame", verdicts: Sequence[str], now: float) -> Screen:
    said, time_left = text.fitting(verdicts, VERDICTS_LENGTH), live.time_left(game, now)
    if game.ended_at is not None or game.hunt.complete or now >= game.deadline:
        return Screen(f"{said}\n{time_left}")
    return Screen(
        f"{said}\n{live.board(game, with_found=False)}\n{time_left}",
        controls=[primary("More words", f"guess:{game.id}")],
    )
