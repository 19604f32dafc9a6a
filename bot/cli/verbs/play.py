"""`tumbleword play`."""

from typing import Annotated, Literal

import typer


def command(
    size: Annotated[int, typer.Option(min=4, max=6, help="Tiles along each side.")] = 4,
    seconds: Annotated[
        int | None, typer.Option(min=30, max=600, help="Default: 180, or 240 on 6×6.")
    ] = None,
    min_length: Annotated[
        int | None,
        typer.Option(min=3, max=8, help="The shortest word. Default: 3, or 4 from 5×5 up."),
    ] = None,
    computer: Annotated[
        Literal["none", "easy", "medium", "hard", "perfect"],
        typer.Option(help="Your opponent. Perfect waits, then takes every word that you missed."),
    ] = "perfect",
    board: Annotated[str | None, typer.Option(help="The first board: rows joined by /.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same boards.")] = None,
    language: Annotated[
        str | None, typer.Option(help="The words' language, by its code, such as es. Default: en.")
    ] = None,
) -> None:
    """Play Boggle in this terminal."""
    from random import Random

    from bot.cli.language_option import chosen_language
    from bot.cli.terminal import play
    from core.boggle.board import Board
    from core.boggle.computer import Level
    from core.boggle.deal import DealRequest

    played = chosen_language(language)
    typed = None if board is None else Board.parse(board, played.pairs.values())
    order = DealRequest(size, min_length=min_length, board=typed, language=played.code)
    play(order, seconds, None if computer == "none" else Level(computer), Random(seed))
