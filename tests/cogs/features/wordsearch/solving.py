"""Reads a word search off a message and solves it, as a member would."""

import re
from itertools import product
from random import Random

from simcord import interactions

from cogs.features.wordsearch.jobs import make_puzzle
from core.wordsearch.puzzle import PuzzleRequest

PLANETS = "Mercury, Venus, Earth, Mars, Jupiter, Saturn"


def shown(result):
    return (result.followups or [result.response])[-1]


def rows_in(text):
    _, *lines = re.search(r"```\n(.*?)\n```", text, re.DOTALL)[1].splitlines()
    return [line[3::2] for line in lines]


def words_in(text):
    return text.split("```\n")[-1].splitlines()[0].replace("~~", "").split(", ")


def claims_for(text):
    """`WORD B3` for each listed word."""
    cells = {(r, c): x for r, row in enumerate(rows_in(text)) for c, x in enumerate(row)}
    columns = text.split("```\n")[1].splitlines()[0].split()

    def start(word):
        letters = [letter for letter in word if letter.isalpha()]
        for (r, c), down, right in product(cells, (-1, 0, 1), (-1, 0, 1)):
            if all(cells.get((r + down * i, c + right * i)) == x for i, x in enumerate(letters)):
                return f"{columns[c]}{r + 1}"
        raise AssertionError(f"{word} is not in the grid")

    return [f"{word} {start(word)}" for word in words_in(text)]


def names_of(message):
    return [attachment.filename for attachment in message.attachments]


def made_up_words(count, length):
    rng = Random(count)
    return ["".join(rng.choices("BDFHJLMQRVWXZ", k=length)) for _ in range(count)]


def puzzle_of(words, **options):
    """What the command makes, for a grid that is shown only as a picture."""
    return make_puzzle(PuzzleRequest(words=words, **options))


def send_interactions_with(monkeypatch, **fields):
    """SimCord has no group DMs, and no servers that the bot is not in."""
    original = interactions.base_payload

    def changed(*args, **kwargs):
        record, payload = original(*args, **kwargs)
        return record, payload | fields

    monkeypatch.setattr(interactions, "base_payload", changed)
