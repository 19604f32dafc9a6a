"""The bundled words as a lexicon."""

from functools import cache

from core.boggle.lexicon import Lexicon, Trie
from data.bundled import words


@cache
def bundled() -> Lexicon:
    everything = words.mapped_trie(words.WORDS_FILE)
    return Lexicon(everything, common_trie(), words.rude_words(), words.slurs())


@cache
def common_trie() -> Trie:
    return words.mapped_trie(words.COMMON_FILE)
