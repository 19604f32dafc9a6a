"""A stored word search game, put under its rules."""

import json
from dataclasses import dataclass

from cogs.engine.live.game import Game
from core.moves import Entry, Turn
from core.standings.report import Ladder, RoundReport
from core.wordsearch.playing.hunt import Hunt
from core.wordsearch.puzzle import Puzzle, PuzzleRequest
from data.bundled import languages
from data.storage.codec import Codec
from data.storage.games import StoredGame
from data.storage.saved_puzzles import upgrade_puzzle

KIND = "wordsearch"


@dataclass(frozen=True, slots=True)
class HuntSetup:
    puzzle: Puzzle
    request: PuzzleRequest
    seconds: int


# Version 0 held the puzzle's JSON as a string.
SETUP = Codec(HuntSetup, [lambda old: old | {"puzzle": upgrade_puzzle(json.loads(old["puzzle"]))}])


class WordSearchGame(Game):
    """A puzzle being solved, and the request from which Rematch makes another."""

    def __init__(self, stored: StoredGame, hears_chat: bool) -> None:
        setup = SETUP.decode(stored.setup)
        self.request, self.puzzle = setup.request, setup.puzzle
        language = languages.load(self.puzzle.language)
        self.hunt = Hunt(self.puzzle, language, stored.info.starts_at, setup.seconds, hears_chat)
        # Even where it is unranked, trying every cell must not beat those who look.
        self.hunt.limits_guesses = stored.info.place.in_server
        super().__init__(stored, self.hunt)

    @property
    def ladder(self) -> Ladder | None:
        return self.ranked_on(Ladder.WORDSEARCH if self.hunt.may_be_ranked else None)

    def rule_on(self, entry: Entry) -> Turn:
        return self.hunt.rule_on(entry)

    def report(self) -> RoundReport | None:
        return self.hunt.report(self.ladder) if self.hunt.finders else None
