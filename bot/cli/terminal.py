"""A round of Boggle in the terminal."""

import sys
import time
from collections.abc import Callable, Collection
from dataclasses import replace
from random import Random

import typer
from rich.console import Console
from rich.text import Text

from core.boggle import scoring
from core.boggle.board import Board
from core.boggle.computer import Level
from core.boggle.deal import DealRequest, deal
from core.boggle.round import Round, Rules
from core.boggle.sizes import size_of
from core.boggle.turns import reason
from core.errors import InputError
from core.moves import COMPUTER, Outcome, moves_of
from data.bundled import glosses, languages

YOU = 1
NAMES = {YOU: "You", COMPUTER: "Computer"}


def play(
    order: DealRequest,
    seconds: int | None,
    computer: Level | None,
    rng: Random,
    clock: Callable[[], float] = time.monotonic,
) -> None:
    terminal, language = _Terminal(clock), languages.load(order.language)
    while True:
        dealt = deal(order, language, rng)
        rules = Rules(
            "race", seconds or size_of(dealt.board).seconds, computer, rng.getrandbits(32)
        )
        round_ = Round(dealt, language, rules, clock())
        terminal.take_words(round_)
        terminal.show_results(round_)
        if not terminal.ask("Play again? [y/N] ").lower().startswith("y"):
            return
        order = replace(order, board=None)


class _Terminal:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._input = typer.get_text_stream("stdin", "utf-8-sig", "replace")
        self._closed = False

    def ask(self, prompt: str) -> str:
        """A line, or nothing once the input has ended or the player has pressed Ctrl-C."""
        if self._closed:
            return ""
        try:
            self._console.print(prompt, end="", style="dim")
            line = self._input.readline()
        except KeyboardInterrupt:
            line = ""
        self._closed = not line
        if self._closed or not sys.stdin.isatty():
            self._console.print()
        return line.strip()

    def take_words(self, round_: Round) -> None:
        say = self._console.print
        say(_highlighted(round_.deal.board))
        say(
            f"{round_.rules.seconds} seconds. Type words of {round_.deal.min_length} letters or "
            "more, from tiles that touch, and an empty line to finish."
        )
        heard = round_.starts_at
        while (left := round(round_.deadline - self._clock())) > 0 and (
            line := self.ask(f"{left // 60}:{left % 60:02} > ")
        ):
            now = self._clock()
            for move in round_.finds(now):
                if move.player == COMPUTER and move.at > heard:
                    say(f"Computer took {round_.deal.spelled(move.word)}", style="yellow")
            heard = now
            try:
                self._judge(round_, line, now)
            except InputError as refusal:
                say(str(refusal), style="red")
        # Finishing early gives the computer the rest of its time.
        round_.end(round_.deadline)

    def _judge(self, round_: Round, line: str, now: float) -> None:
        verdicts = round_.judge(YOU, round_.read(line), now)
        round_.apply(moves_of(YOU, verdicts, now))
        for verdict in verdicts:
            scored = verdict.outcome is Outcome.SCORED
            slur = verdict.word in round_.language.lexicon.slurs
            word = "That" if slur else round_.deal.spelled(verdict.word)
            self._console.print(
                f"{word}: {reason(round_, verdict, NAMES.__getitem__).worded()}",
                style="green" if scored else "red",
            )
            if verdict.word in round_.deal.words:
                board = round_.deal.board
                self._console.print(_highlighted(board, board.path(verdict.word) or ()))

    def show_results(self, round_: Round) -> None:
        say, dealt = self._console.print, round_.deal
        table = {score.player: score for score in scoring.final_scores(round_)}
        if computer := table.get(COMPUTER):
            say("\nThe computer's turn", style="bold")
            say(
                " ".join(map(dealt.spelled, dealt.best_first(computer.words)))
                or "It found nothing."
            )
        say("\nScores", style="bold")
        for player in (YOU, COMPUTER) if computer else (YOU,):
            score = table.get(player)
            points, words = (score.points, len(score.words)) if score else (0, 0)
            say(f"{NAMES[player]:9} points: {points:<5} words: {words}")
        missed = scoring.missed(round_, round_.deadline, glosses.sensitive_words(dealt.language))
        say(f"Missed: {' '.join(map(dealt.spelled, missed[:10])) or 'nothing'}")
        say(f"Board: {dealt.board}\n")


def _highlighted(board: Board, path: Collection[int] = ()) -> Text:
    """Brackets mark the path too, for a terminal without colour."""
    text = Text()
    for cell, tile in enumerate(board.tiles):
        face = tile.capitalize()
        if cell in path:
            text.append(f"{f'[{face}]':4}", style="bold green")
        else:
            text.append(f" {face:3}")
        if (cell + 1) % board.columns == 0:
            text.append("\n")
    return text
