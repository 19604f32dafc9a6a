"""`tumbleword solve`."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.boards import print_solution
from bot.cli.language_option import chosen_language
from core.boggle.board import Board
from core.boggle.board_files import read_boards
from core.boggle.deal import check_letters
from core.boggle.dictionary_files import read_dictionary
from core.boggle.guesses import folded_board
from core.boggle.sizes import size_of
from core.boggle.solver import solve
from core.errors import InputError
from core.languages.language import Language
from core.languages.trie import Trie, lazy_trie, tier_of
from core.text_files import decode
from core.tiers import Tier
from data.bundled import languages

LARGEST_FILE_MB = 64
# Some seconds. Nobody else is waiting, so it is far more than the bot allows.
MOST_STEPS = 10_000_000


def command(
    board: Annotated[
        str,
        typer.Argument(
            help="A board like PERS/LATG/SINE/TERS, a file of boards, or - for standard input."
        ),
    ],
    dictionary: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Your own word list, a word a line."),
    ] = None,
    min_length: Annotated[
        int | None, typer.Option(min=3, help="The shortest word. Default: 3, or 4 from 5×5 up.")
    ] = None,
    language: Annotated[
        str | None, typer.Option(help="The words' language, by its code, such as es. Default: en.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a board.")] = False,
) -> None:
    """List every word on a Boggle board."""

    played = chosen_language(language)
    asked, pairs = played if language else None, tuple(played.pairs.values())

    def answer(parsed: Board) -> None:
        # A dictionary in no named language can have any letters, so they stay as they are.
        if asked or not dictionary:
            parsed = folded_board(parsed, played)
        if not dictionary:
            check_letters(parsed, played)
        solution = solve(parsed, trie, min_length or size_of(parsed).min_length, MOST_STEPS)
        print_solution(parsed, solution.words, asked, as_json=as_json)

    trie = _own_trie(dictionary, asked) if dictionary else played.lexicon.words
    lines: Iterable[str]
    if board == "-":
        lines = typer.get_text_stream("stdin", "utf-8-sig", "replace")
    # No board has a dot. Path.exists would fail on a long one.
    elif "." in board or os.path.exists(board):  # noqa: PTH110
        lines = _text_of(Path(board), asked).splitlines()
    else:
        return answer(Board.parse(board, pairs))
    number, refused = 0, False
    for number, read in read_boards(lines, pairs):
        try:
            if not isinstance(read, Board):
                raise read
            answer(read)
        except InputError as refusal:
            print(f"Line {number}: {refusal}", file=sys.stderr)
            refused = True
    if not number and board != "-":
        raise InputError(f"{board} has no board. Write a board a line, or a row a line.")
    raise typer.Exit(2 if refused else 0)


def _own_trie(path: Path, asked: Language | None) -> Trie:
    """Its words are common where the bundled ones are."""
    own = read_dictionary(_text_of(path, asked))
    if not own.words:
        raise InputError(f"{path} has no words. Give a text file with one word on each line.")
    if own.passed_over:
        print(
            f"{path}: words read: {len(own.words):,}. Lines passed over, as not one word that a "
            f"board could spell: {own.passed_over:,}, starting with "
            f"{own.first_passed_over[:40]!r}.",
            file=sys.stderr,
        )
    if own.cut_short:
        print(
            f"{path}: lines read only as far as their first word: {own.cut_short:,}. "
            "Flags add no endings.",
            file=sys.stderr,
        )
    common = (asked or languages.load()).lexicon.common
    words = list(map(asked.fold, own.words)) if asked else own.words
    return lazy_trie(words, lambda word: tier_of(common, word) or Tier.RARE)


def _text_of(path: Path, asked: Language | None) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE_MB * 10**6 + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > LARGEST_FILE_MB * 10**6:
        raise InputError(f"{path} is larger than {LARGEST_FILE_MB} MB. Use a shorter file.")
    return decode(content, (asked or languages.load()).encodings, str(path))
