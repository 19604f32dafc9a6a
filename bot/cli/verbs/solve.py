"""`tumbleword solve`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from core.errors import InputError


def command(
    board: Annotated[
        str, typer.Argument(help="Rows joined by /, or - for a board a line from standard input.")
    ],
    dictionary: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Your own word list, a word a line."),
    ] = None,
    min_length: Annotated[
        int | None, typer.Option(min=3, help="The shortest word. Default: 3, or 4 from 5×5 up.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a board.")] = False,
) -> None:
    """List every word on a Boggle board."""
    from bot.cli.boards import print_solution
    from core.boggle.board import Board
    from core.boggle.sizes import size_of
    from core.boggle.solver import solve
    from data.bundled import lexicon

    def answer(text: str) -> None:
        parsed = Board.parse(text)
        words = solve(parsed, trie, min_length or size_of(parsed).min_length).words
        print_solution(parsed, words, as_json=as_json)

    trie = lexicon.from_file(dictionary) if dictionary else lexicon.bundled().words
    if board != "-":
        return answer(board)
    refused = False
    for number, line in enumerate(typer.get_text_stream("stdin", "utf-8-sig", "replace"), 1):
        try:
            if line.strip():
                answer(line)
        except InputError as refusal:
            print(f"Line {number}: {refusal}", file=sys.stderr)
            refused = True
    raise typer.Exit(2 if refused else 0)
