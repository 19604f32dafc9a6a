"""`tumbleword deal`."""

from typing import Annotated

import typer


def command(
    size: Annotated[int, typer.Option(min=4, max=6, help="Tiles along each side.")] = 4,
    count: Annotated[int, typer.Option(min=1, help="How many boards.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same boards.")] = None,
    language: Annotated[
        str | None, typer.Option(help="The words' language, by its code, such as es. Default: en.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a board.")] = False,
) -> None:
    """Roll good Boggle boards, and list their words."""
    from random import Random

    from bot.cli.boards import print_solution
    from bot.cli.language_option import chosen_language
    from core.boggle.deal import DealRequest, deal

    rng, played = Random(seed), chosen_language(language)
    for _ in range(count):
        dealt = deal(DealRequest(size), played, rng)
        print_solution(dealt.board, dealt.words, played if language else None, as_json=as_json)
