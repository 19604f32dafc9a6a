"""The message that a channel sees while a word search runs."""

from typing import TYPE_CHECKING

from cogs.engine.screens import scoreboard, text
from cogs.engine.screens.screen import Button, Screen, primary
from cogs.features.wordsearch import parts
from core.errors import RefusalError
from core.wordsearch.drawing.printing import require_glyphs
from core.wordsearch.puzzle import Puzzle
from data.bundled.fonts import bundled_font

if TYPE_CHECKING:
    from cogs.features.wordsearch.game import WordSearchGame

EXAMPLE = "`WORD B3`"
LATEST_WORDS = 3
# For the grid and the list. The title, leaders and instructions never need the rest.
PUZZLE_LENGTH = 1100
WORDS_LENGTH = 500


def shows_as_text(puzzle: Puzzle) -> bool:
    """Decided once, by how long the message is with every word found."""
    cells = {cell for answer in puzzle.answers for cell in answer.cells}
    words = parts.listed(puzzle.answers, {answer.letters for answer in puzzle.answers})
    if text.length(parts.grid(puzzle, cells) + ", ".join(words)) > PUZZLE_LENGTH:
        return False
    try:
        require_glyphs(puzzle, bundled_font())
    except RefusalError:
        return True
    return parts.fits_phone(puzzle)


def screen(game: "WordSearchGame", now: float, moves_shown: int) -> Screen:
    lines = [
        f"### 🔎 {parts.title(game.puzzle)}",
        board(game),
        time_left(game, now),
        *scoreboard.leaders(standing_lines(game)),
    ]
    controls = [primary("Guess", f"guess:{game.id}"), Button("Stop", f"stop:{game.id}")]
    uploads = []
    if not game.as_text:
        lines += _latest(game, moves_shown)
        uploads.append(game.picture or parts.puzzle_file(game.puzzle, game.hunt.found_cells))
    lines.append(f"-# {_instructions(game)}")
    return Screen("\n".join(lines), controls=controls, uploads=uploads)


def board(game: "WordSearchGame", *, with_found: bool = True) -> str:
    """The grid and its list, or the words that are left where those are in a picture."""
    hunt = game.hunt
    if game.as_text:
        words = ", ".join(
            parts.listed(game.puzzle.answers if with_found else hunt.left, hunt.finders)
        )
        return f"{parts.grid(game.puzzle, hunt.found_cells)}\n{words}"
    return f"Left: {text.fitting(parts.listed(hunt.left), WORDS_LENGTH, ', ') or 'none'}"


def time_left(game: "WordSearchGame", now: float) -> str:
    if game.hunt.complete:
        return "🏁 **Every word is found**"
    if game.ended_at is not None or now >= game.deadline:
        return "🏁 **Stopped**" if game.stopped else "🏁 **Time's up**"
    clock = "⏰ **Hurry!**" if now >= game.warning_at else "⏳"
    return f"{clock} Ends {text.countdown(game.deadline)} · {progress(game)}"


def progress(game: "WordSearchGame") -> str:
    return f"{len(game.hunt.finders)} of {len(game.puzzle.answers)} found"


def standing_lines(game: "WordSearchGame") -> list[str]:
    return [
        scoreboard.line(score.rank, game.name(score.player), score.points, score.words)
        for score in game.hunt.scores()
    ]


def _latest(game: "WordSearchGame", moves_shown: int) -> list[str]:
    """Newest first, for when the list with its struck-out words is in a picture."""
    answers = {answer.letters: answer for answer in game.puzzle.answers}
    moves = game.moves[::-1][: max(LATEST_WORDS, len(game.moves) - moves_shown)]
    words = parts.listed(answers[move.word] for move in moves)
    return [f"Latest: {text.fitting(words, WORDS_LENGTH, ', ')}"] if words else []


def _instructions(game: "WordSearchGame") -> str:
    claim = "a word and its first cell"
    how = f"Type {claim}" if game.hears_chat else f"Press Guess to enter {claim}"
    worth = text.count(game.hunt.points_a_word, "pt")
    hint = text.worded(game.puzzle.instructions)
    return f"{how}, like {EXAMPLE}. First to find it takes {worth}. {hint}"
