"""`tumbleword deal`."""

from typing import Annotated

import typer


def command(
    size: Annotated[int, typer.Option(min=4, max=6, help="Tiles along each side.")] = 4,
    count: Annotated[int, typer.Option(min=1, help="How many boards.")] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same boards.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a board.")] = False,
) -> None:
    """Roll good Boggle boards, and list their words."""
    from random import Random

    from bot.cli.boards import print_solution
    from core.boggle.deal import DealRequest, deal
    from data.bundled import languages

    rng = Random(seed)
    for _ in range(count):
        dealt = deal(DealRequest(size), languages.load().lexicon, rng)
        print_solution(dealt.board, dealt.words, as_json=as_json)
