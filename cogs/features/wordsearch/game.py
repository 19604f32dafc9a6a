"""A word search as the host sees it."""

import json
from collections.abc import Sequence

from cogs.engine.live.game import Entry, Game, Turn
from cogs.engine.screens import text
from cogs.engine.screens.screen import Form, Screen, Upload
from cogs.features.wordsearch import live, private, results
from cogs.features.wordsearch.queue import PuzzleQueue
from core.errors import RefusalError
from core.moves import Move
from core.standings.report import Ladder, RoundReport
from core.wordsearch.playing.claims import ClaimReader
from core.wordsearch.playing.hunt import Hunt, Outcome, moves_of
from data.storage import standings
from data.storage.games import StoredGame
from data.storage.saved_puzzles import PUZZLE, REQUEST

NEEDS_CELL = f"Add the cell of the word's first letter, like {live.EXAMPLE}."


class WordSearchGame(Game):
    def __init__(self, queue: PuzzleQueue, stored: StoredGame) -> None:
        super().__init__(stored)
        self._queue = queue
        self.request = REQUEST.decode(json.dumps(stored.setup["request"]))
        self.puzzle = PUZZLE.decode(stored.setup["puzzle"])
        self.hunt = Hunt(self.puzzle, self.info.starts_at, stored.setup["seconds"])
        self.hunt.apply(stored.moves)
        self.hunt.ended = stored.ended_at is not None
        self.as_text = live.shows_as_text(self.puzzle)
        self.picture: Upload | None = None
        self._circled: tuple[str, ...] | None = None
        self._reader = ClaimReader(self.puzzle.answers)

    @property
    def moves(self) -> Sequence[Move]:
        return self.hunt.moves

    @property
    def deadline(self) -> float:
        return self.hunt.deadline

    @property
    def scorers(self) -> Sequence[int]:
        return [score.player for score in self.hunt.scores()]

    @property
    def hears_chat(self) -> bool:
        return self._queue.services.hears_chat(self.info.guild_id)

    @property
    def ladder(self) -> Ladder | None:
        ranked = self.puzzle.theme and self.info.guild_id and not self.stopped
        return Ladder.WORDSEARCH if ranked else None

    def apply(self, moves: Sequence[Move]) -> None:
        self.hunt.apply(moves)

    def end(self, at: float, *, stopped: bool) -> None:
        super().end(at, stopped=stopped)
        self.hunt.ended = True

    def hear(self, entry: Entry, staged: Sequence[Move]) -> Turn:
        verdicts = self.hunt.judge(entry.player, self._reader.read(entry.text), entry.at, staged)
        moves = moves_of(entry.player, verdicts, entry.at)
        for verdict in verdicts:
            if verdict.outcome is Outcome.WRONG_CELL and (answer := verdict.claim.answer):
                # It names no cell, so it is said once for a word.
                return Turn(moves, notice=f"**{text.plain(answer.listed)}** doesn't start there.")
            # A sentence that merely holds a listed word is conversation.
            if verdict.outcome is Outcome.NO_CELL and self._reader.is_entry(entry.text):
                return Turn(notice=NEEDS_CELL)
        return Turn(moves)

    def enter(self, entry: Entry, staged: Sequence[Move]) -> Turn:
        claims = self._reader.read(entry.text)
        if not claims:
            raise RefusalError(
                "That is not on the list. Give a word and its first cell, like `WORD B3`."
            )
        verdicts = self.hunt.judge(entry.player, claims, entry.at, staged)
        lines = [private.verdict_line(self, entry.player, verdict) for verdict in verdicts]
        return Turn(moves_of(entry.player, verdicts, entry.at), lines)

    def form(self, now: float) -> Form:
        return private.form(self)

    def receipt(self, player: int, verdicts: Sequence[str], now: float) -> Screen:
        return private.receipt(self, verdicts, now)

    async def prepare_live(self) -> None:
        found = tuple(self.hunt.finders)
        if self.as_text or found == self._circled:
            return
        # A picture that is a word behind is better than none.
        if picture := await self._queue.picture(self.puzzle, found):
            self.picture, self._circled = picture, found

    def live(self, now: float, moves_shown: int) -> Screen:
        return live.screen(self, now, moves_shown)

    def report(self) -> RoundReport | None:
        return self.hunt.report(self.ladder) if self.hunt.finders else None

    async def results(self, outcome: standings.RoundNews) -> Screen:
        return results.screen(self, await self._queue.picture(self.puzzle, key=True))
