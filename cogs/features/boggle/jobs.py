"""The jobs that need the lexicon. The bot gives them to a worker, which alone holds it."""

from collections.abc import Iterable
from random import Random

from core.boggle.board import Board
from core.boggle.copies import gives_away
from core.boggle.deal import Deal, DealRequest, deal
from core.boggle.sizes import size_of
from core.boggle.solver import solve
from core.errors import RefusalError
from core.languages.trie import tier_of
from data.bundled import languages


def load() -> None:
    lexicon = languages.load().lexicon
    _ = lexicon.words, lexicon.common


def new_deal(order: DealRequest) -> Deal:
    return deal(order, languages.load().lexicon, Random())


def deal_typed(order: DealRequest, secrets: Iterable[tuple[Board, bool]]) -> Deal:
    """Each secret board comes with whether the member can have seen it."""
    dealt = new_deal(order)
    for secret, seen in secrets:
        words = solve(secret, languages.load().lexicon.words, size_of(secret).min_length).words
        if gives_away(dealt.board, {*dealt.words, *dealt.too_rare}, secret, words, seen=seen):
            raise RefusalError(
                "That board is too like one that is in play right now. "
                "Play it once that game is over, or change more of it."
            )
    return dealt


def is_word(word: str) -> bool:
    return tier_of(languages.load().lexicon.words, word) is not None
