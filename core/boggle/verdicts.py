"""Verdicts in words, for Discord and the terminal alike."""

from collections.abc import Callable

from core.boggle.round import WORDS_A_MINUTE, Outcome, Verdict


def reason(verdict: Verdict, min_length: int, name_of: Callable[[int], str]) -> str:
    match verdict.outcome:
        case Outcome.SCORED:
            return f"scored +{verdict.points}"
        case Outcome.TOO_SHORT:
            return f"too short, needs {min_length} letters"
        case Outcome.NOT_A_WORD:
            return "not a word"
        case Outcome.NOT_ON_BOARD:
            return "not on the board"
        case Outcome.REPEATED:
            return "already yours"
        case Outcome.TAKEN:
            return f"already taken by {name_of(verdict.taken_by or 0)}"
        case Outcome.TOO_FAST:
            return f"over {WORDS_A_MINUTE} words a minute, send it again shortly"
        case Outcome.LATE:
            return f"too late, would have scored {verdict.points}"
