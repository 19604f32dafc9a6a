"""The jobs that need the lexicon. The bot gives them to a worker, which alone holds it."""

from random import Random

from core.boggle.deal import Deal, DealRequest, deal
from core.boggle.lexicon import tier_of
from data.bundled import lexicon


def load() -> None:
    lexicon.bundled()


def new_deal(order: DealRequest) -> Deal:
    return deal(order, lexicon.bundled(), Random())


def is_word(word: str) -> bool:
    return tier_of(lexicon.bundled().words, word) is not None
