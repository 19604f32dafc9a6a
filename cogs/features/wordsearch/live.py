"""What is shown while a word search runs: the channel's message, the form and the verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from cogs.engine.screens import game_parts, text
from cogs.engine.screens.screen import Button, Form, Screen, Upload, primary
from cogs.engine.services import Asker, Services
from cogs.features.wordsearch import parts
from cogs.features.wordsearch.game import WordSearchGame
from core.errors import RefusalError
from core.moves import MoveKind, Outcome, Verdict
from core.phrases import Phrase, phrase, reader_code, tr, tr_as, tr_count
from core.wordsearch.drawing.printing import printable
from core.wordsearch.playing.hunt import RANKED_WORDS
from core.wordsearch.puzzle import Listing, Puzzle
from data.bundled.fonts import bundled_font

LATEST_WORDS = 3
# For the grid and the list. The title, leaders and instructions share the rest.
PUZZLE_LENGTH = 1100
WORDS_LENGTH = 500


@dataclass(slots=True)
class _Look:
    """How a game's grid is shown."""

    as_text: bool
    picture: Upload | None = None
    # The words that it circles, and the language of its alt text.
    drawn_for: tuple[tuple[str, ...], str] | None = None


_looks: WeakKeyDictionary[WordSearchGame, _Look] = WeakKeyDictionary()


def _look(game: WordSearchGame) -> _Look:
    if game not in _looks:
        _looks[game] = _Look(_shows_as_text(game.puzzle))
    return _looks[game]


async def draw_picture(services: Services, game: WordSearchGame) -> None:
    look, found = _look(game), tuple(game.hunt.finders)
    # If the printer is busy, a picture that is a word behind is better than none.
    if (
        not look.as_text
        and (found, reader_code()) != look.drawn_for
        and (
            picture := await parts.picture(
                services, Asker(game.info.place.guild_id), game.puzzle, found
            )
        )
    ):
        look.picture, look.drawn_for = picture, (found, reader_code())


def _shows_as_text(puzzle: Puzzle) -> bool:
    """Decided once, by how long the message can get."""
    cells = {cell for answer in puzzle.answers for cell in answer.cells}
    lists = parts.word_list(puzzle), parts.word_list(puzzle, {a.letters for a in puzzle.answers})
    longest = (
        sum(map(text.length, lists)) if puzzle.listing is Listing.CLUES else text.length(lists[1])
    )
    if text.length(parts.grid(puzzle, cells)) + longest > PUZZLE_LENGTH:
        return False
    try:
        printable(puzzle, bundled_font())
    except RefusalError:
        return True
    return parts.fits_phone(puzzle)


def screen(game: WordSearchGame, now: float, moves_shown: int) -> Screen:
    lines = [
        f"### 🔎 {parts.title(game.puzzle)}",
        *_dealt(game),
        board(game),
        time_left(game, now),
        *game_parts.live_leaders(game, now),
    ]
    controls = [primary(tr("Guess"), f"guess:{game.id}"), Button(tr("Stop"), f"stop:{game.id}")]
    uploads = []
    if not _look(game).as_text:
        lines += _latest(game, moves_shown)
        uploads.append(_look(game).picture or parts.puzzle_file(game.puzzle, game.hunt.found_cells))
    room = text.MESSAGE_LENGTH - text.length("\n".join([*lines, "-# "]))
    lines.append("-# " + " ".join(next(text.pages(_instructions(game), room, " "))))
    return Screen("\n".join(lines), controls=controls, uploads=uploads)


def board(game: WordSearchGame, *, with_found: bool = True) -> str:
    """The grid and its list, or the words that are left where those are in a picture."""
    hunt, puzzle = game.hunt, game.puzzle
    if _look(game).as_text:
        words = parts.word_list(puzzle, hunt.finders, with_found=with_found)
        return f"{parts.grid(puzzle, hunt.found_cells)}\n{words}".strip()
    left = parts.entries(puzzle, hunt.finders, with_found=False)
    separator = parts.separator(puzzle)
    words = text.fitting(left, WORDS_LENGTH, separator) or str(len(hunt.left))
    return f"{tr_as('words still to find', 'Left:')}{separator[-1]}{words}"


