"""A puzzle as text. We write the number of words, a word a line, then the rows.

Others put the grid first, leave the number out, or split its letters. So each block of lines that
could be the grid is tried, and the one in which the most of the other lines can be found wins.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby

from core.errors import RefusalError
from core.languages.language import Language
from core.phrases import Phrase, phrase, phrase_count
from core.wordsearch.grid import BLANK, MAX_SIDE, Grid, straight_lines
from core.wordsearch.letters import (
    Word,
    capitals,
    distinct,
    grid_letters,
    is_turkish,
    quote,
    some,
    split_letters,
    texts_in,
    tidy,
)
from core.wordsearch.lists.entries import has_letters, read_entries
from core.wordsearch.lists.grid_blocks import Block, find_blocks
from core.wordsearch.lists.known_words import KnownWords
from core.wordsearch.lists.word_list import MAX_WORDS
from core.wordsearch.puzzle import Puzzle
from core.wordsearch.puzzle_language import PuzzleLanguage

_MOST_LINES, _MOST_CHARACTERS = 5000, 100_000
_MOST_BLOCKS = 12
_MOST_ACCENTED = 200
_BORDER = re.compile(r"\s*[+|]?[-=\u2500-\u257f][-=+|\s\u2500-\u257f]{3,}")
_TITLE = re.compile(r":\s*$|\d ?[X×] ?\d|^#+ ")

Spell = Callable[[str], str]
"""From an entry's letters to those that a grid has for it."""


@dataclass(frozen=True)
class PuzzleText:
    words: tuple[Word, ...]
    grid: Grid
    notes: tuple[Phrase, ...]
    """What was neither a word nor the grid."""


def write_puzzle(puzzle: Puzzle) -> str:
    words = [answer.letters for answer in puzzle.answers]
    return "\n".join([str(len(words)), *words, *puzzle.rows]) + "\n"


def read_puzzle(text: str, language: PuzzleLanguage, bundled: Sequence[Language]) -> PuzzleText:
    """The list may have accents that the grid drops, as its language does or, if none is
    named, as any of the bundled ones does."""
    if len(text) > _MOST_CHARACTERS or len(text := tidy(text)) > _MOST_CHARACTERS:
        raise RefusalError(
            phrase_count(
                "A puzzle file has at most {count:,} character.",
                "A puzzle file has at most {count:,} characters.",
                _MOST_CHARACTERS,
            )
        )
    lines = [line for line in text.splitlines() if not line.startswith("```")]
    if len(lines) > _MOST_LINES:
        raise RefusalError(
            phrase_count(
                "The file has over {count:,} line.",
                "The file has over {count:,} lines.",
                _MOST_LINES,
            )
        )
    lines = [line for line in lines if not _BORDER.fullmatch(line)]
    # ß would become two letters in capitals, and it has one cell.
    turkish = is_turkish([line for line in lines if line.strip()])
    upper = [capitals(line.replace("ß", "ẞ"), turkish=turkish) for line in lines]
    blocks = sorted(find_blocks(upper), key=lambda block: (not block.counted, -len(block.lines)))
    readings = [
        _reading(upper, block, language.known, spell)
        for block in blocks[:_MOST_BLOCKS]
        for spell in _spellings(upper, block.grid, language, bundled)
    ]
    readings = [
        (merit, read)
        for merit, read in readings
        if merit[0] or (merit[1] and read.words) or _has_list(read)
    ]
    if not readings:
        raise RefusalError(
            phrase_count(
                "The file needs both a list of words and a grid of letters, a row a line. "
                "A side has at most {count} cell.",
                "The file needs both a list of words and a grid of letters, a row a line. "
                "A side has at most {count} cells.",
                MAX_SIDE,
            )
        )
    read = max(readings, key=lambda reading: reading[0])[1]
    if len(read.words) > MAX_WORDS:
        raise RefusalError(
            phrase_count(
                "The file has over {count} word.", "The file has over {count} words.", MAX_WORDS
            )
        )
    shown = [word.listed for word in read.words] + [*chain(*map(texts_in, read.notes))]
    if any(map(language.holds_slur, shown)):
        raise RefusalError("The list of words holds a slur. Remove it.")
    return read


