"""A puzzle as it is posted, its answer key, and its PDFs."""

import re

from cogs.engine.screens import text
from cogs.engine.screens.screen import Button, Screen, Upload, primary
from cogs.engine.services import Asker, Services
from cogs.features.wordsearch import parts
from cogs.features.wordsearch.jobs import puzzle_pdf
from cogs.features.wordsearch.queue import PuzzleQueue
from core.wordsearch.drawing.printing import Paper
from core.wordsearch.drawing.text import draw_key
from core.wordsearch.puzzle import Puzzle, PuzzleRequest
from core.wordsearch.validating.validator import Rule

NOTES_LENGTH = 500
# The rules in full take six lines of a phone.
_IN_BRIEF = {
    Rule.ONCE: "each word exactly once",
    Rule.LINES: "every row and column used",
    Rule.SQUARE: "square",
    Rule.CORNERS: "four corners",
    Rule.DIRECTIONS: "eight directions",
    Rule.KEY: "answer key",
    Rule.CLEAN: "no rude filler",
}
_PAPER_NAMES = {Paper.A4: "A4", Paper.LETTER: "Letter"}


async def posted(
    queue: PuzzleQueue,
    asker: Asker,
    puzzle_id: int,
    request: PuzzleRequest,
    puzzle: Puzzle,
    *,
    playable: bool,
) -> Screen:
    controls = [Button("Answer key", f"key:{puzzle_id}"), Button("PDF", f"pdf:{puzzle_id}:")]
    if playable:
        controls.insert(0, primary("Play", f"hunt:{puzzle_id}"))
    heading = f"### 🔎 {parts.title(puzzle)}"
    words = parts.listed(puzzle.answers)
    notes = list(map(text.worded, puzzle.notes))

    def facts(noted: str) -> str:
        lines = [
            f"-# {text.worded(puzzle.instructions)}",
            f"-# ✅ Validated: {', '.join(_IN_BRIEF[rule] for rule in puzzle.validated)}.",
            noted and f"-# Note: {noted}",
            parts.same_again(request, puzzle),
        ]
        return "\n".join(filter(None, lines))

    whole = "\n".join([heading, parts.grid(puzzle), ", ".join(words), facts(" ".join(notes))])
    fits = text.length(whole) <= text.MESSAGE_LENGTH
    picture = None if fits and parts.fits_phone(puzzle) else await queue.picture(asker, puzzle)
    uploads = [picture] if picture else []
    if fits:
        return Screen(whole, controls=controls, uploads=uploads)
    lines = [
        heading,
        f"{text.count(len(words), 'word')}. It's too big for a message, so it is attached.",
        facts(text.fitting(notes, NOTES_LENGTH, " ")),
    ]
    uploads.append(parts.puzzle_file(puzzle))
    return Screen("\n".join(lines), controls=controls, uploads=uploads)


async def answer_key(queue: PuzzleQueue, asker: Asker, puzzle: Puzzle) -> Screen:
    heading = f"### 🔑 {parts.title(puzzle)}"
    # A backtick in an entry could close the block.
    whole = f"{heading}\n{text.code_block(draw_key(puzzle).replace('`', '´'))}"
    fits = text.length(whole) <= text.MESSAGE_LENGTH
    picture = await queue.picture(asker, puzzle, key=True)
    uploads = [picture] if picture else []
    if not (fits and picture):
        uploads.append(parts.key_file(puzzle))
    return Screen(whole if fits else heading, uploads=uploads)


async def handouts(
    services: Services,
    asker: Asker,
    puzzle_id: int,
    puzzle: Puzzle,
    paper: Paper,
    *,
    with_key: bool,
) -> Screen:
    name = "-".join(re.findall(r"[a-z0-9]+", puzzle.title.lower())) or "word-search"
    uploads = [
        Upload(f"{name}.pdf", await services.printer(asker, puzzle_pdf, puzzle, paper, False))
    ]
    if with_key:
        key = await services.printer(asker, puzzle_pdf, puzzle, paper, True)
        uploads.append(Upload(f"{name}-key.pdf", key))
    what = "The handout and its answer key" if with_key else "The handout"
    other = Paper.LETTER if paper is Paper.A4 else Paper.A4
    return Screen(
        f"🖨️ {what}, for **{_PAPER_NAMES[paper]}** paper.",
        controls=[Button(f"Use {_PAPER_NAMES[other]}", f"pdf:{puzzle_id}:{other}")],
        uploads=uploads,
    )