def time_left(game: WordSearchGame, now: float) -> str:
    if game.hunt.complete:
        return f"🏁 **{tr('Every word is found')}**"
    line = game_parts.time_left(game.hunt, now)
    return line if game.hunt.is_over(now) else f"{line} · {progress(game)}"


def progress(game: WordSearchGame) -> str:
    found, total = len(game.hunt.finders), len(game.puzzle.answers)
    # Translators: both are numbers of words.
    return tr("{found} of {total} found", found=found, total=total)


def form(game: WordSearchGame) -> Form:
    """The form covers the channel, so it shows the puzzle itself."""
    example = game.puzzle.labels.example
    return Form(
        tr("Word search"),
        f"enter:{game.id}",
        label=tr("A word and its first cell"),
        # Translators: translate WORD too. {cell} is B3.
        placeholder=tr("WORD {cell}, or several with commas between", cell=example),
        text=board(game, with_found=False),
    )


def receipt(game: WordSearchGame, player: int, verdicts: Sequence[Verdict], now: float) -> Screen:
    """It repeats only listed words and cells, never the member's own text."""

    def echo(verdict: Verdict) -> str:
        return text.plain(game.hunt.answers[verdict.word].listed) if verdict.word else verdict.cell

    def reason(verdict: Verdict) -> Phrase:
        if verdict.outcome is Outcome.TAKEN and verdict.taken_by == player:
            return phrase("already found by you")
        finder = game.name(verdict.taken_by or 0)
        return {
            Outcome.SCORED: phrase("+{points}", points=text.points(verdict.points)),
            Outcome.TAKEN: phrase("already found by {finder}", finder=finder),
            Outcome.WRONG_CELL: phrase("doesn't start at {cell}", cell=verdict.cell),
            Outcome.NO_CELL: phrase(
                "add its first cell, like {cell}", cell=game.puzzle.labels.example
            ),
            Outcome.NOT_A_WORD: phrase("needs a word from the list"),
            Outcome.SECOND_TRY: phrase(
                "one cell at a time, so {cell} wasn't tried", cell=verdict.cell
            ),
            Outcome.UNCHECKED: phrase("not checked"),
            Outcome.LATE: phrase("too late"),
        }[verdict.outcome]

    said = game_parts.verdict_lines(verdicts, echo, reason)
    if game.hunt.is_over(now):
        return game_parts.receipt(said, [time_left(game, now)], [])
    budget = game_parts.budget_lines(game.hunt, player, now)
    rest = [*budget, board(game, with_found=False), time_left(game, now)]
    return game_parts.receipt(said, rest, [primary(tr("More words"), f"guess:{game.id}")])


def _latest(game: WordSearchGame, moves_shown: int) -> list[str]:
    """Newest first, for when the list with its struck-out words is in a picture."""
    unseen = sum(move.kind is MoveKind.WORD for move in game.play.moves.after(moves_shown))
    newest = list(game.hunt.finders)[::-1][: max(LATEST_WORDS, unseen)]
    words = parts.listed(game.hunt.answers[word] for word in newest)
    # Translators: the words that were found last.
    return [tr("Latest: {words}", words=text.fitting(words, WORDS_LENGTH, ", "))] if words else []


def _instructions(game: WordSearchGame) -> list[str]:
    """The most needed comes first, since a full message has no room for them all."""
    cell = game.puzzle.labels.example
    if game.play.hears_chat:
        # Translators: translate WORD too. {cell} is B3.
        how = tr("Type a word and its first cell, like `WORD {cell}`.", cell=cell)
    else:
        # Translators: Guess is a button. Translate WORD too. {cell} is B3.
        how = tr("Press Guess to enter a word and its first cell, like `WORD {cell}`.", cell=cell)
    worth = tr_count(
        "First to find it takes {count} pt.",
        "First to find it takes {count} pts.",
        game.hunt.face_value(),
    )
    return [how, worth, *map(text.worded, game.puzzle.instructions)]


def _dealt(game: WordSearchGame) -> list[str]:
    if not game.puzzle.theme:
        return []
    # Translators: Play is the button that started the game.
    fresh = "-# " + tr("Play dealt a fresh grid, so use this one.")
    if game.hunt.may_be_ranked or not game.info.place.in_server:
        return [fresh]
    why = tr_count(
        "Unranked: it has under {count} word.",
        "Unranked: it has under {count} words.",
        RANKED_WORDS,
    )
    return [f"{fresh} {why}"]
