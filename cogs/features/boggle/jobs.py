"""The jobs that search a whole dictionary, which only a worker holds in memory."""

from collections.abc import Iterable
from random import Random

from core.boggle.copies import SecretBoard, gives_away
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
    readers = [languages.load(order.server_language)] if order.server_language else []
    return deal(order, languages.load(order.language), Random(), readers)


def deal_typed(order: DealRequest, secrets: Iterable[SecretBoard]) -> Deal:
    dealt = new_deal(order)
    shown = {*dealt.words, *dealt.too_rare}
    revealed: dict[str, set[str]] = {}
    for secret, code, seen in secrets:
        trie = languages.load(code).lexicon.words
        # A copy is judged by all that it holds in the secret board's language. Otherwise another
        # language or a high minimum length would let it through, to show the best words.
        if code not in revealed:
            revealed[code] = {*shown, *solve(dealt.board, trie, 3).words}
        words = solve(secret, trie, size_of(secret).min_length).words
        if gives_away(dealt.board, revealed[code], secret, words, seen=seen):
            raise RefusalError(
                "That board is too like one that is in play right now. "
                "Play it once that game is over, or change more of it."
            )
    return dealt


def spelling(word: str, code: str) -> str | None:
    """A folded word as it is written, or None if the language has no such word."""
    language = languages.load(code)
    return language.spelling(word) if tier_of(language.lexicon.words, word) else None
