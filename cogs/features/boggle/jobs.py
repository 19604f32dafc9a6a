"""The jobs that need the lexicon. The bot gives them to a worker, which alone holds it."""

from random import Random
from typing import Any

from core.boggle.deal import DealRequest, deal
from core.boggle.lexicon import tier_of
from data.bundled import lexicon


def load() -> None:
    lexicon.bundled()


def deal_json(order: DealRequest) -> dict[str, Any]:
    return deal(order, lexicon.bundled(), Random()).to_json()


def is_word(word: str) -> bool:
    return tier_of(lexicon.bundled().words, word) is not None
