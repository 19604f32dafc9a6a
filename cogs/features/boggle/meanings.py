"""A word's meaning as it is shown: its gloss, or else a link to its language's Wiktionary."""

import asyncio
from collections.abc import Sequence

from cogs.engine.screens import text
from core.boggle.deal import Deal
from core.phrases import phrase_as, tr
from data.bundled import glosses

# Translators: these describe English words, so keep the endings -s, -ing, -er and -est.
PARTS_OF_SPEECH = {
    part.template: part
    for part in (
        phrase_as("part of speech", "noun"),
        phrase_as("part of speech", "verb"),
        phrase_as("part of speech", "adjective"),
        phrase_as("part of speech", "adverb"),
        phrase_as("part of speech", "interjection"),
        phrase_as("part of speech", "preposition"),
        phrase_as("part of speech", "pronoun"),
        phrase_as("part of speech", "determiner"),
        phrase_as("part of speech", "conjunction"),
        phrase_as("part of speech", "modal verb"),
        phrase_as("part of speech", "plural noun"),
        phrase_as("part of speech", "verb, -s form"),
        phrase_as("part of speech", "verb, -ing form"),
        phrase_as("part of speech", "verb, past form"),
        phrase_as("part of speech", "adjective, -er form"),
        phrase_as("part of speech", "adjective, -est form"),
        phrase_as("part of speech", "adverb, -er form"),
        phrase_as("part of speech", "adverb, -est form"),
    )
}


def line(part_of_speech: str, gloss: str) -> str:
    part = PARTS_OF_SPEECH.get(part_of_speech)
    return f"*{part.worded() if part else part_of_speech}* {text.plain(gloss)}"


def look_up(spelling: str, language: str) -> str:
    # The angle brackets keep Discord from showing a preview of the page.
    return f"[{tr('Look it up in Wiktionary')}](<{glosses.wiktionary_address(spelling, language)}>)"


async def missed_lines(deal: Deal, words: Sequence[str]) -> str:
    """The first that has a meaning fit to head the list leads it, or else the very first."""
    if not words:
        return tr("Not one common word. Well played!")
    if gloss := await asyncio.to_thread(glosses.headline, words, deal.language):
        first, base = gloss.word, f" ({gloss.base})" if gloss.base else ""
        meaning = f"{base}: {text.plain(gloss.text[:200])}"
    else:
        first, meaning = words[0], f" · {look_up(deal.spelled(words[0]), deal.language)}"
    rest = ", ".join(deal.spelled(word) for word in words if word != first)
    return f"**{deal.spelled(first)}**{meaning}\n{rest}".strip()
