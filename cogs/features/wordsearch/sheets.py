"""A puzzle as it is posted, its answer key, and its PDFs."""

import re
from collections.abc import Sequence

import discord

from cogs.engine.screens import text
from cogs.engine.screens.screen import Button, Screen, Upload, primary
from cogs.engine.services import Asker, Services
from cogs.features.wordsearch import jobs, parts
from core.phrases import phrase, phrase_as, tr, tr_count
from core.wordsearch.drawing.printing import Paper
from core.wordsearch.drawing.text import draw_key
from core.wordsearch.letters import unaccented
from core.wordsearch.puzzle import Puzzle, PuzzleRequest
from core.wordsearch.validating.validator import Rule
from data.bundled import languages

NOTES_LENGTH = 600
# The rules in full take six lines of a phone.
_IN_BRIEF = {
    # Translators: this and the next are listed after "Validated:".
    Rule.ONCE: phrase("each word exactly once"),
    Rule.LINES: phrase("every row and column used"),
    Rule.SQUARE: phrase_as("a grid is", "square"),
    Rule.CORNERS: phrase("four corners"),
    Rule.DIRECTIONS: phrase("eight directions"),
    Rule.KEY: phrase("answer key"),
    Rule.CLEAN: phrase("no rude filler"),
}
_PAPER_NAMES = {Paper.A4: "A4", Paper.LETTER: "Letter"}


async def posted(
    services: Services,
    asker: Asker,
    puzzle_id: int,
    request: PuzzleRequest,
    puzzle: Puzzle,
    *,
    playable: bool,
) -> Screen:
    """As text where that fits a phone. Otherwise the picture leads, with little text above it."""
    controls = [Button(tr("Answer key"), f"key:{puzzle_id}"), Button("PDF", f"pdf:{puzzle_id}:")]
    if playable:
        controls.insert(0, primary(tr("Play"), f"hunt:{puzzle_id}"))
    if not (again := parts.same_again(request, puzzle)):
        controls.append(Button(tr("Same puzzle"), f"repost:{puzzle_id}"))
    heading = f"### 🔎 {parts.title(puzzle)}"
    validated = ", ".join(text.worded(_IN_BRIEF[rule]) for rule in puzzle.validated)
    facts = [
        f"-# {parts.instructions(puzzle)}",
        "-# ✅ " + tr("Validated: {rules}.", rules=validated),
    ]
    facts += filter(None, [_account([puzzle]), again])
    whole = "\n".join(filter(None, [heading, parts.grid(puzzle), parts.word_list(puzzle), *facts]))
    fits = text.length(whole) <= text.MESSAGE_LENGTH
    if fits and parts.fits_phone(puzzle):
        return Screen(whole, controls=controls)
    picture = await parts.picture(services, asker, puzzle)
    if fits and not picture:
        return Screen(whole, controls=controls)
    uploads = [picture] if picture else []
    if not fits:
        uploads.append(parts.puzzle_file(puzzle))
    return Screen("\n".join([heading, *facts]), controls=controls, uploads=uploads)


async def answer_key(services: Services, asker: Asker, puzzle: Puzzle) -> Screen:
    heading = f"### 🔑 {parts.title(puzzle)}"
    # A backtick in an entry could close the block.
    key = draw_key(puzzle, parts.PHONE_COLUMNS).replace("`", "´")
    whole = f"{heading}\n{text.code_block(key)}"
    fits = text.length(whole) <= text.MESSAGE_LENGTH
    picture = await parts.picture(services, asker, puzzle, key=True)
    uploads = [picture] if picture else []
    if not (fits and picture):
        uploads.append(parts.key_file(puzzle))
    return Screen(whole if fits else heading, uploads=uploads)


async def booklet(
    services: Services,
    interaction: discord.Interaction,
    draft_id: int,
    request: PuzzleRequest,
    asked_paper: str = "",
) -> Screen:
    puzzles = await services.searcher(Asker.of(interaction), jobs.make_batch, request)
    route = f"booklet:{draft_id}"
    return await handouts(
        services, interaction, route, request, puzzles, asked_paper, with_key=True
    )


async def handouts(
    services: Services,
    interaction: discord.Interaction,
    route: str,
    request: PuzzleRequest,
    puzzles: Sequence[Puzzle],
    asked_paper: str,
    *,
    with_key: bool,
) -> Screen:
    """`route`, with a paper added, prints them again."""
    usual = Paper.LETTER if interaction.locale is discord.Locale.american_english else Paper.A4
    paper = next((paper for paper in Paper if paper == asked_paper), usual)
    name = _file_name(puzzles[0])
    uploads = []
    for key in (False, True)[: 1 + with_key]:
        pdf = await services.printer(
            Asker.of(interaction), jobs.puzzle_pdf, puzzles, paper, key, request.large_print
        )
        uploads.append(Upload(f"{name}-key.pdf" if key else f"{name}.pdf", pdf))
    paper_name = _PAPER_NAMES[paper]
    if puzzles[1:]:
        # Translators: {paper} is A4 or Letter. The seed is a number that gives the same puzzles.
        said = tr_count(
            "{count} puzzle and its answer key, for **{paper}** paper. Seed {seed}.",
            "{count} puzzles and their answer keys, for **{paper}** paper. Seed {seed}.",
            len(puzzles),
            paper=paper_name,
            seed=puzzles[0].seed,
        )
    elif with_key:
        said = tr("The handout and its answer key, for **{paper}** paper.", paper=paper_name)
    else:
        said = tr("The handout, for **{paper}** paper.", paper=paper_name)
    other = Paper.LETTER if paper is Paper.A4 else Paper.A4
    return Screen(
        f"🖨️ {said}\n{_account(puzzles) if puzzles[1:] else ''}".strip(),
        # Translators: {paper} is A4 or Letter.
        controls=[Button(tr("Use {paper}", paper=_PAPER_NAMES[other]), f"{route}:{other}")],
        uploads=uploads,
    )


def _file_name(puzzle: Puzzle) -> str:
    """Only ASCII is sure to survive an upload. A theme's name stands in for another script."""
    plain = unaccented(" ".join(languages.load(puzzle.language).words_in(puzzle.title))).lower()
    if not re.search("[a-z]", plain):
        plain = f"{puzzle.theme or 'word search'} {plain}"
    return "-".join(re.findall("[a-z0-9]+", plain))


def _account(puzzles: Sequence[Puzzle]) -> str:
    """What was read and left out, and each rule that does not hold."""
    lines = []
    for puzzle in puzzles:
        lines += [f"-# {text.worded(puzzle.origin)}"] if puzzle.origin else []
        lines += [
            "-# " + tr("Note: {note}", note=text.worded(note))
            for note in parts.public_notes(puzzle)
        ]
    return text.fitting(list(dict.fromkeys(lines)), NOTES_LENGTH)
