"""What every game is made of: what a player does, the verdicts on it, and the moves that count."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from core.phrases import Phrase

# Players are known by their Discord ids, which are positive.
NOBODY = 0
COMPUTER = -1


class Action(Enum):
    CHAT = auto()
    SEND_FORM = auto()
    GUESS_COMMAND = auto()
    OPEN_FORM = auto()
    ASK_HINT = auto()
    # These end or reload a live game, and never reach its rules.
    STOP = auto()
    FINISH = auto()
    DELETE_DATA = auto()


@dataclass(slots=True)
class Entry:
    """Something that a member did. `at` is Discord's time for it, not the time it arrived."""

    action: Action
    player: int
    at: float
    text: str = ""
    name: str = ""
    # Set only for chat that was heard as it was typed, and so can still be reacted to.
    message_id: int | None = None
    # The player's, where the game asks for it.
    rating: int = 0


class Outcome(Enum):
    SCORED = auto()
    REPEATED = auto()
    TAKEN = auto()
    LATE = auto()
    TOO_FAST = auto()
    # The player had no wrong guesses left, so the verdict says nothing of the word.
    UNCHECKED = auto()
    TOO_SHORT = auto()
    NOT_A_WORD = auto()
    # A real word, outside the everyday dictionary that the game uses.
    TOO_RARE = auto()
    NOT_ON_BOARD = auto()
    WRONG_CELL = auto()
    NO_CELL = auto()
    SECOND_TRY = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    word: str
    outcome: Outcome
    # At face value, which tells nothing of other players' words.
    points: int = 0
    taken_by: int | None = None
    # Where the player said that it starts, such as B3.
    cell: str = ""
    # In capitals with the accents that the player gave it, unless it was ruled a word.
    typed: str = ""


class MoveKind(StrEnum):
    WORD = "word"
    HINT = "hint"
    # A wrong guess in ranked play. Only its time is stored, never what was typed.
    MISS = "miss"
    # Joined a team. Its word is a `Seat`.
    TEAM = "team"
    # What a player's finished result rested on, once an opponent's own moves are deleted: a word
    # that was not theirs alone, and someone who finished ahead of them or did not.
    SHARED_WORD = "shared-word"
    RIVAL_AHEAD = "rival-ahead"
    RIVAL_BEHIND = "rival-behind"
    # The computer's final points, as its word. They would change with a deleted opponent's moves.
    COMPUTER_SCORE = "computer-score"
    # Opened the form. Someone who sends all their words at the end was still playing from then.
    JOIN = "join"
    # The channel was told to use the Guess button. It is stored so that it is said only once.
    FORM_NOTICE = "pointer"
    # These two are added to a try that has ended: a word found afterwards, and posting its result.
    EXTRA = "extra"
    SHARE = "share"


class Move(NamedTuple):
    """A step of a game. Its setup and its moves are all that is stored of it."""

    player: int
    kind: MoveKind
    word: str
    at: float


@dataclass(frozen=True, slots=True)
class Turn:
    """The ruling on an entry. Nobody sees it until its moves are stored."""

    moves: Sequence[Move] = ()
    # For the player alone, after a form or /guess.
    verdicts: Sequence[Verdict] = ()
    # For the channel, after chat. The same notice is not posted twice.
    notice: Phrase | None = None
    # How chat fared as a whole, for a reaction. None for conversation.
    fared: Outcome | None = None


def moves_of(player: int, verdicts: Iterable[Verdict], at: float) -> list[Move]:
    return [
        Move(player, MoveKind.WORD, sys.intern(verdict.word), at)
        for verdict in verdicts
        if verdict.outcome is Outcome.SCORED
    ]
