"""The dealer joined to the bundled words: the job that the bot gives to a worker."""

from random import Random
from typing import Any

from core.boggle.deal import Order, deal


def deal_json(order: Order) -> dict[str, Any]:
    # Here, because the bot's own process has no use for the lexicon.
    from data.lexicon import bundled

    return deal(order, bundled(), Random()).to_json()