def _spellings(
    lines: list[str], grid: Grid, language: PuzzleLanguage, bundled: Sequence[Language]
) -> list[Spell]:
    """The list as it is written, then without each set of accents that the grid wholly lacks."""
    cells = {cell for row in grid for cell in row}
    letters = {*split_letters("".join(line for line in lines if not line.isascii()))}
    accented = sorted(letter for letter in letters if not letter.isascii())[:_MOST_ACCENTED]
    ways = {tuple(accented): language.in_grid}
    for each in bundled if language.is_default else [language.language]:
        drop = language.dropping_accents(each).in_grid
        if all(drop(cell) == cell for cell in cells):
            ways.setdefault(tuple(map(drop, accented)), drop)
    return [*ways.values()]


def _reading(
    lines: list[str], block: Block, known: KnownWords, spell: Spell
) -> tuple[tuple[float, ...], PuzzleText]:
    """How well a block and the lines beside it make a puzzle, and that puzzle."""
    turned = tuple(row[::-1] for row in block.grid[::-1])
    readable = " ".join(straight_lines(block.grid) + straight_lines(turned))
    beside = [*lines[: block.lines.start], "", *lines[block.lines.stop :]]

    def is_found(entry: str) -> bool:
        return spell(grid_letters(entry)) in readable

    entries: list[str] = []
    skipped: list[str] = []
    if block.counted:
        entries = [line.strip(" ,;\t") for line in beside if line.strip()][1:]
    for paragraph in () if block.counted else _paragraphs(beside):
        in_prose = False
        for at, line in enumerate(paragraph):
            listed = _entries(line, is_found)
            # Counted in letters, since a grid spells THE and AND by chance.
            found = sum(map(len, filter(is_found, listed)))
            is_list = 2 * found > sum(map(len, listed))
            # The notes under a printed puzzle quote what was left out, such as “-en”.
            is_note = in_prose and at > 1 and "”" in line
            in_prose = is_note or ((in_prose or _is_prose(line)) and not is_list)
            opens = not at and not found
            is_title = bool(_TITLE.search(line)) or (opens and known.heads_a_sheet(line))
            is_title |= opens and beside[0] == line and not paragraph[1:] and not listed[1:]
            if is_title or in_prose:
                skipped.append(line.strip())
            else:
                entries += listed
    words = {entry: Word(entry, spell(grid_letters(entry))) for entry in entries}
    usable = {e: w for e, w in words.items() if 2 <= len(split_letters(w.letters)) <= MAX_SIDE}
    skipped += [entry for entry in words if entry not in usable]
    note = phrase("Neither a word nor the grid: {text}.", text=some(map(quote, skipped)))
    height, width = len(block.grid), len(block.grid[0])
    found = sum(word.letters in readable for word in usable.values())
    full = not any(BLANK in row for row in block.grid)
    merit = found, block.counted, full, -len(usable) - len(skipped), height == width
    return merit, PuzzleText(distinct(usable.values()), block.grid, (note,) if skipped else ())


def _has_list(read: PuzzleText) -> bool:
    """Rows that were split off a grid are no list, though none of them is found in it."""
    return sum(len(word.letters) != len(read.grid[0]) for word in read.words) > len(read.words) / 2


def _paragraphs(lines: list[str]) -> Iterator[list[str]]:
    return (list(group) for written, group in groupby(lines, has_letters) if written)


def _entries(line: str, is_found: Callable[[str], bool]) -> list[str]:
    """Spaces divide words where that finds more of them, and a label is no word."""
    cells, _ = read_entries(line.rpartition(":")[2] or line)
    entries = []
    for cell in filter(has_letters, cells):
        parts = [part for part in cell.split() if has_letters(part)]
        found = sum(len(part) > 2 and is_found(part) for part in parts)
        several = not is_found(cell) and 2 * found > len(parts)
        entries += parts if several else [cell]
    return entries


def _is_prose(line: str) -> bool:
    return any(len(part.split()) > 3 for part in line.split(","))
