"""What a sheet shows in place of its words: a clue, or the letters scrambled."""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random

from core.phrases import phrase
from core.wordsearch.letters import grid_letters, split_letters
from core.wordsearch.puzzle import Answer, Listing, Puzzle
from core.wordsearch.puzzle_language import PuzzleLanguage

Gloss = Callable[[str], str]
"""A clue for a word's letters, or an empty string."""


def with_listing(
    puzzle: Puzzle, listing: Listing, gloss: Gloss, language: PuzzleLanguage
) -> Puzzle:
    """The same grid. Clues are shuffled, since alphabetical order would hint at their words."""
    if listing in (Listing.WORDS, Listing.NONE):
        answers = [replace(a, clue="") if a.clue else a for a in puzzle.answers]
        return replace(puzzle, answers=tuple(answers), listing=listing)
    rng = Random(f"{puzzle.seed} clues")
    answers, unclued = [], 0
    for answer in rng.sample(puzzle.answers, len(puzzle.answers)):
        clue = _clue(answer, gloss, language) if listing is Listing.CLUES else ""
        unclued += not clue
        answers.append(replace(answer, clue=clue or _scrambled(answer, rng, language)))
    notes = puzzle.notes
    if unclued and listing is Listing.CLUES:
        notes += (phrase("Words with no clue are scrambled instead: {count}.", count=unclued),)
    cut = sum(answer.clue.endswith("…") for answer in puzzle.answers)
    if cut and listing is Listing.CLUES:
        notes += (phrase("Long clues were cut short: {count}.", count=cut),)
    return replace(puzzle, answers=tuple(answers), listing=listing, notes=notes)


def _clue(answer: Answer, gloss: Gloss, language: PuzzleLanguage) -> str:
    """With the length of each part, as in a crossword, and a blank where it names its word."""
    word = answer.listed.partition(" / ")[0]
    clue = re.sub(rf"\b{re.escape(word)}\b", "___", answer.clue, flags=re.IGNORECASE)
    clue = clue if any(map(str.isalnum, clue)) else gloss(answer.letters)
    lengths = (len(split_letters(language.word(part).letters)) for part in word.split())
    return clue and f"{clue} ({', '.join(str(length) for length in lengths if length)})"


def _scrambled(answer: Answer, rng: Random, language: PuzzleLanguage) -> str:
    """Neither the word itself nor a rude one, unless its letters have no other order."""
    word, rude = answer.listed.partition(" / ")[0], language.rude
    # One capital would show where the word begins.
    word = word.lower() if language.lowercase else word
    letters = [x for x in split_letters(word) if x[0].isalnum()]
    mixed = list(letters)
    for _ in range(50):
        rng.shuffle(mixed)
        shown = rude.plain(split_letters(grid_letters("".join(mixed))))
        if mixed != letters and shown not in rude.words:
            break
    return "".join(mixed)
